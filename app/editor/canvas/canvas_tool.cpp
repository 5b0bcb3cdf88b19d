#include "editor/canvas/canvas_tool.hpp"

#include "editor/ui/widgets.hpp"

#include <algorithm>
#include <cmath>

namespace plonk::editor {
namespace {

int whole_cells(double pixels, int cell_side) {
    constexpr double far_outside = 1 << 20;
    return static_cast<int>(std::clamp(std::floor(pixels / cell_side), -far_outside, far_outside));
}

} // namespace

Place CanvasGeometry::to_map(ImVec2 screen) const {
    return {origin.x + (screen.x - min.x) / zoom, origin.y + (screen.y - min.y) / zoom};
}

Point CanvasGeometry::cell_at(Place pixel) const {
    return {whole_cells(pixel.x, cell_size.width), whole_cells(pixel.y, cell_size.height)};
}

ImVec2 CanvasGeometry::to_screen(Place pixel) const {
    return min +
           ImVec2(static_cast<float>((pixel.x - origin.x) * zoom), static_cast<float>((pixel.y - origin.y) * zoom));
}

ImVec2 CanvasGeometry::corner_of(Point cell) const {
    return to_screen({static_cast<double>(cell.x) * cell_size.width, static_cast<double>(cell.y) * cell_size.height});
}

ImVec2 CanvasGeometry::centre_of(Point cell) const {
    return (corner_of(cell) + corner_of(cell + Point{1, 1})) * 0.5F;
}

Rect CanvasGeometry::visible_cells() const {
    return Rect::spanning(cell_at(origin), cell_at(to_map(max)));
}

void CanvasFrame::outline(Rect cells, ImU32 colour) const {
    cells = cells.intersected(visible_cells().grown(1));
    if (!cells.empty()) {
        ui::outline(*list, corner_of(cells.origin()), corner_of({cells.right(), cells.bottom()}), colour);
    }
}

void CanvasFrame::fill(Rect cells, ImU32 colour) const {
    cells = cells.intersected(visible_cells());
    list->AddRectFilled(corner_of(cells.origin()), corner_of({cells.right(), cells.bottom()}), colour);
}

} // namespace plonk::editor
