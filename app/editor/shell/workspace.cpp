// Tiles the window into the canvas and four docks, with splitters between them.
#include "editor/canvas/canvas.hpp"
#include "editor/shell/shell.hpp"
#include "editor/ui/widgets.hpp"

#include <algorithm>
#include <cmath>

namespace plonk::editor {
namespace {

constexpr float gap = 4;
constexpr float bar_height = 32;
constexpr ImGuiWindowFlags fixed = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

struct Box {
    ImVec2 min;
    ImVec2 max;

    ImVec2 size() const { return max - min; }
};

enum class Side { right, bottom };

/// Cuts a part off one side of `box`, as large as the user last dragged its splitter.
Box split_off(Editor& editor, Box& box, Side side, const char* name, float usual) {
    constexpr float smallest = 120;
    const bool is_right = side == Side::right;
    const float room = is_right ? box.size().x : box.size().y;
    const auto fitted = [&](double wanted) {
        return std::floor(
            std::max(std::min(static_cast<float>(wanted), room - 1.5F * smallest), std::min(smallest, room / 2)));
    };
    const float extent = fitted(editor.preferences.number(name, usual));
    Box part = box;
    (is_right ? part.min.x : part.min.y) = (is_right ? box.max.x : box.max.y) - extent;
    (is_right ? box.max.x : box.max.y) -= extent + gap;
    const Box grip = is_right ? Box{{box.max.x, box.min.y}, {part.min.x, box.max.y}}
                              : Box{{box.min.x, box.max.y}, {box.max.x, part.min.y}};
    ImGui::SetCursorScreenPos(grip.min);
    ImGui::InvisibleButton(name, {std::max(grip.size().x, 1.0F), std::max(grip.size().y, 1.0F)});
    ui::mark(name);
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
        ImGui::SetMouseCursor(is_right ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
        ImGui::GetWindowDrawList()->AddRectFilled(grip.min, grip.max, theme::faded(theme::accent, 120), 2);
    }
    if (ImGui::IsItemActive()) {
        const ImVec2 reach = part.max - ImGui::GetMousePos();
        editor.preferences.set(name, static_cast<int>(fitted((is_right ? reach.x : reach.y) - gap / 2)));
    }
    return part;
}

void draw_in_box(Editor& editor, const char* id, Box box, ImU32 background, const std::function<void()>& draw) {
    ImGui::SetCursorScreenPos(box.min);
    ImGui::PushStyleColor(ImGuiCol_ChildBg, background);
    ImGui::PushStyleVar(ImGuiStyleVar_ChildRounding, 5);
    begin_child(id, {std::max(box.size().x, 1.0F), std::max(box.size().y, 1.0F)}, false, fixed);
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
    draw_guarded(editor, draw);
    ImGui::EndChild();
}

void draw_dock(Editor& editor, Document& document, Dock dock) {
    std::vector<const Panel*> panels;
    for (const Panel& panel : editor.panels) {
        if (panel.dock == dock && (!panel.shown || panel.shown(editor))) {
            panels.push_back(&panel);
        }
    }
    if (panels.empty()) {
        return;
    }
    const auto chosen =
        std::ranges::find(panels, editor.preferences[front_panel_preference(dock)].display(), &Panel::title);
    const Panel* front = chosen == panels.end() ? panels[0] : *chosen;
    ImGui::SetCursorPos({2, 1});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (const Panel* panel : panels) {
        if (panel != panels[0]) {
            ui::flow(ui::tab_width(panel->title));
        }
        if (ui::tab(panel->title, panel == front)) {
            editor.show_panel(panel->title);
        }
    }
    ImGui::PopStyleVar();
    begin_child(front->title.c_str(), {}, true);
    ui::mark("panel:" + front->title, ImGui::GetWindowPos(), ImGui::GetWindowPos() + ImGui::GetWindowSize());
    draw_guarded(editor, [&] { front->draw(editor, document); });
    ImGui::EndChild();
}

} // namespace

void draw_workspace(Editor& editor, Document& document) {
    Box centre{ImGui::GetWindowPos() + ImVec2(gap, 0), ImGui::GetWindowPos() + ImGui::GetWindowSize() - ImVec2(gap, 0)};
    const ImVec2 whole = centre.size();
    Box right = split_off(editor, centre, Side::right, "layout.side", std::max(304.0F, whole.x * 0.2F));
    const Box right_bottom = split_off(editor, right, Side::bottom, "layout.side-bottom", whole.y * 0.52F);
    Box bottom = split_off(editor, centre, Side::bottom, "layout.bottom", whole.y * 0.29F);
    const Box bottom_right =
        split_off(editor, bottom, Side::right, "layout.bottom-side", std::max(300.0F, whole.x * 0.22F));

    const Box toolbar{centre.min, {centre.min.x + toolbar_width(editor, centre.size().y), centre.max.y}};
    centre.min.x = toolbar.max.x + gap;
    const Box bars{centre.min, {centre.max.x, centre.min.y + 2 * bar_height}};
    centre.min.y = bars.max.y + gap;

    draw_in_box(editor, "toolbar", toolbar, theme::panel, [&] { draw_toolbar(editor); });
    draw_in_box(editor, "bars", bars, theme::panel, [&] {
        ImGui::SetCursorPos({4, 2});
        draw_map_bar(editor, document);
        ImGui::SetCursorPos({0, bar_height + 1});
        draw_tool_options(editor, document);
    });
    const auto dock = [&](const char* id, Box box, Dock which) {
        draw_in_box(editor, id, box, theme::panel, [&] { draw_dock(editor, document, which); });
    };
    dock("right top", right, Dock::right_top);
    dock("right bottom", right_bottom, Dock::right_bottom);
    dock("bottom left", bottom, Dock::bottom_left);
    dock("bottom right", bottom_right, Dock::bottom_right);
    draw_in_box(editor, "canvas", centre, 0, [&] { editor.state<Canvas>().draw(editor, document); });
}

} // namespace plonk::editor
