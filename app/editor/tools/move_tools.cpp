// The tools that move, rotate and reflect the selection.
#include "editor/tools/move_tools.hpp"

#include "editor/tools/feedback.hpp"
#include "editor/tools/tool_icons.hpp"
#include "editor/tools/tool_options.hpp"
#include "editor/tools/wet_selection.hpp"
#include "editor/ui/widgets.hpp"
#include "shapes/drag.hpp"

#include <cmath>
#include <numbers>

namespace plonk::editor {
namespace {

struct MoveState {
    Drag drag;
    Offset pivot;
    Offset aim; ///< What the last preview was made from.
};

Offset in_cells(const CanvasFrame& canvas, Place pixel) {
    return {pixel.x / canvas.cell_size.width, pixel.y / canvas.cell_size.height};
}

ImVec2 screen_place(const CanvasFrame& canvas, Offset place) {
    return canvas.to_screen({place.x * canvas.cell_size.width, place.y * canvas.cell_size.height});
}

double degrees_of(Offset way) {
    return std::atan2(way.y, way.x) * 180 / std::numbers::pi;
}

/// In half cells, so that a line can run between cells or through their middles.
Point nearest_halves(Offset place) {
    return within_reach(Offset{2 * place.x + 0.5, 2 * place.y + 0.5}.cell());
}

/// Follows the left button, if there is a selection for it to work on.
bool follow_drag(Editor& editor, Document& document, const CanvasFrame& canvas, const std::string& label) {
    if (canvas.left.pressed && !can_move_selection(editor)) {
        editor.notify("Select some cells first.");
    }
    return can_move_selection(editor) && document.state<MoveState>().drag.follow(document, canvas, canvas.left, label);
}

/// Previews the turn whenever `aim` is new, which is not the same as the mouse reaching another cell.
void drag_turn(Editor& editor, Document& document, Offset aim, Turn turn) {
    MoveState& state = document.state<MoveState>();
    state.drag.moved = state.drag.began || aim.x != state.aim.x || aim.y != state.aim.y;
    state.aim = aim;
    document.state<WetSelection>().drag(editor, document, state.drag, false, [&](Floating& floating) {
        floating.turn(document.project(), turn, state.pivot, document.drawing.turns_tiles);
    });
}

void update_rotator(Editor& editor, Document& document, const CanvasFrame& canvas) {
    MoveState& state = document.state<MoveState>();
    const bool is_dragging = follow_drag(editor, document, canvas, "Rotate");
    if (!is_dragging || state.drag.began) {
        const Floating* wet = document.state<WetSelection>().floating(document);
        state.pivot = wet ? wet->middle() : middle_of(document.drawing.selection.bounds());
    }
    if (is_dragging) {
        const double swept_degrees = degrees_of(in_cells(canvas, canvas.pixel) - state.pivot) -
                                     degrees_of(in_cells(canvas, state.drag.from_pixel) - state.pivot);
        const double step = canvas.modifiers.shift ? 15 : 1;
        const double degrees = std::round(std::remainder(swept_degrees, 360) / step) * step;
        drag_turn(editor, document, {degrees}, {degrees});
        show_measure(canvas, text("{}\u00B0", static_cast<int>(degrees)));
    }
    if (can_move_selection(editor) && (is_dragging || canvas.hovered)) {
        show_line(canvas, screen_place(canvas, state.pivot), canvas.to_screen(canvas.pixel));
        canvas.list->AddCircleFilled(screen_place(canvas, state.pivot), 4, theme::accent);
    }
}

void update_reflector(Editor& editor, Document& document, const CanvasFrame& canvas) {
    MoveState& state = document.state<MoveState>();
    Point to = nearest_halves(in_cells(canvas, canvas.pixel));
    if (!follow_drag(editor, document, canvas, "Reflect")) {
        if (canvas.hovered) {
            canvas.list->AddCircleFilled(screen_place(canvas, {to.x / 2.0, to.y / 2.0}), 4, theme::accent);
        }
        return;
    }
    const Point from = nearest_halves(in_cells(canvas, state.drag.from_pixel));
    to = canvas.modifiers.shift ? at_45_degrees(from, to) : to;
    const Offset way{(to.x - from.x) / 2.0, (to.y - from.y) / 2.0};
    state.pivot = {from.x / 2.0, from.y / 2.0};
    drag_turn(editor, document, way, to == from ? Turn{} : Turn::reflection(degrees_of(way)));
    show_line(canvas, screen_place(canvas, state.pivot), screen_place(canvas, state.pivot + way));
}

void turning_options(Editor&, Document& document) {
    bar::toggle("Turn the tiles too", document.drawing.turns_tiles,
                "Otherwise the cells change places, but each tile stays upright");
    bar::carrying(document);
}

} // namespace

bool drag_selection(Editor& editor, Document& document, const CanvasFrame& canvas, bool may_start) {
    Drag& drag = document.state<MoveState>().drag;
    if ((canvas.left.pressed && !may_start) ||
        !follow_drag(editor, document, canvas, canvas.modifiers.ctrl ? "Clone" : "Move")) {
        return false;
    }
    const Point to = canvas.modifiers.shift ? at_45_degrees(drag.from, drag.to) : drag.to;
    document.state<WetSelection>().drag(editor, document, drag, drag.pressed_with.ctrl, [&](Floating& floating) {
        if (to != drag.from) {
            floating.move_to(snapped(floating.bounds().origin() + to - drag.from, document.drawing.snap));
        }
    });
    const Point corner = document.state<WetSelection>().shown_selection(document).bounds().origin();
    show_measure(canvas, text("x {}  y {}", corner.x, corner.y));
    return true;
}

void add_move_tools(Editor& editor) {
    editor.add_tool(
        {.id = "tool.move",
         .label = "Move",
         .icon = icon::arrows,
         .order = 260,
         .shortcuts = {"V"},
         .help = "Drag the selection; with Ctrl, a copy of it. It stays wet until Tab or another tool sets it.",
         .update = [](Editor& owner, Document& document,
                      const CanvasFrame& canvas) { drag_selection(owner, document, canvas, true); },
         .options =
             [](Editor& owner, Document& document) {
                 bar::tiles(owner, document);
                 bar::snap(document.drawing);
                 bar::carrying(document);
             }});
    editor.add_tool({.id = "tool.rotate",
                     .label = "Rotate",
                     .icon = icon::repeat,
                     .order = 270,
                     .shortcuts = {"K"},
                     .help = "Drag around the selection's middle. Shift keeps to steps of 15 degrees.",
                     .update = update_rotator,
                     .options = turning_options});
    editor.add_tool({.id = "tool.reflect",
                     .label = "Reflect",
                     .order = 280,
                     .shortcuts = {"Shift+K"},
                     .help = "Drag the line to reflect the selection in. Shift keeps it to 45 degrees.",
                     .update = update_reflector,
                     .options = turning_options,
                     .draw_icon = tool_icon::reflect});
}

} // namespace plonk::editor
