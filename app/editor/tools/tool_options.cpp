#include "editor/tools/tool_options.hpp"

#include "base/limits.hpp"
#include "base/text.hpp"
#include "editor/ui/command_widgets.hpp"
#include "editor/ui/pictures.hpp"
#include "editor/ui/widgets.hpp"

#include <charconv>

namespace plonk::editor::bar {
namespace {

constexpr float pattern_side = 40;
constexpr int patterns_across = 8;

void draw_pattern(Pattern shown, ImVec2 corner, float side, int dots) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float dot = side / static_cast<float>(dots);
    list.AddRectFilled(corner, corner + ImVec2(side, side), theme::backdrop);
    const Region set = through_pattern(Rect{0, 0, dots, dots}, shown);
    for (const Span& span : set.spans()) {
        const ImVec2 start = corner + ImVec2(static_cast<float>(span.left), static_cast<float>(span.y)) * dot;
        list.AddRectFilled(start, start + ImVec2(static_cast<float>(span.width()), 1) * dot, theme::ink);
    }
}

bool pattern_item(const std::string& name, Pattern shown, bool chosen) {
    const bool pressed = ImGui::InvisibleButton(name.c_str(), {pattern_side, pattern_side});
    ui::mark("pattern:" + name);
    ui::tooltip(name);
    draw_pattern(shown, ImGui::GetItemRectMin() + ImVec2(4, 4), pattern_side - 8, 2 * Pattern::side);
    if (chosen || ImGui::IsItemHovered()) {
        stroke_rect(*ImGui::GetWindowDrawList(), ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                    chosen ? theme::accent : theme::faint_ink, 2, 3);
    }
    return pressed;
}

std::vector<Pattern> own_patterns(const Preferences& preferences) {
    std::vector<Pattern> patterns;
    for (const std::string& digits : preferences.texts("patterns")) {
        std::from_chars(digits.data(), digits.data() + digits.size(), patterns.emplace_back().bits, 16);
    }
    return patterns;
}

void store_own_patterns(Preferences& preferences, const std::vector<Pattern>& patterns) {
    Array values;
    for (const Pattern own : patterns) {
        values.emplace_back(text("{:016X}", own.bits));
    }
    preferences.set("patterns", values);
}

/// The left button sets dots, or clears them if it is pressed on a set one.
void edit_dots(Pattern& edited) {
    constexpr float dot = 18;
    ImGui::InvisibleButton("dots", {dot * Pattern::side, dot * Pattern::side});
    ui::mark("pattern dots");
    const ImVec2 corner = ImGui::GetItemRectMin();
    const ImVec2 mouse = (ImGui::GetMousePos() - corner) * (1 / dot);
    if (ImGui::IsItemActive() && ImGui::IsItemHovered()) {
        const Point at{static_cast<int>(mouse.x), static_cast<int>(mouse.y)};
        bool& sets = *ImGui::GetStateStorage()->GetBoolRef(ImGui::GetID("sets"));
        sets = ImGui::IsItemActivated() ? !edited.at(at) : sets;
        edited.bits = sets ? edited.bits | Pattern::bit_of(at) : edited.bits & ~Pattern::bit_of(at);
    }
    draw_pattern(edited, corner, dot * Pattern::side, Pattern::side);
    for (float along = 0; along <= dot * Pattern::side; along += dot) {
        ImGui::GetWindowDrawList()->AddLine(corner + ImVec2(along, 0), corner + ImVec2(along, dot * Pattern::side),
                                            theme::hovered);
        ImGui::GetWindowDrawList()->AddLine(corner + ImVec2(0, along), corner + ImVec2(dot * Pattern::side, along),
                                            theme::hovered);
    }
}

void choose_pattern(Editor& editor, Pattern& chosen) {
    std::vector<Pattern> own = own_patterns(editor.preferences);
    int count = 0;
    const auto offer = [&](const std::string& name, Pattern offered) {
        if (count++ % patterns_across != 0) {
            ImGui::SameLine(0, 2);
        }
        if (pattern_item(name, offered, offered == chosen)) {
            chosen = offered;
            ImGui::CloseCurrentPopup();
        }
    };
    for (const NamedPattern& built_in : built_in_patterns()) {
        offer(std::string(built_in.name), built_in.pattern);
    }
    for (std::size_t index = 0; index < own.size(); ++index) {
        offer(text("Your pattern {}", index + 1), own[index]);
    }
    ImGui::Separator();
    edit_dots(chosen);
    ImGui::SameLine(0, 12);
    ImGui::BeginGroup();
    ui::label("Click the dots to make\na pattern of your own.", theme::faint_ink);
    if (ui::button("Invert", 120)) {
        chosen.bits = ~chosen.bits;
    }
    const bool is_kept = std::ranges::contains(own, chosen);
    if (ui::button(is_kept ? "Forget it" : "Keep it", 120)) {
        is_kept ? void(std::erase(own, chosen)) : own.push_back(chosen);
        store_own_patterns(editor.preferences, own);
    }
    ImGui::EndGroup();
}

std::optional<int> tile_swatch(Editor& editor, const Document& document, const char* name, Cell cell,
                               const std::string& help) {
    ImGui::SameLine(0, 4);
    ImGui::PushID(name);
    ui::tile_item(editor, ui::look_of(document), cell, ImGui::GetFrameHeight());
    ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), theme::hovered);
    ui::mark(name);
    ui::tooltip(help);
    const std::optional<int> chosen = ui::tile_popup(editor, ui::look_of(document));
    ImGui::PopID();
    return chosen;
}

} // namespace

void caption(const std::string& words, float field_width) {
    ImGui::SameLine(0, 12);
    ImGui::AlignTextToFramePadding();
    ui::label(words, theme::faint_ink);
    ImGui::SameLine(0, 5);
    ImGui::SetNextItemWidth(field_width);
}

void number(const std::string& name, int& value, Range allowed, const std::string& help) {
    caption(name, allowed.last > 999 ? 54 : 38);
    ui::integer_field("##" + name, value, allowed);
    ui::tooltip(text("{}: {} to {}", help, allowed.first, allowed.last));
}

void toggle(const std::string& name, bool& value, const std::string& help) {
    ImGui::SameLine(0, 12);
    ui::checkbox(name, value);
    ui::tooltip(help);
}

void tiles(Editor& editor, Document& document) {
    Drawing& drawing = document.drawing;
    if (drawing.special) {
        ImGui::SameLine();
        ui::label(ui::elided(drawing.special->name, 110), theme::accent);
        ui::tooltip("Choose a tile to draw with tiles again");
    } else if (const auto tile = tile_swatch(editor, document, "foreground", drawing.brush.first(),
                                             "The foreground: what is drawn")) {
        drawing.use(Brush::of(Cell::of(*tile)));
    }
    const std::string help = "The background: what erasing, clearing and moving leave. Right-click makes it empty.";
    if (const auto tile = tile_swatch(editor, document, "background", drawing.background, help)) {
        drawing.background = Cell::of(*tile);
    } else if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) {
        drawing.background = {};
    }
}

void line_width(Drawing& drawing) {
    number("Width", drawing.line_width, {1, 64}, "Of lines and frames, in cells");
}

void pattern(Editor& editor, Drawing& drawing) {
    ImGui::SameLine(0, 12);
    if (ui::icon_button("", "Pattern for lines, fills and frames##pattern", drawing.pattern != Pattern{})) {
        ImGui::OpenPopup("patterns");
    }
    ui::mark("pattern");
    const ImVec2 corner = (ImGui::GetItemRectMin() + ImGui::GetItemRectMax()) * 0.5F - ImVec2(8, 8);
    draw_pattern(drawing.pattern, {std::floor(corner.x), std::floor(corner.y)}, 16, Pattern::side);
    if (ImGui::BeginPopup("patterns")) {
        choose_pattern(editor, drawing.pattern);
        ImGui::EndPopup();
    }
}

void mirror(Editor& editor) {
    ImGui::SameLine(0, 12);
    ui::command_icon(editor, "mirror.x", icon::arrows_h);
    ImGui::SameLine(0, 2);
    ui::command_icon(editor, "mirror.y", icon::arrows_v);
}

void snap(Drawing& drawing) {
    caption("Snap", 52);
    const Size grid = drawing.snap;
    std::string typed = grid.width == grid.height ? std::to_string(grid.width) : to_text(grid);
    if (ui::text_field("##Snap", typed)) {
        const std::optional<Size> size = parse_size(parse_integer(typed) ? text("{0}x{0}", trim(typed)) : typed);
        drawing.snap = size && !size->empty() && std::max(size->width, size->height) <= max_map_side ? *size : grid;
    }
    ui::tooltip("Tools keep to a grid of this many cells: 4, or 20x16");
}

void carrying(Document& document) {
    const Map& map = document.map();
    if (map.layers.size() > 1) {
        toggle("All layers", document.drawing.all_layers, "Move, copy and clear every visible, unlocked layer");
    }
    if (!map.objects.empty() || !map.scripts->empty()) {
        toggle("Objects", document.drawing.carries_objects,
               "Take along the objects and square scripts that stand in it");
    }
}

} // namespace plonk::editor::bar
