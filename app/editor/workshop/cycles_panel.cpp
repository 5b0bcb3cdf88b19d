// The Cycles panel: the palette's colour-cycling ranges.
#include "base/text.hpp"
#include "edit/colours/palettes.hpp"
#include "editor/ui/command_widgets.hpp"
#include "editor/ui/widgets.hpp"
#include "editor/workshop/choice.hpp"

#include <cmath>

namespace plonk::editor {
namespace {

/// True if it is to go.
bool draw_cycle(ColourCycle& cycle, int number, int colour_count) {
    constexpr double fastest = 239;
    ui::checkbox(text("##cycle {} on", number), cycle.active);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(66);
    if (std::string typed = to_text(cycle.colours); ui::text_field(text("##cycle {} colours", number), typed)) {
        const std::optional<Range> range = parse_range(typed);
        cycle.colours =
            range && range->first >= 0 && range->count() > 1 && range->last < colour_count ? *range : cycle.colours;
    }
    ui::tooltip("The colours that cycle");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(48);
    if (std::string typed = text("{:.3g}", steps_per_second(cycle));
        ui::text_field(text("##cycle {} speed", number), typed)) {
        if (const std::optional<double> speed = parse_real(typed); speed && *speed >= 0 && *speed <= fastest) {
            cycle.rate = static_cast<int>(std::lround(*speed / steps_per_second({.rate = 1})));
        }
    }
    ImGui::SameLine();
    ui::label("steps/s", theme::faint_ink);
    ImGui::SameLine();
    ui::align_right(2 * ImGui::GetFrameHeight() + 2);
    cycle.reverse ^= ui::icon_button(cycle.reverse ? icon::arrow_left : icon::arrow_right, text("Reverse##{}", number));
    ImGui::SameLine(0, 2);
    return ui::icon_button(icon::times, text("Remove the range##{}", number));
}

void draw_cycles(Editor& editor, Document& document) {
    const Palette& palette = document.palette();
    ui::command_button(editor, "palette.cycle", "Add a range");
    ImGui::SameLine();
    ui::command_icon(editor, "view.play", icon::play);
    if (palette.cycles.empty()) {
        ui::hint("A range turns its colours round, as in Deluxe Paint, to make water flow or lights chase.");
    }
    for (int index = 0; index < std::ssize(palette.cycles); ++index) {
        ColourCycle cycle = palette.cycles[index];
        if (draw_cycle(cycle, index, shown_colour_count(document))) {
            document.edit("Remove a cycling range", [&](Project& project) {
                std::vector<ColourCycle>& cycles = project.edit_palette(palette.id).cycles;
                cycles.erase(cycles.begin() + index);
            });
        } else if (cycle != palette.cycles[index]) {
            document.adjust("Change a cycling range",
                            [&](Project& project) { set_cycle(project.edit_palette(palette.id), index, cycle); });
        }
    }
}

} // namespace

void add_cycles_panel(Editor& editor) {
    editor.add_panel({"Cycles", Dock::bottom_right, 1, draw_cycles});
}

} // namespace plonk::editor
