// The cursor and the marks of special squares on the canvas, and the tool that only moves the cursor.
#include "base/text.hpp"
#include "editor/squares/squares.hpp"
#include "editor/ui/widgets.hpp"
#include "script/listing.hpp"
#include "script/script_edits.hpp"

namespace plonk::editor {
namespace {

void draw_script_marks(const Document& document, const CanvasFrame& canvas) {
    const Rect view = canvas.visible_cells();
    const Map& map = document.map();
    const float side = std::clamp((canvas.corner_of({1, 0}).x - canvas.corner_of({}).x) * 0.34F, 4.0F, 12.0F);
    const auto end = map.scripts->lower_bound({0, view.bottom()});
    for (auto entry = map.scripts->lower_bound({0, view.y}); entry != end; ++entry) {
        const ImVec2 corner = canvas.corner_of(entry->first + Point{1, 0});
        for (const auto& [size, colour] : {std::pair{side + 2, theme::backdrop}, std::pair{side, theme::guide}}) {
            canvas.list->AddTriangleFilled(corner, corner + ImVec2(0, size), corner - ImVec2(size, 0), colour);
        }
    }
    const std::optional<Point> start = start_square(document.project(), map);
    if (start && map.id == document.project().maps.front().id && side > 6) {
        const ImVec2 half = ImGui::CalcTextSize(icon::flag) * 0.5F;
        canvas.list->AddText(canvas.centre_of(*start) - half + ImVec2(1, 1), theme::backdrop, icon::flag);
        canvas.list->AddText(canvas.centre_of(*start) - half, theme::good, icon::flag);
    }
}

void draw_stamp(Editor& editor, const Document& document, const CanvasFrame& canvas, const Clip& clip, Rect area) {
    constexpr std::size_t most_cells_shown = 2000;
    const Rect shown = area.intersected(canvas.visible_cells());
    const Layer& layer = clip.map.layers.front();
    if (shown.size().area() > most_cells_shown || layer.tileset != document.tileset().id) {
        return canvas.fill(area, theme::faded(theme::accent, 60));
    }
    for (Point at = shown.origin(); at.y < shown.bottom(); ++at.y) {
        for (at.x = shown.x; at.x < shown.right(); ++at.x) {
            if (const Cell cell = layer.cells.at(at - area.origin()); cell.tile() < document.tileset().tiles.size()) {
                ui::draw_tile(editor, *canvas.list, ui::look_of(document), cell, canvas.corner_of(at),
                              canvas.corner_of(at + Point{1, 1}), IM_COL32(255, 255, 255, 210));
            }
        }
    }
}

void draw_cursor(Editor& editor, Document& document, const CanvasFrame& canvas) {
    if (is_playing(editor) || !has_square_cursor(editor)) {
        return;
    }
    KeyboardMode& keyboard = document.state<SquareCursor>().keyboard;
    const Point clicked = across_seam(document.map(), canvas.cell);
    if (canvas.left.pressed && document.map().size.contains(clicked)) {
        keyboard.go_to(clicked, document.map());
    }
    draw_script_marks(document, canvas);
    const Rect area = keyboard.outline(document.map());
    if (keyboard.stamp()) {
        draw_stamp(editor, document, canvas, *keyboard.stamp(), area);
    }
    const ImU32 colour =
        std::array{theme::accent, theme::good, theme::danger}[static_cast<std::size_t>(keyboard.mode())];
    const ImVec2 min = canvas.corner_of(area.origin());
    const ImVec2 max = canvas.corner_of({area.right(), area.bottom()});
    stroke_rect(*canvas.list, min - ImVec2(1, 1), max + ImVec2(1, 1), theme::backdrop, 5);
    stroke_rect(*canvas.list, min - ImVec2(1, 1), max + ImVec2(1, 1), colour, 3);
    ui::note("cursor", to_text(cursor_of(document)));
}

void update_square_tool(Editor& editor, Document& document, const CanvasFrame& canvas) {
    const Point square = across_seam(document.map(), canvas.cell);
    if (!canvas.hovered || !document.map().size.contains(square)) {
        return;
    }
    canvas.outline(Rect::at(canvas.cell, {1, 1}), theme::ink);
    if (const SquareScripts& scripts = scripts_at(document.map(), square); !scripts.empty()) {
        const UseFont font(Font::mono);
        ImGui::BeginTooltip();
        ui::label(scripts_text(scripts));
        ImGui::EndTooltip();
    }
    if (canvas.left.double_clicked) {
        editor.run("square.scripts");
    }
}

} // namespace

void add_cursor_overlay(Editor& editor) {
    editor.add_overlay({700, draw_cursor});
    editor.add_tool({.id = "tool.square",
                     .label = "Square",
                     .icon = icon::crosshairs,
                     .order = 700,
                     .help = "Click to put the cursor on a square; double-click to edit its scripts",
                     .update = update_square_tool,
                     .shown = has_square_cursor});
}

} // namespace plonk::editor
