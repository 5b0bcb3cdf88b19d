// The View menu, with the grid, the screen guides and the status bar's readouts.
#include "base/text.hpp"
#include "editor/canvas/canvas.hpp"
#include "editor/dialogs/prompts.hpp"
#include "editor/editor.hpp"
#include "editor/ui/widgets.hpp"

#include <cmath>

namespace plonk::editor {
namespace {

/// Lines every `step` map pixels, over the part of the map that shows.
void draw_lines(const CanvasFrame& canvas, Size map, Size step, ImU32 colour) {
    constexpr double closest_lines = 8;
    if (std::min(step.width, step.height) * canvas.zoom < closest_lines) {
        return;
    }
    const Place first{std::max(canvas.origin.x, 0.0), std::max(canvas.origin.y, 0.0)};
    const Place last{std::min<double>(canvas.to_map(canvas.max).x, map.width),
                     std::min<double>(canvas.to_map(canvas.max).y, map.height)};
    const float thin = 1 / ui_scale();
    for (int x = ceil_div(static_cast<int>(first.x), step.width) * step.width; x <= last.x && first.y < last.y;
         x += step.width) {
        canvas.list->AddRectFilled(canvas.to_screen({1.0 * x, first.y}),
                                   canvas.to_screen({1.0 * x, last.y}) + ImVec2(thin, 0), colour);
    }
    for (int y = ceil_div(static_cast<int>(first.y), step.height) * step.height; y <= last.y && first.x < last.x;
         y += step.height) {
        canvas.list->AddRectFilled(canvas.to_screen({first.x, 1.0 * y}),
                                   canvas.to_screen({last.x, 1.0 * y}) + ImVec2(0, thin), colour);
    }
}

void draw_grid_and_guides(Editor& editor, Document& document, const CanvasFrame& canvas) {
    const Size map = pixel_size_of(document.project(), document.map());
    if (editor.preferences.flag("view.grid")) {
        draw_lines(canvas, map, canvas.cell_size, IM_COL32(110, 116, 132, 120));
    }
    if (editor.preferences.flag("view.guides")) {
        draw_lines(canvas, map, parse_size(editor.preferences["screen"].text()).value(), theme::accent);
    }
}

void draw_pointer_status(Editor& editor, Document& document) {
    const CanvasFrame& canvas = editor.state<Canvas>().frame();
    const Map& map = document.map();
    const Point at{map.wraps ? floor_mod(canvas.cell.x, map.size.width) : canvas.cell.x, canvas.cell.y};
    std::string place = text("{} x {} cells", map.size.width, map.size.height);
    if (canvas.hovered && map.size.contains(at)) {
        const Cell cell = document.layer().cells.at(at);
        place = text("x {}  y {}     ", at.x, at.y) +
                (cell.empty() ? "empty" : text("tile {}  {}", cell.tile(), document.tileset().tiles[cell.tile()].name));
    }
    ui::label(place, theme::faint_ink);
    ui::note("pointer", place);
}

void draw_zoom_status(Editor&, Document& document) {
    const double zoom = document.camera().zoom;
    const std::string amount =
        zoom >= 0.25 || zoom == 0 ? text("{}%", std::lround(zoom * 100)) : text("1/{}", std::lround(1 / zoom));
    ui::label(amount, theme::faint_ink);
    ui::note("zoom", amount);
}

Action zoom_by(int steps) {
    return [steps](Editor& editor) {
        Camera& camera = editor.document().camera();
        if (camera.zoom > 0) {
            camera.zoom = stepped_zoom(camera.zoom, steps);
        }
    };
}

void fit_map(Editor& editor) {
    Document& document = editor.document();
    document.camera().fit(pixel_size_of(document.project(), document.map()), editor.state<Canvas>().view_size());
}

void centre_map(Editor& editor) {
    const Size size = editor.document().map().size;
    centre_on(editor.document(), {size.width / 2, size.height / 2});
}

void ask_where_to_go(Editor& editor) {
    const Size size = editor.document().map().size;
    ask_options(editor, {"Go to a cell",
                         "Go",
                         {integer_option("x", 0, 0, size.width - 1, "The column, from 0"),
                          integer_option("y", 0, 0, size.height - 1, "The row, from 0")},
                         {},
                         [](Editor& owner, const Options& place) {
                             centre_on(owner.document(), {place.integer("x"), place.integer("y")});
                         }});
}

void magnify(Editor&, Document& document, const CanvasFrame& canvas) {
    if (canvas.left.pressed || canvas.right.pressed) {
        const ImVec2 offset = ImGui::GetMousePos() - (canvas.min + canvas.max) * 0.5F;
        const bool closer = canvas.left.pressed && !canvas.modifiers.alt;
        document.camera().zoom_about(stepped_zoom(document.camera().zoom, closer ? 1 : -1), {offset.x, offset.y});
    }
}

void add_view_tools(Editor& editor) {
    editor.add_tool(
        {.id = "tool.hand",
         .label = "Hand",
         .icon = icon::hand_paper_o,
         .order = 900,
         .shortcuts = {"H"},
         .help = "Drag to move the view. Space or the middle button does this with any tool.",
         .update = [](Editor& owner, Document&, const CanvasFrame&) { owner.state<Canvas>().pan_with_left_button(); }});
    editor.add_tool({.id = "tool.magnifier",
                     .label = "Magnifier",
                     .icon = icon::search,
                     .order = 910,
                     .help = "Click to zoom in; right-click or Alt-click to zoom out.",
                     .update = magnify});
}

} // namespace

void add_view_commands(Editor& editor) {
    CommandTable& table = editor.commands;
    table.add({"view.zoom-in", "Zoom in", "View", 10, {"Ctrl+=", "Ctrl++", "Ctrl+Keypad +"}, zoom_by(1)});
    table.add({"view.zoom-out", "Zoom out", "View", 20, {"Ctrl+-", "Ctrl+Keypad -"}, zoom_by(-1)});
    table.add({"view.actual", "Actual pixels", "View", 30, {"Ctrl+0"}, [](Editor& owner) {
                   owner.document().camera().zoom = 1;
               }});
    table.add({"view.fit", "Fit the map", "View", 40, {"Ctrl+1"}, fit_map});
    table.add({"view.centre", "Centre the view", "View", 50, {"Home"}, centre_map});
    table.add({"view.go-to", "Go to a cell...", "View", 60, {"Ctrl+J"}, ask_where_to_go});
    table.add(toggle_command("view.grid", "Grid", "View", 110, {"Ctrl+G"}));
    table.add(toggle_command("view.guides", "Screen guides", "View", 120, {"Ctrl+;"}));
    table.add(toggle_command("view.masks", "Collision masks", "View", 130, {"Ctrl+M"}));
    table.add(toggle_command("view.parallax", "Parallax", "View", 140));
    table.add({.id = "view.play",
               .label = "Play animations and colour cycles",
               .menu = "View",
               .order = 150,
               .shortcuts = {"F4"},
               .run = [](Editor& owner) { owner.state<Canvas>().set_playing(!owner.state<Canvas>().playing_time()); },
               .checked = [](const Editor& owner) { return owner.state<Canvas>().playing_time().has_value(); }});
    editor.preferences.add(
        labelled("Mouse wheel", choice_option("wheel", {"zooms", "scrolls"}, "zooms",
                                              "With Ctrl it does the other; with Shift it scrolls sideways")));
    editor.preferences.add(labelled(
        "Screen guides", size_option("screen", Size{320, 256}, 8, 4096, "The size of the game's screen, in pixels")));
    editor.add_overlay({0, draw_grid_and_guides});
    editor.add_status_item({0, draw_pointer_status});
    editor.add_status_item({100, draw_zoom_status});
    add_view_tools(editor);
}

} // namespace plonk::editor
