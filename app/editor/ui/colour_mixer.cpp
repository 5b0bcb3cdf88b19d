#include "editor/ui/colour_mixer.hpp"

#include "base/format.hpp"
#include "editor/ui/widgets.hpp"

#include <functional>

namespace plonk::editor::ui {
namespace {

/// With a strip under it of the colours that its values would give.
bool draw_channel(const char* name, int& value, int top, const std::function<Rgb(int)>& colour_at) {
    constexpr int steps = 6;
    ImGui::SetNextItemWidth(-FLT_MIN);
    const bool changed = slider(text("##{}", name), value, {0, top}, text("{}  %d", name[0]).c_str());
    const ImVec2 corner(ImGui::GetItemRectMin().x, ImGui::GetItemRectMax().y - 3);
    const float width = ImGui::GetItemRectSize().x / steps;
    for (int step = 0; step < steps; ++step) {
        const ImU32 left = ImGui::GetColorU32(theme::colour_of(colour_at(top * step / steps)));
        const ImU32 right = ImGui::GetColorU32(theme::colour_of(colour_at(top * (step + 1) / steps)));
        const ImVec2 start = corner + ImVec2(width * static_cast<float>(step), 0);
        ImGui::GetWindowDrawList()->AddRectFilledMultiColor(start, start + ImVec2(width, 3), left, right, right, left);
    }
    return changed;
}

std::optional<Rgb> draw_rgb(Rgb colour, Target target) {
    Levels levels = levels_of(colour, target);
    bool changed = false;
    for (int part = 0; const char* name : {"Red", "Green", "Blue"}) {
        changed |= draw_channel(name, levels[part], top_level(target), [&](int level) {
            Levels other = levels;
            other[part] = level;
            return from_levels(other, target);
        });
        ++part;
    }
    return changed ? std::optional(from_levels(levels, target)) : std::nullopt;
}

} // namespace

std::optional<Rgb> ColourMixer::draw_hsv(Rgb colour, Target target) {
    // Many hues give one colour, a grey above all, so the sliders keep their places while they still give it.
    const int top = top_level(target);
    if (from_hsv(hsv_, target) != colour || std::max(hsv_.saturation, hsv_.value) > top) {
        hsv_ = hsv_of(colour, target);
    }
    const auto channel = [&](const char* name, int Hsv::* part, int highest) {
        return draw_channel(name, hsv_.*part, highest, [&](int level) {
            Hsv other = hsv_;
            other.*part = level;
            return from_hsv(other, target);
        });
    };
    bool changed = channel("Hue", &Hsv::hue, 359);
    changed |= channel("Saturation", &Hsv::saturation, top);
    changed |= channel("Value", &Hsv::value, top);
    return changed ? std::optional(from_hsv(hsv_, target)) : std::nullopt;
}

std::optional<Rgb> ColourMixer::draw(const std::string& name, Rgb colour, Target target) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {4, 3});
    std::optional<Rgb> mixed = in_hsv_ ? draw_hsv(colour, target) : draw_rgb(colour, target);
    ImGui::PopStyleVar();
    ImGui::SetNextItemWidth(-48);
    if (std::string typed = hardware_text(colour, target); text_field("##" + name, typed) && parse_colour(typed)) {
        mixed = shown_colour(*parse_colour(typed), target);
    }
    ImGui::SameLine(0, 4);
    in_hsv_ ^= button(in_hsv_ ? "HSV" : "RGB", -FLT_MIN);
    tooltip("Change between RGB and HSV");
    return mixed;
}

} // namespace plonk::editor::ui
