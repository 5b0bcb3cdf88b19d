// Buttons and menu items for rows of the command table.
#pragma once

#include <string>
#include <string_view>

namespace plonk::editor {
class Editor;
struct Command;
} // namespace plonk::editor

namespace plonk::editor::ui {

/// Lit while the command is checked. Its tooltip names the shortcut, and it is marked under the command's id.
void command_icon(Editor& editor, std::string_view id, const char* glyph, float side = 0);
/// With the command's label, unless another is given.
void command_button(Editor& editor, std::string_view id, const std::string& name = {}, float width = 0);
void command_menu_item(Editor& editor, std::string_view id);
void command_menu_item(Editor& editor, const Command& command);

} // namespace plonk::editor::ui
