#include "editor/ui/command_widgets.hpp"

#include "editor/editor.hpp"
#include "editor/ui/widgets.hpp"

namespace plonk::editor::ui {

void command_icon(Editor& editor, std::string_view id, const char* glyph, float side) {
    const Command& command = editor.commands.named(id);
    const EnabledIf enabled(is_enabled(command, editor));
    if (icon_button(glyph, editor.commands.label_with_key(command), is_checked(command, editor), side)) {
        editor.run(id);
    }
    mark(id);
}

void command_button(Editor& editor, std::string_view id, const std::string& name, float width) {
    const Command& command = editor.commands.named(id);
    const EnabledIf enabled(is_enabled(command, editor));
    if (button(name.empty() ? command.label : name, width)) {
        editor.run(id);
    }
    tooltip(editor.commands.key_of(command).empty() ? "" : editor.commands.label_with_key(command));
}

void command_menu_item(Editor& editor, std::string_view id) {
    command_menu_item(editor, editor.commands.named(id));
}

void command_menu_item(Editor& editor, const Command& command) {
    if (menu_item(command.label + "##" + command.id, editor.commands.key_of(command), is_checked(command, editor),
                  is_enabled(command, editor))) {
        editor.run(command);
    }
}

} // namespace plonk::editor::ui
