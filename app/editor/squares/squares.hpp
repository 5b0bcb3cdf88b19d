// What the parts of this area share: the cursor, and the dialogs that keys and panels open.
#pragma once

#include "edit/keyboard_mode.hpp"
#include "editor/editor.hpp"
#include "editor/ui/pictures.hpp"

namespace plonk::editor {

/// Each document has one: document.state<SquareCursor>().
struct SquareCursor {
    KeyboardMode keyboard;
    std::optional<bool> takes_keys; ///< As the user chose; until then, as the kit says.
};

Point cursor_of(const Document& document);
/// Makes the map the current one, and brings the square into view.
void show_square(Editor& editor, Document& document, Id map, Point square);

bool in_keyboard_mode(const Editor& editor);
bool has_square_scripts(const Editor& editor);
/// In either case.
bool has_square_cursor(const Editor& editor);
bool is_playing(const Editor& editor);

/// The key that was just pressed as keyboard mode names it, or 0: arrows and the keypad give 8, 4, 6 and 2.
char plain_key(const Input& input);

/// The tile of the kit's tileset, or an empty frame if there is no such tile.
void wall_item(Editor& editor, const Project& project, int wall, float side);

void edit_square_scripts(Editor& editor);
void ask_for_map_flags(Editor& editor);
void show_keyboard_help(Editor& editor);

} // namespace plonk::editor
