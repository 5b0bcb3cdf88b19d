// The shapes that are dragged out by their corners, to draw or to select.
#pragma once

#include "editor/tools/drag.hpp"

namespace plonk::editor {

enum class BoxShape { rectangle, rounded, oval };

constexpr auto names_of(BoxShape) {
    return std::array{"Rectangle", "Rounded", "Oval"};
}

/// Shift makes it square. Alt drags it from its centre, which is the middle of a cell or, if the press was nearer to
/// that, a corner.
Rect box_of(const Drag& drag, const CanvasFrame& canvas, Size snap);
Region box_region(const Document& document, BoxShape shape, Rect box);
/// The field for the radius of rounded corners.
void corner_option(Document& document);

} // namespace plonk::editor
