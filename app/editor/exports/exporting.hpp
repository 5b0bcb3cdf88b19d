// The ways into exporting, for the menu and the panels.
#pragma once

#include "editor/editor.hpp"
#include "export/recipes/build.hpp"

namespace plonk::editor {

/// The export dialog, for a file to write now. An empty name gives the kind that was last used.
void ask_to_export(Editor& editor, const std::string& kind);
/// The same dialog, for the recipe at this place in the project's list, or for a new one.
void ask_for_recipe(Editor& editor, std::optional<int> index);

/// Where the document's recipes run, with what the user has allowed them since it was opened.
BuildSite site_of(const Document& document);
void allow_for_recipes(Document& document, const Path& path);

void add_recipes(Editor& editor);
void add_memory_budget(Editor& editor);
void add_raw_loading(Editor& editor);

} // namespace plonk::editor
