#include "editor/areas.hpp"

namespace plonk::editor {

void add_file_commands(Editor& editor);
void add_autosave(Editor& editor);
void add_edit_commands(Editor& editor);
void add_view_commands(Editor& editor);
void add_map_commands(Editor& editor);
void add_layer_commands(Editor& editor);
void add_map_panel(Editor& editor);
void add_layers_panel(Editor& editor);
void add_kits(Editor& editor);
void add_squares(Editor& editor);
void add_exports(Editor& editor);
void add_amiga_commands(Editor& editor);
void add_copper_panel(Editor& editor);
void add_help_commands(Editor& editor);
void add_grab_commands(Editor& editor);
void add_picture_link(Editor& editor);
void add_workshop(Editor& editor);
void add_toolbox(Editor& editor);
void add_terrain_panel(Editor& editor);
void add_render_commands(Editor& editor);

void add_all_areas(Editor& editor) {
    add_file_commands(editor);
    add_autosave(editor);
    add_edit_commands(editor);
    add_view_commands(editor);
    add_map_commands(editor);
    add_layer_commands(editor);
    add_map_panel(editor);
    add_layers_panel(editor);
    add_kits(editor);
    add_squares(editor);
    add_exports(editor);
    add_amiga_commands(editor);
    add_copper_panel(editor);
    add_help_commands(editor);
    add_grab_commands(editor);
    add_picture_link(editor);
    add_workshop(editor);
    add_toolbox(editor);
    add_terrain_panel(editor);
    add_render_commands(editor);
}

} // namespace plonk::editor
