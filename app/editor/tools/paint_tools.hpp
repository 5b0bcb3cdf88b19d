// What the tools that paint have in common.
#pragma once

#include "editor/editor.hpp"

namespace plonk::editor {

/// While `button` is dragged, outlines a block of the map, and then makes it the brush. True while that goes on.
bool pick_brush(Document& document, const CanvasFrame& canvas, const MouseButton& button);

/// `paint`, with the right button picking the brush.
CanvasView with_picking(CanvasView paint);

} // namespace plonk::editor
