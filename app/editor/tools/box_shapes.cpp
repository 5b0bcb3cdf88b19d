#include "editor/tools/box_shapes.hpp"

#include "editor/tools/tool_options.hpp"
#include "shapes/drag.hpp"

#include <cmath>

namespace plonk::editor {
namespace {

struct CornerRadius {
    int cells = 3;
};

} // namespace

Rect box_of(const Drag& drag, const CanvasFrame& canvas, Size snap) {
    const Place within{drag.from_pixel.x / canvas.cell_size.width - drag.from.x - 0.5,
                       drag.from_pixel.y / canvas.cell_size.height - drag.from.y - 0.5};
    const bool even = canvas.modifiers.alt && std::abs(within.x) + std::abs(within.y) > 0.5;
    const Point from = even ? drag.from + Point{within.x > 0 ? 1 : 0, within.y > 0 ? 1 : 0} : drag.from;
    return dragged_box(from, drag.to, {canvas.modifiers.shift, canvas.modifiers.alt, even, snap});
}

Region box_region(const Document& document, BoxShape shape, Rect box) {
    if (shape == BoxShape::oval) {
        return oval(box);
    }
    return rounded_rectangle(box, shape == BoxShape::rounded ? document.state<CornerRadius>().cells : 0);
}

void corner_option(Document& document) {
    bar::number("Corners", document.state<CornerRadius>().cells, {1, 256}, "Their radius, in cells");
}

} // namespace plonk::editor
