// The menus, read from the command table, and a tab for each open project.
#include "editor/commands/files.hpp"
#include "editor/shell/shell.hpp"
#include "editor/ui/command_widgets.hpp"
#include "editor/ui/widgets.hpp"

#include <set>

namespace plonk::editor {
namespace {

constexpr std::array menu_names{"File",  "Edit",    "Select",   "View",   "Map",
                                "Tiles", "Palette", "Generate", "Export", "Help"};

bool begin_menu(const std::string& name) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ui::mark("menu:" + name, corner, corner + ImGui::CalcTextSize(name.c_str()));
    return ImGui::BeginMenu(name.c_str());
}

void draw_menu(Editor& editor, const std::vector<Command>& commands, const std::string& path) {
    std::set<std::string> submenus;
    std::optional<int> group;
    for (const Command& command : commands) {
        const bool is_deeper = command.menu.starts_with(path + "/");
        const std::string submenu = is_deeper ? command.menu.substr(path.size() + 1) : "";
        if (is_deeper ? !submenus.insert(submenu).second : command.menu != path) {
            continue;
        }
        if (std::exchange(group, command.order / 100).value_or(command.order / 100) != command.order / 100) {
            ImGui::Separator();
        }
        if (!is_deeper) {
            ui::command_menu_item(editor, command);
        } else if (begin_menu(submenu)) {
            draw_menu(editor, commands, command.menu);
            ImGui::EndMenu();
        }
    }
}

void draw_project_tab(Editor& editor, Document& document, float widest) {
    const bool is_current = &document == &editor.document();
    const std::string name = ui::elided(document.name(), widest);
    ImGui::PushID(&document);
    ImGui::PushStyleColor(ImGuiCol_Button, is_current ? theme::raised : 0);
    ImGui::PushStyleColor(ImGuiCol_Text, is_current ? theme::ink : theme::faint_ink);
    if (ImGui::Button((name + (document.modified() ? " \u2022" : "") + "###tab").c_str())) {
        editor.later([&document](Editor& owner) { owner.select_document(document); });
    }
    ui::mark("project:" + document.name());
    ImGui::PopStyleColor(2);
    ui::tooltip(to_text(document.file.path));
    const bool middle_clicked = ImGui::IsItemClicked(ImGuiMouseButton_Middle);
    ImGui::SameLine(0, 0);
    if (middle_clicked || (is_current && ui::icon_button(icon::times, "Close project"))) {
        editor.later([&document](Editor& owner) { close_document(owner, document); });
    }
    ImGui::SameLine(0, 6);
    ImGui::PopID();
}

} // namespace

void draw_menu_popup(Editor& editor, const char* id, const std::string& menu) {
    if (ImGui::BeginPopup(id)) {
        draw_menu(editor, editor.commands.listed(editor), menu);
        ImGui::EndPopup();
    }
}

void draw_menu_bar(Editor& editor) {
    // The padding that made the bar's height also centres its text.
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {7, 7});
    const bool is_shown = ImGui::BeginMenuBar();
    ImGui::PopStyleVar();
    if (!is_shown) {
        return;
    }
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {14, 6});
    ImGui::SetCursorPosX(6);
    for (const char* name : menu_names) {
        if (begin_menu(name)) {
            draw_menu(editor, editor.commands.listed(editor), name);
            ImGui::EndMenu();
        }
    }
    ImGui::PopStyleVar();
    ImGui::Dummy({20 - ImGui::GetStyle().ItemSpacing.x, 0});
    const float share = ImGui::GetContentRegionAvail().x / static_cast<float>(editor.documents().size() + 1);
    for (const auto& document : editor.documents()) {
        ImGui::SetCursorPosY(3);
        draw_project_tab(editor, *document, std::max(24.0F, share - 24));
    }
    ImGui::EndMenuBar();
}

} // namespace plonk::editor
