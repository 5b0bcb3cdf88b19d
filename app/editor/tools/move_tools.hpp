// Dragging a selection, which the selection tools can do too.
#pragma once

#include "editor/editor.hpp"

namespace plonk::editor {

/// Goes on with a drag of the selection, or starts one if the left button is pressed and `may_start`. True meanwhile.
bool drag_selection(Editor& editor, Document& document, const CanvasFrame& canvas, bool may_start);

} // namespace plonk::editor
