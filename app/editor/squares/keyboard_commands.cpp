// Keyboard mode in the window: its keys, its cursor, and the registers that outlast a run.
#include "base/text.hpp"
#include "editor/canvas/canvas.hpp"
#include "editor/commands/files.hpp"
#include "editor/dialogs/file_browser.hpp"
#include "editor/dialogs/prompts.hpp"
#include "editor/squares/squares.hpp"
#include "editor/ui/widgets.hpp"
#include "rules/kit_lookup.hpp"
#include "script/listing.hpp"
#include "script/report.hpp"
#include "script/script_edits.hpp"
#include "script/walls.hpp"

namespace plonk::editor {
namespace {

/// Read afresh for each use, so that two editors share them.
Registers stored_registers(const Path& file) {
    return std::filesystem::exists(file) ? in_file(to_text(file), [&] { return read_registers(read_file(file)); })
                                         : Registers();
}

void ask_to_go_to(Editor& editor) {
    const Option square{.name = "square", .fallback = to_text(cursor_of(editor.document())), .help = "x,y"};
    ask_options(editor, {"Go to", "Go", {square}, {}, [](Editor& owner, const Options& chosen) {
                             Document& document = owner.document();
                             document.state<SquareCursor>().keyboard.go_to(parse_square(chosen.text("square")),
                                                                           document.map());
                             reveal(owner, document, cursor_of(document));
                         }});
}

void ask_for_wall_number(Editor& editor) {
    const Document& document = editor.document();
    const int current =
        document.state<SquareCursor>().keyboard.wall_number(document.project(), document.where(), document.drawing);
    const Option wall{.name = "wall",
                      .type = OptionType::tile,
                      .fallback = std::max(current, 0),
                      .min = 0,
                      .max = document.tileset().tiles.size() - 1};
    const auto set_number = [](Editor& owner, const Options& chosen) {
        Document& target = owner.document();
        Registers unused;
        target.edit("Change the wall", [&](Project& project) {
            target.state<SquareCursor>().keyboard.set_wall_number(chosen.integer("wall"),
                                                                  {project, target.where(), target.drawing, unused});
        });
    };
    ask_options(editor, {"Wall number",
                         "Set",
                         {wall},
                         {},
                         set_number,
                         "For the wall under the cursor if there is one, and otherwise for the drawing wall."});
}

/// The name that players see, where the kit has one.
void ask_for_map_name(Editor& editor) {
    const Map& map = editor.document().map();
    const bool has_title = find_option(editor.document().project().kit->map_properties, "name") != nullptr;
    const Record values{{"name", has_title ? map.properties["name"].display() : map.name}};
    ask_options(editor, {"Name of the map",
                         "Set",
                         {text_option("name", "")},
                         values,
                         [has_title](Editor& owner, const Options& chosen) {
                             owner.document().edit("Name the map", [&](Project& project) {
                                 Map& named = project.edit_map(owner.document().where().map);
                                 if (has_title) {
                                     named.properties.set("name", chosen.text("name"));
                                 } else if (!trim(chosen.text("name")).empty()) {
                                     named.name = chosen.text("name");
                                 }
                             });
                         }});
}

void ask_for_report(Editor& editor) {
    choose_file(editor, {.title = "Write a text report",
                         .saving = true,
                         .extensions = {".txt"},
                         .suggestion = to_path(editor.document().map().name + "-report.txt"),
                         .on_chosen = [](Editor& owner, const Path& path) {
                             const Map& map = owner.document().map();
                             write_file(path,
                                        as_bytes(map_report(owner.document().project(), map, Rect::of(map.size))));
                             owner.notify("Wrote " + to_text(path.filename()));
                         }});
}

void carry_out(Editor& editor, KeyRequest request) {
    switch (request) {
    case KeyRequest::none:
    case KeyRequest::unknown: break;
    case KeyRequest::go_to: editor.run("square.go-to"); break;
    case KeyRequest::wall_number: editor.later(ask_for_wall_number); break;
    case KeyRequest::scripts: editor.later(edit_square_scripts); break;
    case KeyRequest::help: editor.later(show_keyboard_help); break;
    case KeyRequest::save: editor.run("file.save"); break;
    case KeyRequest::save_as: editor.run("file.save-as"); break;
    case KeyRequest::print: editor.run("square.report"); break;
    case KeyRequest::quit: editor.later(quit); break;
    case KeyRequest::name: editor.later(ask_for_map_name); break;
    case KeyRequest::flags: editor.later(ask_for_map_flags); break;
    case KeyRequest::resize: editor.run("map.resize"); break;
    }
}

void handle_square_key(Editor& editor, Document& document) {
    const CanvasFrame& canvas = editor.state<Canvas>().frame();
    const char key = plain_key(editor.input);
    if (key == 0 || !in_keyboard_mode(editor) || is_playing(editor) || canvas.left.held || canvas.right.held) {
        return;
    }
    // If the key fails, it must not go on to mean something else.
    const std::optional<Shortcut> pressed = std::exchange(editor.input.key, std::nullopt);
    try {
        if (!press_square_key(editor, document, key)) {
            editor.input.key = pressed;
        }
    } catch (const Error& error) {
        editor.notify(error.what(), Notice::Kind::failure);
    }
}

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
    if (is_playing(editor) || !(in_keyboard_mode(editor) || has_square_scripts(editor))) {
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
    canvas.list->AddRect(min - ImVec2(1, 1), max + ImVec2(1, 1), theme::backdrop, 0, 0, 5);
    canvas.list->AddRect(min - ImVec2(1, 1), max + ImVec2(1, 1), colour, 0, 0, 3);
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

void draw_keyboard_status(Editor& editor, Document& document) {
    if (in_keyboard_mode(editor) && !is_playing(editor)) {
        const KeyboardMode& keyboard = document.state<SquareCursor>().keyboard;
        const bool is_asking = !keyboard.prompt().empty();
        ui::label(text("{} {}", icon::keyboard_o,
                       is_asking ? std::string(keyboard.prompt()) : name_of(keyboard.mode()) + " mode, ? for help"),
                  is_asking ? theme::accent : theme::faint_ink);
    }
}

} // namespace

Point cursor_of(const Document& document) {
    return document.state<SquareCursor>().keyboard.cursor(document.map());
}

void show_square(Editor& editor, Document& document, Id map, Point square) {
    document.select_map(map);
    if (document.map().size.contains(square)) {
        document.state<SquareCursor>().keyboard.go_to(square, document.map());
        // A map that has not been shown yet is best left to find its own zoom.
        if (document.camera().zoom > 0) {
            reveal(editor, document, square);
        }
    }
}

bool in_keyboard_mode(const Editor& editor) {
    const Document& document = editor.document();
    return document.state<SquareCursor>().takes_keys.value_or(document.project().kit->keyboard_mode);
}

bool has_square_scripts(const Editor& editor) {
    return !editor.document().project().kit->instructions.empty();
}

char plain_key(const Input& input) {
    // Ctrl with Alt is how some keyboards' AltGr arrives.
    if (!input.key || input.key->modifiers.ctrl != input.key->modifiers.alt) {
        return 0;
    }
    const Record named{{"Up", "8"},        {"Keypad 8", "8"}, {"Left", "4"},    {"Keypad 4", "4"},
                       {"Right", "6"},     {"Keypad 6", "6"}, {"Down", "2"},    {"Keypad 2", "2"},
                       {"Escape", "\x1B"}, {"Tab", "\t"},     {"Return", "\n"}, {"Keypad Enter", "\n"}};
    const Value* key = named.find(shortcut_name({input.key->key}));
    return key ? key->text()[0] : (input.typed.size() == 1 ? input.typed[0] : '\0');
}

bool press_square_key(Editor& editor, Document& document, char key) {
    KeyboardMode& keyboard = document.state<SquareCursor>().keyboard;
    const Path file = editor.settings / "registers.json";
    const Registers before = keyboard.wants_register() ? stored_registers(file) : Registers();
    const Point was_at = cursor_of(document);
    Registers registers = before;
    KeyRequest request = KeyRequest::unknown;
    document.edit("Keyboard edit", [&](Project& project) {
        request = keyboard.press(key, {project, document.where(), document.drawing, registers});
    });
    if (registers != before) {
        write_file(file, write_registers(registers), Durability::precious);
        editor.notify(text("Copied into register {}", key));
    }
    if (cursor_of(document) != was_at) {
        reveal(editor, document, cursor_of(document));
    }
    carry_out(editor, request);
    return request != KeyRequest::unknown;
}

void wall_item(Editor& editor, const Project& project, int wall, float side) {
    const Tileset& walls = kit_tileset(project);
    ui::tile_item(editor, {walls, project.palette(walls.palette), project.target},
                  wall >= 0 && wall < walls.tiles.size() ? Cell::of(wall) : Cell{}, side);
}

void add_keyboard_mode(Editor& editor) {
    const auto toggle = [](Editor& owner) {
        owner.document().state<SquareCursor>().takes_keys = !in_keyboard_mode(owner);
        if (in_keyboard_mode(owner)) {
            owner.show_panel("Square");
        }
    };
    const Condition has_cursor = [](const Editor& owner) {
        return in_keyboard_mode(owner) || has_square_scripts(owner);
    };
    editor.commands.add({.id = "square.keyboard",
                         .label = "Keyboard mode",
                         .menu = "Edit",
                         .order = 800,
                         .shortcuts = {"Ctrl+Shift+K"},
                         .run = toggle,
                         .checked = in_keyboard_mode});
    editor.commands.add({.id = "square.go-to",
                         .label = "Go to a square...",
                         .menu = "Edit",
                         .order = 810,
                         .run = ask_to_go_to,
                         .shown = has_cursor});
    editor.commands.add({.id = "square.scripts",
                         .label = "Scripts of the square...",
                         .menu = "Map",
                         .order = 600,
                         .run = edit_square_scripts,
                         .shown = has_square_scripts});
    editor.commands.add(
        {.id = "square.report", .label = "Text report...", .menu = "File", .order = 390, .run = ask_for_report});
    editor.commands.add({.id = "square.help",
                         .label = "Keys of keyboard mode...",
                         .menu = "Help",
                         .order = 25,
                         .run = show_keyboard_help,
                         .needs_document = false});
    editor.key_handlers.insert(editor.key_handlers.begin(), handle_square_key);
    editor.add_overlay({700, draw_cursor});
    editor.add_status_item({60, draw_keyboard_status});
    editor.add_tool({.id = "tool.square",
                     .label = "Square",
                     .icon = icon::crosshairs,
                     .order = 700,
                     .help = "Click to put the cursor on a square; double-click to edit its scripts",
                     .update = update_square_tool,
                     .shown = has_cursor});
}

} // namespace plonk::editor
