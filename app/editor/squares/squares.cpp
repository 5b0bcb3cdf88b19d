#include "editor/squares/squares.hpp"

#include "editor/canvas/canvas.hpp"
#include "rules/kit_lookup.hpp"

namespace plonk::editor {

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

bool has_square_cursor(const Editor& editor) {
    return in_keyboard_mode(editor) || has_square_scripts(editor);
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

void wall_item(Editor& editor, const Project& project, int wall, float side) {
    const Tileset& walls = kit_tileset(project);
    ui::tile_item(editor, {walls, project.palette(walls.palette), project.target},
                  wall >= 0 && wall < walls.tiles.size() ? Cell::of(wall) : Cell{}, side);
}

void add_cursor_overlay(Editor& editor);
void add_keyboard_mode(Editor& editor);
void add_play_mode(Editor& editor);
void add_sheet_command(Editor& editor);
void add_square_panel(Editor& editor);
void add_table_panels(Editor& editor);
void add_tile_tables(Editor& editor);

void add_squares(Editor& editor) {
    add_keyboard_mode(editor);
    add_cursor_overlay(editor);
    add_play_mode(editor);
    add_sheet_command(editor);
    add_square_panel(editor);
    add_table_panels(editor);
    add_tile_tables(editor);
}

} // namespace plonk::editor
