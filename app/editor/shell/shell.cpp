#include "editor/shell/shell.hpp"

#include "editor/ui/widgets.hpp"

namespace plonk::editor {
namespace {

constexpr float status_bar_height = 26;

/// Function keys and Ctrl combinations mean nothing to a text field, apart from those for editing its text.
bool passes_text_field(Shortcut key) {
    const std::string name = shortcut_name({key.key});
    const bool is_function_key = name.size() > 1 && name[0] == 'F' && name[1] >= '1' && name[1] <= '9';
    return is_function_key || (key.modifiers.ctrl && name.size() == 1 && name.find_first_of("ACVXYZ") != 0);
}

void dispatch_key(Editor& editor, bool typing) {
    const std::optional<Shortcut>& key = editor.input.key;
    if (key && is_popup_open(static_cast<int>(editor.dialogs.size()))) {
        if (editor.input.take("Escape")) {
            close_popups(static_cast<int>(editor.dialogs.size()));
        }
        return;
    }
    if (!key || !editor.dialogs.empty() || (typing && !passes_text_field(*key))) {
        return;
    }
    if (typing) {
        release_widget();
    } else if (editor.has_document()) {
        for (const DocumentView& handler : editor.key_handlers) {
            draw_guarded(editor, [&] { key ? handler(editor, editor.document()) : void(); });
        }
    }
    if (const std::optional<Command> command = key ? editor.commands.for_key(*key, editor) : std::nullopt) {
        editor.run(*command);
    }
}

void draw_status_bar(Editor& editor, Document& document) {
    constexpr int first_on_the_right = 100;
    constexpr float gap = 18;
    ImGuiStorage& kept = *ImGui::GetStateStorage();
    const ImGuiID right_width = ImGui::GetID("right width");
    std::optional<float> right_start;
    ImGui::SetCursorPos({12 - gap, 5});
    ImGui::Dummy({0, 0});
    for (const StatusItem& item : editor.status_items) {
        const float end = ImGui::GetItemRectMax().x;
        ImGui::SameLine(0, gap);
        if (item.order >= first_on_the_right && !right_start) {
            ui::align_right(kept.GetFloat(right_width) + 12);
            right_start = ImGui::GetCursorScreenPos().x;
        }
        ImGui::BeginGroup();
        item.draw(editor, document);
        ImGui::EndGroup();
        if (ImGui::GetItemRectSize().x < 1) {
            ImGui::SetCursorScreenPos({end, ImGui::GetItemRectMin().y});
            ImGui::Dummy({0, 0});
        }
    }
    kept.SetFloat(right_width, ImGui::GetItemRectMax().x - right_start.value_or(0));
}

} // namespace

void draw_guarded(Editor& editor, const std::function<void()>& draw) {
    try {
        draw_unwinding(draw);
    } catch (const std::exception& error) {
        editor.notify(failure_text(error), Notice::Kind::failure);
    }
}

void draw_shell(Editor& editor) {
    const bool typing = ImGui::GetIO().WantTextInput;
    if (typing && editor.has_document() && editor.dialogs.empty() && editor.input.key == parse_shortcut("Escape")) {
        editor.document().cancel();
    }
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {7, 7});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
    ImGui::Begin("Plonk", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_MenuBar |
                     ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoBringToFrontOnFocus |
                     ImGuiWindowFlags_NoScrollWithMouse);
    ImGui::PopStyleVar(4);
    draw_menu_bar(editor);
    if (editor.has_document()) {
        begin_child("workspace", {0, -status_bar_height}, false,
                    ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
        draw_workspace(editor, editor.document());
        ImGui::EndChild();
        ImGui::SetCursorPosY(ImGui::GetWindowHeight() - status_bar_height);
        begin_child("status", {}, false, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
        draw_guarded(editor, [&] { draw_status_bar(editor, editor.document()); });
        ImGui::EndChild();
    } else {
        draw_start_screen(editor);
    }
    draw_notices(editor);
    draw_dialogs(editor);
    dispatch_key(editor, typing);
    ImGui::End();
}

} // namespace plonk::editor
