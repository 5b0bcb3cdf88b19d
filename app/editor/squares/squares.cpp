#include "editor/squares/squares.hpp"

namespace plonk::editor {

void add_keyboard_mode(Editor& editor);
void add_play_mode(Editor& editor);
void add_sheet_command(Editor& editor);
void add_square_panel(Editor& editor);
void add_table_panels(Editor& editor);
void add_tile_tables(Editor& editor);

void add_squares(Editor& editor) {
    add_keyboard_mode(editor);
    add_play_mode(editor);
    add_sheet_command(editor);
    add_square_panel(editor);
    add_table_panels(editor);
    add_tile_tables(editor);
}

} // namespace plonk::editor
