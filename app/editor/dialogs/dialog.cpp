#include "editor/dialogs/dialog.hpp"

#include "editor/editor.hpp"
#include "editor/ui/widgets.hpp"

#include <algorithm>

namespace plonk::editor {
namespace {

float footer_button_width(const std::string& name) {
    return name.empty() ? 0 : std::max(88.0F, ImGui::CalcTextSize(name.c_str()).x + 28);
}

} // namespace

Dialog::Answer Dialog::footer(Editor& editor, const Footer& buttons) {
    const float top = ImGui::GetCursorPosY();
    if (const std::string& message = buttons.problem.empty() ? failure_ : buttons.problem; !message.empty()) {
        ui::paragraph(message, theme::danger);
        ui::note("problem", message);
    }
    ImGui::Dummy({0, 2});
    float width = -ImGui::GetStyle().ItemSpacing.x;
    for (const std::string& name : {buttons.other, buttons.dismiss, buttons.action}) {
        width += name.empty() ? 0 : footer_button_width(name) + ImGui::GetStyle().ItemSpacing.x;
    }
    ui::align_right(width);
    const bool has_keys =
        editor.dialogs.back().get() == this && !is_popup_open(static_cast<int>(editor.dialogs.size()));
    const auto pressed = [&](const std::string& name, auto draw_button) {
        const bool clicked = !name.empty() && draw_button(name, footer_button_width(name));
        if (!name.empty()) {
            ImGui::SameLine();
        }
        return clicked;
    };
    Answer answer = pressed(buttons.other, ui::button) ? Answer::other : Answer::none;
    if (pressed(buttons.dismiss, ui::button) || (has_keys && editor.input.take("Escape"))) {
        close();
        cancelled(editor);
    }
    {
        const ui::EnabledIf enabled(buttons.problem.empty());
        // Return ends a one-line field, but leaves a text area active.
        const bool takes_return = has_keys && buttons.problem.empty() && !buttons.action.empty() && !is_widget_active();
        if (pressed(buttons.action, ui::primary_button) || (takes_return && editor.input.take("Return"))) {
            answer = Answer::action;
        }
    }
    ImGui::NewLine();
    footer_height_ = ImGui::GetCursorPosY() - top;
    if (answer != Answer::none) {
        failure_.clear();
    }
    return answer;
}

bool Dialog::confirmed(Editor& editor, std::string action, std::string problem) {
    return footer(editor, {std::move(action), std::move(problem)}) == Answer::action;
}

} // namespace plonk::editor
