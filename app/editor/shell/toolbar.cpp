// The tools beside the canvas, and the two bars above it.
#include "editor/shell/shell.hpp"
#include "editor/ui/command_widgets.hpp"
#include "editor/ui/widgets.hpp"

#include <algorithm>

namespace plonk::editor {
namespace {

constexpr float tool_side = 30;
constexpr float tool_margin = 4;
constexpr float group_gap = 7;

/// Where each shown tool goes, with the groups apart.
std::vector<std::pair<const CanvasTool*, ImVec2>> place_tools(const Editor& editor, int columns) {
    std::vector<std::pair<const CanvasTool*, ImVec2>> places;
    float top = tool_margin;
    int column = 0;
    for (const CanvasTool& tool : editor.tools) {
        if (tool.shown && !tool.shown(editor)) {
            continue;
        }
        const bool starts_group = !places.empty() && places.back().first->order / 100 != tool.order / 100;
        if (starts_group || column == columns) {
            top += tool_side + (starts_group ? group_gap : 0);
            column = 0;
        }
        places.emplace_back(&tool, ImVec2(tool_margin + static_cast<float>(column++) * tool_side, top));
    }
    return places;
}

int tool_columns(const Editor& editor, float height) {
    constexpr int most = 4;
    int columns = 1;
    for (auto places = place_tools(editor, 1);
         columns < most && !places.empty() && places.back().second.y + tool_side > height;) {
        places = place_tools(editor, ++columns);
    }
    return columns;
}

} // namespace

float toolbar_width(const Editor& editor, float height) {
    return static_cast<float>(tool_columns(editor, height)) * tool_side + 2 * tool_margin;
}

void draw_toolbar(Editor& editor) {
    int group = -1;
    for (const auto& [tool, place] : place_tools(editor, tool_columns(editor, ImGui::GetWindowHeight()))) {
        ImGui::SetCursorPos(place);
        ImDrawList& list = *ImGui::GetWindowDrawList();
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        if (const int last = std::exchange(group, tool->order / 100); last >= 0 && last != group) {
            list.AddLine(corner + ImVec2(3, -4), corner + ImVec2(ImGui::GetWindowWidth() - 2 * tool_margin - 3, -4),
                         theme::raised);
        }
        ui::command_icon(editor, tool->id, tool->icon, tool_side);
        if (tool->draw_icon) {
            tool->draw_icon(list, corner + ImVec2(tool_side, tool_side) * 0.5F,
                            tool == editor.tool() ? theme::accent : theme::faded(theme::ink, 215));
        }
    }
}

void draw_map_bar(Editor& editor, Document& document) {
    constexpr std::array<std::pair<const char*, const char*>, 7> view_buttons{{{"view.grid", icon::th},
                                                                               {"view.guides", icon::desktop},
                                                                               {"view.masks", icon::adjust},
                                                                               {"view.play", icon::play},
                                                                               {"view.zoom-out", icon::search_minus},
                                                                               {"view.zoom-in", icon::search_plus},
                                                                               {"view.fit", icon::expand}}};
    const float buttons_width = view_buttons.size() * (ImGui::GetFrameHeight() + 2) + 6;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {2, 0});
    begin_child("maps", {-buttons_width, ImGui::GetFrameHeight() + 4}, false,
                ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_HorizontalScrollbar);
    if (ImGui::IsWindowHovered()) {
        ImGui::SetScrollX(ImGui::GetScrollX() - 48 * ImGui::GetIO().MouseWheel);
    }
    for (const Map& map : document.project().maps) {
        ImGui::PushID(map.id);
        const bool is_current = map.id == document.where().map;
        // Scripts know maps by their numbers.
        const bool is_numbered = !document.project().kit->instructions.empty();
        if (ui::tab(is_numbered ? text("{} {}", index_of_id(document.project().maps, map.id), map.name) : map.name,
                    is_current)) {
            document.select_map(map.id);
        }
        ImGui::PopID();
        if (is_current &&
            std::exchange(*ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("shown")), map.id) != map.id) {
            ImGui::SetScrollHereX();
        }
        ImGui::SameLine();
    }
    ui::command_icon(editor, "map.new", icon::plus);
    ImGui::EndChild();
    for (const auto& [id, glyph] : view_buttons) {
        ImGui::SameLine();
        ui::command_icon(editor, id, glyph);
    }
    ImGui::PopStyleVar();
}

void draw_tool_options(Editor& editor, Document& document) {
    const CanvasTool* tool = editor.tool();
    if (!tool) {
        return;
    }
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::GetWindowDrawList()->AddLine(corner - ImVec2(0, 2), corner + ImVec2(ImGui::GetWindowWidth(), -2),
                                        theme::backdrop);
    ImGui::SetCursorScreenPos(corner + ImVec2(12, 2));
    ui::heading(tool->label);
    ui::tooltip(tool->help);
    if (tool->options) {
        ImGui::SameLine(0, 8);
        ImGui::Dummy({0, 0});
        tool->options(editor, document);
    }
    ImGui::SameLine(0, 16);
    if (const float room = ImGui::GetContentRegionAvail().x - 8; room > 80) {
        ui::label(ui::elided(tool->help, room), theme::faint_ink);
        ui::tooltip(tool->help);
    }
}

} // namespace plonk::editor
