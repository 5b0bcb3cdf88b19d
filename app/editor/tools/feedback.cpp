#include "editor/tools/feedback.hpp"

#include "editor/tools/wet_selection.hpp"
#include "editor/ui/pictures.hpp"
#include "editor/ui/widgets.hpp"
#include "picture/compose.hpp"

#include <cmath>

namespace plonk::editor {
namespace {

struct RegionViews {
    RegionView selection;
    RegionView preview;
};

/// The region in the UI's units from the canvas's corner, as far as it is in or just beside the view.
Region on_screen(const CanvasFrame& canvas, const Region& region, Size view) {
    const Rect shown = Rect::of(view).grown(2);
    const auto edge_of = [&](Point cell) {
        const ImVec2 at = canvas.corner_of(cell) - canvas.min;
        return Point{static_cast<int>(std::lround(std::clamp<float>(at.x, shown.x, shown.right()))),
                     static_cast<int>(std::lround(std::clamp<float>(at.y, shown.y, shown.bottom())))};
    };
    const Rect cells = canvas.visible_cells().grown(1).intersected(region.bounds());
    std::vector<Span> spans;
    std::vector<Span> row;
    for (int y = cells.y, drawn_to = shown.y; y < cells.bottom(); ++y) {
        // From far away, the first row or span that falls on a pixel stands for the rest.
        const int top = edge_of({0, y}).y;
        const int bottom = std::max(edge_of({0, y + 1}).y, top + 1);
        if (bottom <= drawn_to) {
            continue;
        }
        row.clear();
        for (const Span& span : region.rows(y, y + 1)) {
            if (span.right > cells.x && span.left < cells.right()) {
                const int left = edge_of(span.start()).x;
                row.push_back({0, left, std::max(edge_of({span.right, y}).x, left + 1)});
            }
        }
        const Region joined(row);
        for (int line = std::max(top, drawn_to); line < bottom && !row.empty(); drawn_to = ++line) {
            for (const Span& span : joined.spans()) {
                spans.push_back({line, span.left, span.right});
            }
        }
    }
    return Region(std::move(spans));
}

void show_axis(const CanvasFrame& canvas, Place from, Place to) {
    canvas.list->AddLine(canvas.to_screen(from), canvas.to_screen(to), IM_COL32(0, 0, 0, 120), 3);
    canvas.list->AddLine(canvas.to_screen(from), canvas.to_screen(to), theme::guide);
}

} // namespace

void RegionView::repaint(const CanvasFrame& canvas) {
    const Region inside = on_screen(canvas, region_, seen_.view);
    area_ = inside.bounds();
    if (area_.empty()) {
        return;
    }
    std::vector<ImU32> texels(area_.size().area());
    const auto texel_at = [&](Point at) { return &texels[area_.size().index(at - area_.origin())]; };
    for (const Span& span : inside.spans()) {
        std::fill_n(texel_at(span.start()), span.width(), seen_.tint);
    }
    outline(inside).for_each_point(
        [&](Point at) { *texel_at(at) = (at.x + at.y) & 4 ? IM_COL32_WHITE : IM_COL32_BLACK; });
    texture_.assign(area_.size(), TexelFormat::rgba, texels.data());
}

void RegionView::draw(const CanvasFrame& canvas, const Region& region, ImU32 tint) {
    const ImVec2 view = canvas.max - canvas.min;
    const Seen seen{canvas.origin,
                    {static_cast<int>(view.x), static_cast<int>(view.y)},
                    {canvas.zoom * canvas.cell_size.width, canvas.zoom * canvas.cell_size.height},
                    tint};
    if (seen != seen_ || region != region_) {
        seen_ = seen;
        region_ = region;
        repaint(canvas);
    }
    if (!area_.empty()) {
        const auto corner = [&](int x, int y) {
            return canvas.min + ImVec2(static_cast<float>(x), static_cast<float>(y));
        };
        draw_texture(*canvas.list, texture_.name(), corner(area_.x, area_.y), corner(area_.right(), area_.bottom()));
    }
}

void show_region(Editor& editor, const CanvasFrame& canvas, const Region& region) {
    editor.state<RegionViews>().preview.draw(canvas, region, theme::faded(theme::accent, 110));
}

const Brush* brush_in_use(const Drawing& drawing) {
    return drawing.special ? nullptr : &drawing.brush;
}

void show_dab(Editor& editor, const Document& document, const CanvasFrame& canvas, Rect cells, const Brush* brush) {
    constexpr std::size_t most_ghosts = 1024;
    const Rect ghosts = cells.intersected(canvas.visible_cells());
    if (brush && ghosts.size().area() <= most_ghosts) {
        const Size block = brush->size();
        ui::TileLook look = ui::look_of(document);
        look.see_through = look_of(document.project(), document.map(), document.layer()).see_through;
        Region(ghosts).for_each_point([&](Point at) {
            const Cell cell = brush->cells.at({(at.x - cells.x) % block.width, (at.y - cells.y) % block.height});
            ui::draw_tile(editor, *canvas.list, look, cell, canvas.corner_of(at), canvas.corner_of(at + Point{1, 1}),
                          theme::faded(IM_COL32_WHITE, 200));
        });
    }
    const Mirror& mirror = document.drawing.mirror;
    const Point sum = mirror.sum_for(document.map().size);
    for (const int x : {cells.x, mirror.x ? sum.x + 1 - cells.right() : cells.x}) {
        for (const int y : {cells.y, mirror.y ? sum.y + 1 - cells.bottom() : cells.y}) {
            if (Point{x, y} != cells.origin()) {
                canvas.outline(Rect::at({x, y}, cells.size()), theme::guide);
            }
        }
    }
    canvas.outline(cells, theme::ink);
}

void show_measure(const CanvasFrame& canvas, const std::string& words) {
    const ImVec2 padding(6, 3);
    const ImVec2 size = ImGui::CalcTextSize(words.c_str()) + padding * 2;
    const ImVec2 wanted = canvas.to_screen(canvas.pixel) + ImVec2(16, 16);
    const ImVec2 corner(std::floor(std::max(canvas.min.x, std::min(wanted.x, canvas.max.x - size.x))),
                        std::floor(std::max(canvas.min.y, std::min(wanted.y, canvas.max.y - size.y))));
    canvas.list->AddRectFilled(corner, corner + size, theme::faded(theme::backdrop, 225), 4);
    canvas.list->AddText(corner + padding, theme::ink, words.c_str());
    ui::note("measure", words);
}

void show_line(const CanvasFrame& canvas, ImVec2 from, ImVec2 to) {
    canvas.list->AddLine(from, to, IM_COL32(0, 0, 0, 170), 3.5F);
    canvas.list->AddLine(from, to, theme::accent, 1.5F);
}

void show_drawing(Editor& editor, Document& document, const CanvasFrame& canvas) {
    const Drawing& drawing = document.drawing;
    const Size cell = canvas.cell_size;
    const Size map = document.map().size;
    const Point sum = drawing.mirror.sum_for(map);
    const Place crossing{(sum.x + 1) * cell.width / 2.0, (sum.y + 1) * cell.height / 2.0};
    if (drawing.mirror.x) {
        show_axis(canvas, {crossing.x, 0}, {crossing.x, 1.0 * map.height * cell.height});
    }
    if (drawing.mirror.y) {
        show_axis(canvas, {0, crossing.y}, {1.0 * map.width * cell.width, crossing.y});
    }
    const WetSelection& wet = document.state<WetSelection>();
    const bool is_wet = wet.floating(document) != nullptr || wet.is_dragged(document);
    editor.state<RegionViews>().selection.draw(canvas, wet.shown_selection(document),
                                               theme::faded(is_wet ? theme::accent : theme::guide, 40));
}

} // namespace plonk::editor
