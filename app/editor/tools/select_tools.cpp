// The tools that select: by a box, by a polygon and by tile.
#include "base/text.hpp"
#include "edit/selection.hpp"
#include "edit/strokes.hpp"
#include "editor/tools/box_shapes.hpp"
#include "editor/tools/feedback.hpp"
#include "editor/tools/move_tools.hpp"
#include "editor/tools/tool_icons.hpp"
#include "editor/tools/tool_options.hpp"
#include "editor/ui/command_widgets.hpp"
#include "editor/ui/widgets.hpp"
#include "shapes/drag.hpp"

namespace plonk::editor {
namespace {

struct SelectState {
    Combine mode = Combine::replace;
    Drag left;
    Drag right;
    std::vector<Point> corners; ///< Of the polygon so far.
    Id corners_map = 0;
};

/// Ctrl adds and the right button subtracts, which leaves Shift and Alt free for the shape.
Combine combining(const Document& document, Modifiers held, bool right_button) {
    if (right_button) {
        return Combine::subtract;
    }
    if (held.ctrl) {
        return Combine::add;
    }
    return document.drawing.selection.empty() ? Combine::replace : document.state<SelectState>().mode;
}

void select(Document& document, const Region& shape, Combine how) {
    document.drawing.selection = combined(document.drawing.selection, on_map(shape, document.map()), how);
}

void update_box(Editor& editor, Document& document, const CanvasFrame& canvas, BoxShape shape) {
    SelectState& state = document.state<SelectState>();
    const bool grips = canvas.modifiers == Modifiers{} && state.mode == Combine::replace &&
                       document.drawing.selection.contains(canvas.cell);
    if (drag_selection(editor, document, canvas, grips && !canvas.right.held)) {
        return;
    }
    const bool by_right = !canvas.left.held && state.right.follow(document, canvas, canvas.right, "Select");
    if (!by_right && !state.left.follow(document, canvas, canvas.left, "Select")) {
        if (canvas.hovered && grips) {
            ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
        } else if (const Point at = within_reach(canvas.cell); canvas.hovered) {
            canvas.outline(dragged_box(at, at, {.grid = document.drawing.snap}), theme::ink);
        }
        return;
    }
    const Drag& drag = by_right ? state.right : state.left;
    const Rect box = box_of(drag, canvas, document.drawing.snap);
    const Region region = box_region(document, shape, box);
    show_region(editor, canvas, on_map(region, document.map()));
    show_measure(canvas, to_text(box.size()));
    if (drag.finish(document)) {
        const Combine how = combining(document, drag.pressed_with, by_right);
        const bool only_clicked = canvas.pixel == drag.from_pixel && how == Combine::replace;
        select(document, only_clicked && !document.drawing.selection.empty() ? Region{} : region, how);
    }
}

void finish_polygon(Document& document, Modifiers held, bool open) {
    std::vector<Point> corners = std::exchange(document.state<SelectState>().corners, {});
    const Combine how = combining(document, held, false);
    const Region before = document.drawing.selection;
    select_polygon(document.drawing, document.map(), std::move(corners), open);
    document.drawing.selection = combined(before, document.drawing.selection, how);
}

void update_polygon(Editor& editor, Document& document, const CanvasFrame& canvas) {
    SelectState& state = document.state<SelectState>();
    std::vector<Point>& corners = state.corners;
    if (std::exchange(state.corners_map, document.where().map) != document.where().map) {
        corners.clear();
    }
    Point next = snapped(within_reach(canvas.cell), document.drawing.snap);
    next = canvas.modifiers.shift && !corners.empty() ? at_45_degrees(corners.back(), next) : next;
    if (canvas.right.pressed || (canvas.left.pressed && canvas.modifiers.alt)) {
        corners.resize(std::max<std::size_t>(corners.size(), 1) - 1);
    } else if (canvas.left.pressed && corners.size() > 1 && (next == corners.front() || next == corners.back())) {
        return finish_polygon(document, canvas.modifiers, false);
    } else if (canvas.left.pressed && (corners.empty() || next != corners.back())) {
        corners.push_back(next);
    }
    std::vector<Point> shown = corners;
    if (canvas.hovered) {
        shown.push_back(next);
    }
    show_region(editor, canvas, on_map(polygon(shown), document.map()));
    for (std::size_t index = 0; index < corners.size(); ++index) {
        show_line(canvas, canvas.centre_of(shown[index]),
                  canvas.centre_of(shown[std::min(index + 1, shown.size() - 1)]));
        canvas.list->AddCircleFilled(canvas.centre_of(shown[index]), 3.5F, theme::accent);
    }
}

void polygon_keys(Editor& editor, Document& document) {
    std::vector<Point>& corners = document.state<SelectState>().corners;
    if (corners.empty()) {
        return;
    }
    if (editor.input.take("Backspace") || editor.input.take("Ctrl+Z")) {
        corners.pop_back();
    } else if (editor.input.take("Escape")) {
        corners.clear();
    } else if (editor.input.take("Return") || editor.input.take("Ctrl+Return")) {
        finish_polygon(document, editor.input.modifiers, false);
    } else if (editor.input.take("Shift+Return")) {
        finish_polygon(document, {}, true);
    }
}

void update_by_tile(Document& document, const CanvasFrame& canvas, bool joined) {
    if (canvas.left.pressed || canvas.right.pressed) {
        const Layer& layer = document.layer();
        select(document,
               joined ? joined_cells(document.map(), layer, canvas.cell) : same_tile_cells(layer, canvas.cell),
               combining(document, {.ctrl = canvas.modifiers.ctrl || canvas.modifiers.shift}, canvas.right.pressed));
    }
    if (canvas.hovered) {
        canvas.outline(Rect::at(canvas.cell, {1, 1}), theme::ink);
    }
}

void select_options(Editor& editor, Document& document) {
    constexpr std::array<std::pair<const char*, const char*>, 4> modes{
        {{icon::square, "Replace the selection"},
         {icon::plus, "Add to the selection (Ctrl)"},
         {icon::minus, "Subtract from the selection (right button)"},
         {icon::compress, "Keep what is in both"}}};
    Combine& mode = document.state<SelectState>().mode;
    for (std::size_t index = 0; index < modes.size(); ++index) {
        ImGui::SameLine(0, 2);
        if (ui::icon_button(modes[index].first, modes[index].second, mode == static_cast<Combine>(index))) {
            mode = static_cast<Combine>(index);
        }
    }
    ImGui::SameLine(0, 8);
    ImGui::Dummy({0, 0});
    bar::tiles(editor, document);
    ImGui::SameLine(0, 8);
    ui::command_button(editor, "selection.fill", "Fill");
    ImGui::SameLine(0, 4);
    ui::command_button(editor, "selection.frame", "Frame");
    bar::line_width(document.drawing);
    bar::pattern(editor, document.drawing);
    bar::snap(document.drawing);
}

CanvasView box_tool(BoxShape shape) {
    return [shape](Editor& editor, Document& document, const CanvasFrame& canvas) {
        update_box(editor, document, canvas, shape);
    };
}

CanvasView tile_tool(bool joined) {
    return
        [joined](Editor&, Document& document, const CanvasFrame& canvas) { update_by_tile(document, canvas, joined); };
}

} // namespace

void add_select_tools(Editor& editor) {
    const std::string box_help =
        "Shift makes it square; Alt drags from the centre. Ctrl adds; the right button subtracts.";
    editor.add_tool({.id = "tool.select-rectangle",
                     .label = "Select rectangle",
                     .order = 200,
                     .shortcuts = {"R", "M"},
                     .help = box_help,
                     .update = box_tool(BoxShape::rectangle),
                     .options = select_options,
                     .draw_icon = tool_icon::select_rectangle});
    editor.add_tool({.id = "tool.select-rounded",
                     .label = "Select rounded",
                     .order = 210,
                     .shortcuts = {"Shift+M"},
                     .help = box_help,
                     .update = box_tool(BoxShape::rounded),
                     .options =
                         [](Editor& owner, Document& document) {
                             select_options(owner, document);
                             corner_option(document);
                         },
                     .draw_icon = tool_icon::select_rounded});
    editor.add_tool({.id = "tool.select-oval",
                     .label = "Select oval",
                     .order = 220,
                     .shortcuts = {"C"},
                     .help = box_help,
                     .update = box_tool(BoxShape::oval),
                     .options = select_options,
                     .draw_icon = tool_icon::select_oval});
    editor.add_tool({.id = "tool.select-polygon",
                     .label = "Select polygon",
                     .order = 230,
                     .shortcuts = {"P"},
                     .help = "Click the corners; right-click takes one back. Double-click or Return closes it; "
                             "Shift+Return leaves it open.",
                     .update = update_polygon,
                     .options = select_options,
                     .leave = [](Editor&, Document& document) { document.state<SelectState>().corners.clear(); },
                     .draw_icon = tool_icon::select_polygon});
    editor.add_tool({.id = "tool.select-wand",
                     .label = "Wand",
                     .icon = icon::magic,
                     .order = 240,
                     .shortcuts = {"W"},
                     .help = "Selects the joined cells of one tile. Ctrl adds; the right button subtracts.",
                     .update = tile_tool(true),
                     .options = select_options});
    editor.add_tool({.id = "tool.select-same",
                     .label = "Select same tile",
                     .order = 250,
                     .shortcuts = {"S"},
                     .help = "Selects every cell of one tile. Ctrl adds; the right button subtracts.",
                     .update = tile_tool(false),
                     .options = select_options,
                     .draw_icon = tool_icon::select_same});
    editor.key_handlers.emplace_back(polygon_keys);
}

} // namespace plonk::editor
