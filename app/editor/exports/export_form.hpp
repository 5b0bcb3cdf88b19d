// The options of one export: the few that a newcomer needs, and the rest on request.
#pragma once

#include "export/export_kind.hpp"

namespace plonk::editor {

class Editor;

/// For the open document. With `every_map`, the maps are not a choice.
void export_form(Editor& editor, const ExportKind& kind, Record& values, bool every_map);

} // namespace plonk::editor
