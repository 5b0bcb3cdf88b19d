// Keyboard mode in the window: its keys, its cursor, and the registers that outlast a run.
#include "base/text.hpp"
#include "editor/canvas/canvas.hpp"
#include "editor/commands/files.hpp"
#include "editor/dialogs/file_browser.hpp"
#include "editor/dialogs/prompts.hpp"
#include "editor/squares/squares.hpp"
#include "editor/ui/widgets.hpp"
#include "script/report.hpp"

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

/// As one undo step. False if the key means nothing in keyboard mode.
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

void add_keyboard_mode(Editor& editor) {
    const auto toggle = [](Editor& owner) {
        owner.document().state<SquareCursor>().takes_keys = !in_keyboard_mode(owner);
        if (in_keyboard_mode(owner)) {
            owner.show_panel("Square");
        }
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
                         .shown = has_square_cursor});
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
    editor.add_status_item({60, draw_keyboard_status});
}

} // namespace plonk::editor
