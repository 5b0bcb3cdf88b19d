// Shows the open dialogs, and the notices in the corner.
#include "editor/platform/window.hpp"
#include "editor/shell/shell.hpp"
#include "editor/ui/widgets.hpp"

#include <algorithm>

namespace plonk::editor {
namespace {

void place_dialog(const Dialog::Look& look) {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const ImVec2 largest = screen - ImVec2(24, 24);
    const float width = std::min(look.size.x, largest.x);
    const float height = std::min(look.size.y, largest.y);
    ImGui::SetNextWindowSizeConstraints({width, height}, {width, height > 0 ? height : largest.y});
    if (look.beside_canvas) {
        ImGui::SetNextWindowPos({screen.x - 8, std::min(34.0F, screen.y - largest.y)}, ImGuiCond_Always, {1, 0});
    } else {
        ImGui::SetNextWindowPos(screen * 0.5F, ImGuiCond_Always, {0.5F, 0.5F});
    }
}

void draw_dialog_stack(Editor& editor, std::size_t level) {
    if (level == editor.dialogs.size()) {
        return;
    }
    Dialog& dialog = *editor.dialogs[level];
    const std::string id = text("{} {}##dialog", dialog.look().title, level);
    if (!ImGui::IsPopupOpen(id.c_str())) {
        ImGui::OpenPopup(id.c_str());
    }
    place_dialog(dialog.look());
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {16, 12});
    const bool open =
        ImGui::BeginPopupModal(id.c_str(), nullptr,
                               ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoResize |
                                   (dialog.look().size.y > 0 ? 0 : ImGuiWindowFlags_AlwaysAutoResize));
    ImGui::PopStyleVar();
    if (!open) {
        return;
    }
    ui::note("dialog", dialog.look().title);
    ui::heading(dialog.look().title);
    try {
        draw_unwinding([&] { dialog.draw(editor); });
    } catch (const std::exception& error) {
        dialog.set_failure(failure_text(error));
        // The fault may have come before the dialog's own buttons were drawn.
        if (editor.input.take("Escape")) {
            dialog.close();
            dialog.cancelled(editor);
        }
    }
    draw_dialog_stack(editor, level + 1);
    ImGui::EndPopup();
}

double notice_life(const Notice& notice) {
    return (notice.kind == Notice::Kind::news ? 3 : 8) + static_cast<double>(notice.message.size()) / 20;
}

} // namespace

void draw_dialogs(Editor& editor) {
    const bool dims = !editor.dialogs.empty() && !editor.dialogs.back()->look().beside_canvas;
    ImGui::GetStyle().Colors[ImGuiCol_ModalWindowDimBg].w = dims ? 0.6F : 0;
    draw_dialog_stack(editor, 0);
}

void draw_notices(Editor& editor) {
    constexpr float widest = 420;
    constexpr std::size_t most_shown = 5;
    const ImVec2 padding{12, 8};
    const double now = seconds_now();
    std::erase_if(editor.notices, [&](const Notice& notice) { return now >= notice.shown_at + notice_life(notice); });
    // Drawn, not laid out as a window, so that they never take a click that was meant for the map.
    ImDrawList& list = *ImGui::GetForegroundDrawList();
    float bottom = ImGui::GetIO().DisplaySize.y - 36;
    std::string all;
    for (const Notice& notice : std::span(editor.notices).last(std::min(most_shown, editor.notices.size()))) {
        const ImVec2 size = ImGui::CalcTextSize(notice.message.c_str(), nullptr, false, widest) + padding * 2;
        const ImVec2 corner{ImGui::GetIO().DisplaySize.x - size.x - 14, bottom - size.y};
        const ImU32 colour =
            std::array{theme::good, theme::warning, theme::danger}[static_cast<std::size_t>(notice.kind)];
        list.AddRectFilled(corner, corner + size, theme::raised, 6);
        list.AddRect(corner, corner + size, colour, 6);
        list.AddText(ImGui::GetFont(), ImGui::GetFontSize(), corner + padding, theme::ink, notice.message.c_str(),
                     nullptr, widest);
        bottom = corner.y - 6;
        all += notice.message + "\n";
        editor.redraw_in(notice.shown_at + notice_life(notice) - now);
    }
    ui::note("notices", all);
}

} // namespace plonk::editor
