#include "editor/ui/marks.hpp"

#include "editor/platform/imgui_adapter.hpp"

namespace plonk::editor::ui {

void collect_marks(Record* marks) {
    ImGui::GetIO().UserData = marks;
}

void mark(std::string_view name) {
    if (ImGui::IsItemVisible()) {
        mark(name, ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
    }
}

void mark(std::string_view name, ImVec2 min, ImVec2 max) {
    if (ImGui::GetIO().UserData) {
        const double scale = ui_scale();
        note(name.starts_with("##") ? name.substr(2) : name.substr(0, name.find("##")),
             Array{min.x * scale, min.y * scale, (max.x - min.x) * scale, (max.y - min.y) * scale});
    }
}

void note(std::string_view name, Value value) {
    if (auto* marks = static_cast<Record*>(ImGui::GetIO().UserData)) {
        marks->set(name, std::move(value));
    }
}

} // namespace plonk::editor::ui
