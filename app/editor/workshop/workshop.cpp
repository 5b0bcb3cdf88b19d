// The workshop: the tileset browser, and the editors of tiles, masks and palettes.
#include "editor/editor.hpp"

namespace plonk::editor {

void add_tileset_browser(Editor& editor);
void add_tile_commands(Editor& editor);
void add_use_highlight(Editor& editor);
void add_tile_editor(Editor& editor);
void add_mask_editor(Editor& editor);
void add_tile_details(Editor& editor);
void add_palette_panel(Editor& editor);
void add_cycles_panel(Editor& editor);
void add_palette_commands(Editor& editor);

void add_workshop(Editor& editor) {
    add_tileset_browser(editor);
    add_tile_commands(editor);
    add_use_highlight(editor);
    add_tile_editor(editor);
    add_mask_editor(editor);
    add_tile_details(editor);
    add_palette_panel(editor);
    add_cycles_panel(editor);
    add_palette_commands(editor);
}

} // namespace plonk::editor
