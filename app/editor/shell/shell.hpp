// The parts of the window that hold everything else.
#pragma once

#include "editor/editor.hpp"

namespace plonk::editor {

/// All of one frame.
void draw_shell(Editor& editor);

void draw_menu_bar(Editor& editor);
/// The popup of that id, if it is open, with the items of a menu such as "Tiles/Palette".
void draw_menu_popup(Editor& editor, const char* id, const std::string& menu);
void draw_start_screen(Editor& editor);
void draw_workspace(Editor& editor, Document& document);
void draw_toolbar(Editor& editor);
float toolbar_width(const Editor& editor, float height);
void draw_map_bar(Editor& editor, Document& document);
void draw_tool_options(Editor& editor, Document& document);
void draw_dialogs(Editor& editor);
void draw_notices(Editor& editor);

/// Runs `draw` in the current window, and turns an exception into a notice.
void draw_guarded(Editor& editor, const std::function<void()>& draw);

} // namespace plonk::editor
