// The line, the shape, the bucket and the blob.
#include "base/text.hpp"
#include "edit/strokes.hpp"
#include "editor/tools/box_shapes.hpp"
#include "editor/tools/feedback.hpp"
#include "editor/tools/paint_tools.hpp"
#include "editor/tools/tool_icons.hpp"
#include "editor/tools/tool_options.hpp"
#include "editor/ui/widgets.hpp"
#include "generate/blob.hpp"
#include "shapes/drag.hpp"

namespace plonk::editor {
namespace {

struct ShapeState {
    Drag drag;
    BoxShape shape = BoxShape::rectangle;
    bool filled = true;
    int blob_cells = usual_blob_cells;
};

/// What the bucket would fill, kept while the mouse stays inside it.
struct BucketPreview {
    CellGrid cells;
    Region selection;
    bool everywhere = false;
    Region region;
};

void show_hover(Editor& editor, const Document& document, const CanvasFrame& canvas, Rect cells) {
    if (canvas.hovered) {
        show_dab(editor, document, canvas, cells, brush_in_use(document.drawing));
    }
}

void update_line(Editor& editor, Document& document, const CanvasFrame& canvas) {
    const Drawing& drawing = document.drawing;
    Drag& drag = document.state<ShapeState>().drag;
    const auto ends = [&] {
        const Point from = snapped(drag.from, drawing.snap);
        const Point to = snapped(drag.to, drawing.snap);
        return std::pair(from, canvas.modifiers.shift ? at_45_degrees(from, to) : to);
    };
    const auto draw_it = [&](Project& project) {
        (canvas.modifiers.alt ? draw_walk : draw_line)(project, document.where(), drawing, ends().first, ends().second);
    };
    if (drag.paint(document, canvas, "Line", draw_it)) {
        show_measure(canvas, to_text(Rect::spanning(ends().first, ends().second).size()));
    } else {
        const Point at = snapped(within_reach(canvas.cell), drawing.snap);
        show_hover(editor, document, canvas,
                   draws_block(drawing) ? Pencil(drawing, Pencil::Tip::brush, 1, at).dab()
                                        : square_pen(drawing.line_width).moved(at));
    }
}

void line_options(Editor& editor, Document& document) {
    Drawing& drawing = document.drawing;
    bar::tiles(editor, document);
    bar::line_width(drawing);
    bool is_path = drawing.joins == Joins::sides;
    bar::toggle("Path", is_path, "At width 1, no diagonal steps, so that the line can be walked along");
    drawing.joins = is_path ? Joins::sides : Joins::corners;
    bar::pattern(editor, drawing);
    bar::mirror(editor);
    bar::snap(drawing);
}

void update_shape(Editor& editor, Document& document, const CanvasFrame& canvas) {
    const Drawing& drawing = document.drawing;
    ShapeState& state = document.state<ShapeState>();
    const auto draw_it = [&](Project& project) {
        const Rect box = box_of(state.drag, canvas, drawing.snap);
        const Region shape = box_region(document, state.shape, box);
        draw(project, document.where(), drawing, state.filled ? shape : frame(shape, drawing.line_width),
             foreground_ink(drawing, box.origin()));
    };
    if (state.drag.paint(document, canvas, name_of(state.shape), draw_it)) {
        show_measure(canvas, to_text(box_of(state.drag, canvas, drawing.snap).size()));
    } else {
        const Point at = within_reach(canvas.cell);
        show_hover(editor, document, canvas, dragged_box(at, at, {.grid = drawing.snap}));
    }
}

void shape_options(Editor& editor, Document& document) {
    ShapeState& state = document.state<ShapeState>();
    bar::tiles(editor, document);
    ImGui::SameLine(0, 12);
    ImGui::SetNextItemWidth(104);
    ui::combo("##Shape", state.shape);
    if (state.shape == BoxShape::rounded) {
        corner_option(document);
    }
    bar::toggle("Filled", state.filled, "Otherwise only its frame is drawn");
    if (!state.filled) {
        bar::line_width(document.drawing);
    }
    bar::pattern(editor, document.drawing);
    bar::mirror(editor);
    bar::snap(document.drawing);
}

Region bucket_region(const Map& map, const Layer& layer, const Drawing& drawing, Point at, bool everywhere) {
    return everywhere ? same_tile_cells(layer, at) & working_area(drawing, map)
                      : joined_cells(map, layer, at, drawing.selection);
}

void preview_bucket(Editor& editor, Document& document, const CanvasFrame& canvas) {
    // Past this size, following the mouse would be felt; the fill still shows while the button is down.
    constexpr std::size_t most_cells = std::size_t{1} << 18;
    const Drawing& drawing = document.drawing;
    if (document.map().size.area() <= most_cells) {
        BucketPreview& kept = document.state<BucketPreview>();
        if (!kept.cells.shares(document.layer().cells) || !kept.selection.shares(drawing.selection) ||
            kept.everywhere != canvas.modifiers.shift || !kept.region.contains(canvas.cell)) {
            kept = {document.layer().cells, drawing.selection, canvas.modifiers.shift,
                    bucket_region(document.map(), document.layer(), drawing, canvas.cell, canvas.modifiers.shift)};
        }
        show_region(editor, canvas, kept.region);
    }
    show_hover(editor, document, canvas, Rect::at(canvas.cell, {1, 1}));
}

void update_bucket(Editor& editor, Document& document, const CanvasFrame& canvas) {
    const Drawing& drawing = document.drawing;
    const LayerRef where = document.where();
    Drag& drag = document.state<ShapeState>().drag;
    const auto draw_it = [&](Project& project) {
        const Region region =
            bucket_region(project.map(where.map), layer_of(project, where), drawing, drag.to, canvas.modifiers.shift);
        draw(project, where, drawing, region, foreground_ink(drawing, region.bounds().origin()), {.pattern = false});
    };
    if (!drag.paint(document, canvas, "Fill", draw_it) && canvas.hovered) {
        preview_bucket(editor, document, canvas);
    }
}

void update_blob(Editor& editor, Document& document, const CanvasFrame& canvas) {
    ShapeState& state = document.state<ShapeState>();
    const auto draw_it = [&](Project& project) {
        draw_blob(project, document.where(), document.drawing, state.drag.to, state.blob_cells);
    };
    if (!state.drag.paint(document, canvas, "Blob", draw_it) && canvas.hovered) {
        show_region(editor, canvas,
                    blob_at(document.project(), document.where(), document.drawing, canvas.cell, state.blob_cells));
    }
}

} // namespace

void add_shape_tools(Editor& editor) {
    editor.add_tool({.id = "tool.line",
                     .label = "Line",
                     .order = 110,
                     .shortcuts = {"L"},
                     .help = "Shift keeps to 45 degrees; Alt makes a random walk.",
                     .update = with_picking(update_line),
                     .options = line_options,
                     .draw_icon = tool_icon::line});
    editor.add_tool({.id = "tool.shape",
                     .label = "Shape",
                     .order = 120,
                     .shortcuts = {"U"},
                     .help = "Shift makes it square; Alt drags from the centre.",
                     .update = with_picking(update_shape),
                     .options = shape_options,
                     .draw_icon = tool_icon::shape});
    editor.add_tool(
        {.id = "tool.bucket",
         .label = "Bucket",
         .order = 130,
         .shortcuts = {"F", "G"},
         .help = "Fills the joined cells of one tile, within the selection. Shift fills them wherever they are.",
         .update = with_picking(update_bucket),
         .options =
             [](Editor& owner, Document& document) {
                 bar::tiles(owner, document);
                 bar::mirror(owner);
             },
         .draw_icon = tool_icon::bucket});
    editor.add_tool({.id = "tool.blob",
                     .label = "Blob",
                     .order = 140,
                     .shortcuts = {"Shift+B"},
                     .help = "Click to grow a random shape, over the clicked tile alone.",
                     .update = with_picking(update_blob),
                     .options =
                         [](Editor& owner, Document& document) {
                             bar::tiles(owner, document);
                             bar::number("Cells", document.state<ShapeState>().blob_cells, {1, 2000},
                                         "How many it covers");
                             bar::mirror(owner);
                         },
                     .draw_icon = tool_icon::blob});
}

} // namespace plonk::editor
