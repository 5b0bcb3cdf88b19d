// The pencil, the eraser and the picker.
#include "base/text.hpp"
#include "edit/clip.hpp"
#include "edit/selection.hpp"
#include "edit/strokes.hpp"
#include "editor/tools/drag.hpp"
#include "editor/tools/feedback.hpp"
#include "editor/tools/paint_tools.hpp"
#include "editor/tools/tool_options.hpp"
#include "editor/ui/widgets.hpp"
#include "rules/cell_flags.hpp"

namespace plonk::editor {
namespace {

constexpr const char* designer_mouse = "screen-designer";

struct PencilState {
    Drag drag;
    std::optional<Pencil> pencil;
    std::optional<Point> last;       ///< Where the last stroke ended, or where the cell cursor is.
    std::array<int, 2> widths{1, 1}; ///< For each tip.

    int& width(Pencil::Tip tip) { return widths[static_cast<int>(tip)]; }
};

struct PickingState {
    Drag drag;
};

/// A stroke starts at `start` if there is one, and otherwise under the mouse. True while it goes on.
bool stroke(Document& document, const CanvasFrame& canvas, const MouseButton& button, Pencil::Tip tip,
            std::optional<Point> start) {
    PencilState& state = document.state<PencilState>();
    if (!state.drag.follow(document, canvas, button, tip == Pencil::Tip::brush ? "Paint" : "Erase")) {
        return false;
    }
    if (state.drag.began) {
        require_drawable(document);
        Drawing drawing = document.drawing;
        drawing.joins = joins_for(document.project(), document.where(), drawing);
        state.pencil.emplace(drawing, tip, state.width(tip), start.value_or(state.drag.from));
    }
    if (state.drag.moved || canvas.trail.size() > 1) {
        document.change([&](Project& project) {
            for (const Point cell : canvas.trail) {
                state.pencil->drag_to(project, document.where(), within_reach(cell));
            }
        });
    }
    state.last = state.drag.to;
    return !state.drag.finish(document);
}

Rect dab_under(Document& document, Pencil::Tip tip, Point cell) {
    return Pencil(document.drawing, tip, document.state<PencilState>().width(tip), within_reach(cell)).dab();
}

void paint_freehand(Editor& editor, Document& document, const CanvasFrame& canvas, Pencil::Tip tip) {
    const PencilState& state = document.state<PencilState>();
    const std::optional<Point> start = canvas.modifiers.shift ? state.last : std::nullopt;
    if (stroke(document, canvas, canvas.left, tip, start)) {
        show_dab(editor, document, canvas, state.pencil->dab(), nullptr);
    } else if (canvas.hovered) {
        const Brush* ghost = tip == Pencil::Tip::brush ? brush_in_use(document.drawing) : nullptr;
        show_dab(editor, document, canvas, dab_under(document, tip, canvas.cell), ghost);
        if (start) {
            show_line(canvas, canvas.centre_of(*start), canvas.centre_of(canvas.cell));
        }
    }
}

/// The left button moves the cursor. The right one plonks there, and takes the cursor along if it is dragged.
void plonk_at_cursor(Editor& editor, Document& document, const CanvasFrame& canvas) {
    PencilState& state = document.state<PencilState>();
    const Size map = document.map().size;
    const Point aimed = canvas.left.held ? canvas.cell : state.last.value_or(Point{});
    state.last = {std::clamp(aimed.x, 0, map.width - 1), std::clamp(aimed.y, 0, map.height - 1)};
    if (state.drag.follow(document, canvas, canvas.right, "Plonk")) {
        const auto pencil_at = [&](Point cell) {
            return Pencil(document.drawing, Pencil::Tip::brush, state.width(Pencil::Tip::brush), cell);
        };
        if (state.drag.began) {
            require_drawable(document);
            document.change(
                [&](Project& project) { pencil_at(*state.last).drag_to(project, document.where(), *state.last); });
            state.pencil = pencil_at(state.drag.from);
        } else if (state.drag.moved) {
            state.last = state.drag.to;
            document.change([&](Project& project) { state.pencil->drag_to(project, document.where(), state.drag.to); });
        }
        state.drag.finish(document);
    }
    const Rect cursor = dab_under(document, Pencil::Tip::brush, *state.last);
    canvas.fill(cursor, theme::faded(IM_COL32_WHITE, 70));
    show_dab(editor, document, canvas, cursor, nullptr);
}

void update_pencil(Editor& editor, Document& document, const CanvasFrame& canvas) {
    if (canvas.left.pressed && canvas.modifiers.alt) {
        document.drawing.use(Brush::of(document.layer().cells.at(canvas.cell)));
    } else {
        paint_freehand(editor, document, canvas, Pencil::Tip::brush);
    }
}

void freehand_options(Editor& editor, Document& document, Pencil::Tip tip) {
    bar::tiles(editor, document);
    bar::number("Size", document.state<PencilState>().width(tip), {1, 64}, "Of the tip, in cells");
    bar::mirror(editor);
    bar::snap(document.drawing);
    if (tip == Pencil::Tip::brush && editor.preferences["mouse"] != Value(designer_mouse)) {
        const std::string& flag = document.project().kit->right_button_flag;
        ImGui::SameLine(0, 16);
        ui::label(flag.empty() ? "Right-drag picks a block." : text("The right button draws {} squares.", flag),
                  theme::faint_ink);
    }
}

void update_picker(Editor&, Document& document, const CanvasFrame& canvas) {
    if (canvas.right.pressed && !canvas.left.held && document.map().size.contains(canvas.cell)) {
        document.drawing.background = document.layer().cells.at(canvas.cell);
    }
    if (!pick_brush(document, canvas, canvas.left) && canvas.hovered) {
        canvas.outline(Rect::at(canvas.cell, {1, 1}), theme::accent);
    }
}

/// A press gives the brush the flag, or takes it away, and the right button then draws as the left one does.
CanvasFrame with_flag_by_button(Brush& brush, const CellFlag& flag, CanvasFrame canvas) {
    if (canvas.left.pressed || canvas.right.pressed) {
        change_cells(brush.cells, brush.cells.bounds(), [&](Point, Cell cell) {
            return cell.empty() ? cell : with_flag(cell, flag, canvas.right.pressed ? 1 : 0);
        });
    }
    if (!canvas.left.held && !canvas.left.released) {
        std::swap(canvas.left, canvas.right);
    }
    return canvas;
}

} // namespace

bool pick_brush(Document& document, const CanvasFrame& canvas, const MouseButton& button) {
    Drag& drag = document.state<PickingState>().drag;
    if (!drag.follow(document, canvas, button, "Pick")) {
        return false;
    }
    const Rect block = Rect::spanning(drag.from, drag.to).intersected(Rect::of(document.map().size));
    canvas.outline(block, theme::accent);
    if (block.size().area() > 1) {
        show_measure(canvas, to_text(block.size()));
    }
    if (drag.finish(document) && !block.empty()) {
        document.drawing.use(brush_from_map(document.layer(), block));
    }
    return true;
}

CanvasView with_picking(CanvasView paint) {
    return [paint = std::move(paint)](Editor& editor, Document& document, const CanvasFrame& canvas) {
        // A second button only calls off what the first began.
        const bool ends_stroke = canvas.left.held && canvas.right.pressed;
        const Kit& kit = *document.project().kit;
        if (const CellFlag* flag = find_named(kit.cell_flags, kit.right_button_flag);
            flag && !document.drawing.special) {
            paint(editor, document, with_flag_by_button(document.drawing.brush, *flag, canvas));
        } else if (ends_stroke || (!pick_brush(document, canvas, canvas.right) && !canvas.right.held)) {
            paint(editor, document, canvas);
        }
    };
}

void add_pencil_tools(Editor& editor) {
    editor.add_tool(
        {.id = "tool.pencil",
         .label = "Pencil",
         .icon = icon::pencil,
         .order = 100,
         .shortcuts = {"B"},
         .help = "Shift-click draws on from the last cell; Alt-click picks a tile.",
         .update =
             [picking = with_picking(update_pencil)](Editor& owner, Document& document, const CanvasFrame& canvas) {
                 owner.preferences["mouse"] == Value(designer_mouse) ? plonk_at_cursor(owner, document, canvas)
                                                                     : picking(owner, document, canvas);
             },
         .options = [](Editor& owner, Document& document) { freehand_options(owner, document, Pencil::Tip::brush); },
         .is_default = true});
    editor.add_tool(
        {.id = "tool.eraser",
         .label = "Eraser",
         .icon = icon::eraser,
         .order = 105,
         .shortcuts = {"E"},
         .help = "Drag to paint the background.",
         .update = with_picking([](Editor& owner, Document& document, const CanvasFrame& canvas) {
             paint_freehand(owner, document, canvas, Pencil::Tip::eraser);
         }),
         .options = [](Editor& owner, Document& document) { freehand_options(owner, document, Pencil::Tip::eraser); }});
    editor.add_tool({.id = "tool.picker",
                     .label = "Picker",
                     .icon = icon::eyedropper,
                     .order = 170,
                     .shortcuts = {"I"},
                     .help = "Click a tile or drag over a block to draw with it. Right-click picks the background.",
                     .update = update_picker,
                     .options = bar::tiles});
    editor.preferences.add(labelled(
        "Pencil's buttons",
        choice_option("mouse", {"left-paints", designer_mouse}, "left-paints",
                      "As in Screen Designer, the left button can move a cell cursor and the right one plonk")));
}

} // namespace plonk::editor
