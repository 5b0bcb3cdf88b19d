#include "editor/ui/widgets.hpp"

#include "base/text.hpp"

#include <imgui_stdlib.h>

#include <algorithm>
#include <cmath>

namespace plonk::editor::ui {
namespace {

constexpr float tab_padding = 7;

float text_width(std::string_view characters) {
    return ImGui::CalcTextSize(characters.data(), characters.data() + characters.size()).x;
}

void draw_text(ImVec2 at, ImU32 colour, std::string_view characters) {
    ImGui::GetWindowDrawList()->AddText({std::floor(at.x), std::floor(at.y)}, ImGui::GetColorU32(colour),
                                        characters.data(), characters.data() + characters.size());
}

void draw_centred(ImU32 colour, std::string_view characters) {
    const ImVec2 spare = ImGui::GetItemRectSize() - ImVec2(text_width(characters), ImGui::GetFontSize());
    draw_text(ImGui::GetItemRectMin() + spare * 0.5F, colour, characters);
}

float right_edge() {
    return ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
}

} // namespace

void label(std::string_view characters, ImU32 colour) {
    ImGui::PushStyleColor(ImGuiCol_Text, colour);
    ImGui::TextUnformatted(characters.empty() ? "" : characters.data(),
                           characters.empty() ? nullptr : characters.data() + characters.size());
    ImGui::PopStyleColor();
}

void paragraph(std::string_view characters, ImU32 colour) {
    ImGui::PushTextWrapPos(0);
    label(characters, colour);
    ImGui::PopTextWrapPos();
}

void hint(std::string_view characters) {
    paragraph(characters, theme::faint_ink);
}

void heading(std::string_view characters) {
    const UseFont bold(Font::bold);
    ImGui::AlignTextToFramePadding();
    label(characters);
}

void tooltip(std::string_view characters) {
    if (characters.empty() || !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) || is_widget_active()) {
        return;
    }
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {8, 6});
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(360);
    label(characters);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
    ImGui::PopStyleVar(2);
}

std::string elided(std::string_view characters, float width) {
    if (text_width(characters) <= width) {
        return std::string(characters);
    }
    const std::string ellipsis = "\u2026";
    std::size_t kept = 0;
    for (float used = text_width(ellipsis); kept < characters.size();) {
        const std::size_t length = std::max<std::size_t>(1, utf8_length(characters.substr(kept)));
        if ((used += text_width(characters.substr(kept, length))) > width) {
            break;
        }
        kept += length;
    }
    return std::string(characters.substr(0, kept)) + ellipsis;
}

void flow(float width) {
    if (ImGui::GetItemRectMax().x + ImGui::GetStyle().ItemSpacing.x + width <= right_edge()) {
        ImGui::SameLine();
    }
}

void align_right(float width) {
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(0.0F, ImGui::GetContentRegionAvail().x - width));
}

bool button(const std::string& name, float width) {
    const bool pressed = ImGui::Button(name.c_str(), {width, 0});
    mark(name);
    return pressed;
}

bool primary_button(const std::string& name, float width) {
    const UseFont bold(Font::bold);
    ImGui::PushStyleColor(ImGuiCol_Text, theme::backdrop);
    ImGui::PushStyleColor(ImGuiCol_Button, theme::accent);
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, IM_COL32(0xFF, 0xBB, 0x6B, 255));
    ImGui::PushStyleColor(ImGuiCol_ButtonActive, theme::faded(theme::accent, 200));
    const bool pressed = button(name, width);
    ImGui::PopStyleColor(4);
    return pressed;
}

bool icon_button(const char* glyph, const std::string& name, bool lit, float side) {
    side = side > 0 ? side : ImGui::GetFrameHeight();
    ImGui::PushStyleColor(ImGuiCol_Button, lit ? theme::faded(theme::accent, 45) : 0);
    const bool pressed = ImGui::Button(("##" + name).c_str(), {side, side});
    ImGui::PopStyleColor();
    draw_centred(lit ? theme::accent : theme::faded(theme::ink, 215), glyph);
    mark(name);
    tooltip(std::string_view(name).substr(0, name.find("##")));
    return pressed;
}

bool list_item(const std::string& name, bool selected, float width) {
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const float room = width > 0 ? width : ImGui::GetContentRegionAvail().x;
    ImGui::PushID(name.c_str());
    const bool pressed = ImGui::Selectable("##item", selected, 0, {width, 0});
    ImGui::PopID();
    draw_text({at.x, (ImGui::GetItemRectMin().y + ImGui::GetItemRectMax().y - ImGui::GetFontSize() + 1) / 2},
              theme::ink, elided(name, room));
    mark(name);
    return pressed;
}

bool menu_item(const std::string& name, const std::string& shortcut, bool checked, bool enabled) {
    const bool pressed = ImGui::MenuItem(name.c_str(), shortcut.c_str(), checked, enabled);
    mark(name);
    return pressed;
}

float tab_width(const std::string& name) {
    return std::min(text_width(name), 180.0F) + 2 * tab_padding;
}

bool tab(const std::string& name, bool selected) {
    const bool pressed =
        ImGui::InvisibleButton(("tab " + name).c_str(), {tab_width(name), ImGui::GetFrameHeight() + 2});
    draw_centred(selected || ImGui::IsItemHovered() ? theme::ink : theme::faint_ink, elided(name, 180));
    if (selected) {
        const ImVec2 corner = ImGui::GetItemRectMax();
        ImGui::GetWindowDrawList()->AddRectFilled({ImGui::GetItemRectMin().x + 5, corner.y - 2}, corner - ImVec2(5, 0),
                                                  theme::accent, 1);
    }
    mark("tab:" + name);
    return pressed;
}

std::string begin_field(const std::string& name) {
    if (name.starts_with("##")) {
        return name;
    }
    const float start = ImGui::GetCursorPosX();
    const float width = std::clamp(std::floor(ImGui::GetContentRegionAvail().x * 0.38F), 64.0F, 160.0F);
    ImGui::AlignTextToFramePadding();
    label(elided(name.substr(0, name.find("##")), width - 4), theme::faint_ink);
    ImGui::SameLine();
    ImGui::SetCursorPosX(start + width);
    ImGui::SetNextItemWidth(-FLT_MIN);
    return "##" + name;
}

bool checkbox(const std::string& name, bool& value) {
    const bool changed = ImGui::Checkbox(name.c_str(), &value);
    mark(name);
    return changed;
}

bool text_field(const std::string& name, std::string& value, const std::string& placeholder,
                ImGuiInputTextFlags flags) {
    forget_left_field();
    const bool changed = ImGui::InputTextWithHint(begin_field(name).c_str(), placeholder.c_str(), &value,
                                                  flags | ImGuiInputTextFlags_AutoSelectAll);
    mark(name);
    return changed;
}

bool text_area(const std::string& name, std::string& value, ImVec2 size) {
    forget_left_field();
    const bool changed = ImGui::InputTextMultiline(("##" + name).c_str(), &value, size);
    mark(name);
    return changed;
}

bool integer_field(const std::string& name, int& value, Range allowed) {
    std::string typed = std::to_string(value);
    const bool edited = text_field(name, typed);
    const auto number = parse_integer(typed);
    if (!number || *number < allowed.first || *number > allowed.last) {
        ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), theme::danger, 4);
        return false;
    }
    return edited && std::exchange(value, static_cast<int>(*number)) != *number;
}

bool slider(const std::string& name, int& value, Range allowed, const char* format) {
    const bool changed = ImGui::SliderInt(begin_field(name).c_str(), &value, allowed.first, allowed.last, format,
                                          ImGuiSliderFlags_AlwaysClamp);
    mark(name);
    return changed;
}

bool combo(const std::string& name, int& index, std::span<const std::string> items) {
    const std::string id = begin_field(name);
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const ImVec2 size{ImGui::CalcItemWidth(), ImGui::GetFrameHeight()};
    const int before = index;
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {8, 6});
    if (ImGui::BeginCombo(id.c_str(), "", ImGuiComboFlags_NoArrowButton | ImGuiComboFlags_HeightLarge)) {
        for (int item = 0; item < std::ssize(items); ++item) {
            ImGui::PushID(item);
            const float width = std::max(size.x - 16, text_width(items[item]));
            index = list_item(items[item], item == before, width) ? item : index;
            ImGui::PopID();
        }
        ImGui::EndCombo();
    }
    ImGui::PopStyleVar();
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    if (before >= 0 && before < std::ssize(items)) {
        draw_text(at + padding, theme::ink, elided(items[before], size.x - 26));
    }
    draw_text({at.x + size.x - 20, at.y + padding.y}, theme::faint_ink, icon::caret_down);
    if (ImGui::IsRectVisible(at, at + size)) {
        mark(name, at, at + size);
    }
    return index != before;
}

bool colour_button(const std::string& name, Rgb& colour, ImVec2 size) {
    constexpr ImGuiColorEditFlags plain =
        ImGuiColorEditFlags_NoAlpha | ImGuiColorEditFlags_NoTooltip | ImGuiColorEditFlags_NoDragDrop;
    ImVec4 parts = ImGui::ColorConvertU32ToFloat4(theme::colour_of(colour));
    if (ImGui::ColorButton(name.c_str(), parts, plain, size)) {
        ImGui::OpenPopup(name.c_str());
    }
    mark(name);
    tooltip(name);
    const Rgb before = colour;
    if (ImGui::BeginPopup(name.c_str())) {
        ImGui::SetNextItemWidth(200);
        ImGui::ColorPicker3("##picker", &parts.x,
                            plain | ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_DisplayHex);
        mark("colour picker");
        const auto byte = [](float part) { return static_cast<std::uint8_t>(std::lround(part * 255)); };
        colour = {byte(parts.x), byte(parts.y), byte(parts.z)};
        ImGui::EndPopup();
    }
    return colour != before;
}

void begin_well(const char* id, ImVec2 size, ImGuiWindowFlags flags) {
    ImGui::PushStyleColor(ImGuiCol_ChildBg, theme::well);
    ImGui::PushStyleVar(ImGuiStyleVar_ChildRounding, 4);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {7, 5});
    begin_child(id, size, true, flags);
    ImGui::PopStyleVar(2);
    ImGui::PopStyleColor();
}

void outline(ImDrawList& list, ImVec2 min, ImVec2 max, ImU32 colour) {
    stroke_rect(list, min, max, IM_COL32(0, 0, 0, 170), 3);
    list.AddRect(min, max, colour);
}

} // namespace plonk::editor::ui
