// The options of one export: the few that a newcomer needs, and the rest on request.
#pragma once

#include "export/export_kind.hpp"

namespace plonk::editor {

class Editor;

/// Whether the kind writes something of one map, and not of a tileset or a palette.
bool is_of_one_map(const std::string& kind);

/// For the open document. With `every_map`, the maps are not a choice.
void export_form(Editor& editor, const ExportKind& kind, Record& values, bool every_map);

} // namespace plonk::editor
