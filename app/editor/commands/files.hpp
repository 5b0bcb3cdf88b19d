// Opening, saving and closing documents, with the questions that keep work from being lost.
#pragma once

#include "editor/editor.hpp"
#include "formats/format.hpp"

namespace plonk::editor {

/// Goes to its tab if it is open already. Asks for what the file does not say itself.
void open_file(Editor& editor, const Path& path);

/// The usual one first.
std::vector<std::string> sample_names();
Project read_sample(const std::string& name);
void open_sample(Editor& editor, const std::string& name);

std::vector<Path> recent_files(const Editor& editor);
void remember_recent(Editor& editor, const Path& path);

/// `then` runs only once all of the document is safely in its file.
void save_document(Editor& editor, Document& document, Action then = {});
void save_document_as(Editor& editor, Document& document, Action then = {});
void save_document_in(Editor& editor, Document& document, const Format& format);

/// Asks first if there is unsaved work. `then` runs if it was closed.
void close_document(Editor& editor, Document& document, Action then = {});
void quit(Editor& editor);

} // namespace plonk::editor
