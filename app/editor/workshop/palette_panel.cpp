// The Palette panel: the colours to choose from and drag about, and the sliders that mix the current one.
#include "base/text.hpp"
#include "edit/colours/family.hpp"
#include "edit/colours/mixing.hpp"
#include "edit/colours/palettes.hpp"
#include "edit/colours/reorder.hpp"
#include "editor/shell/shell.hpp"
#include "editor/ui/colour_mixer.hpp"
#include "editor/ui/command_widgets.hpp"
#include "editor/ui/widgets.hpp"
#include "editor/workshop/choice.hpp"

#include <cmath>

namespace plonk::editor {
namespace {

/// Counts again only when a step has changed the tiles or how they are shown.
class ColourUses {
public:
    const ColourCounts& of(const Document& document) {
        const Project& project = document.history().committed();
        const Id palette = document.palette().id;
        const auto seen = std::pair(document.history().revision(), palette);
        if (find_id(project.palettes, palette) && std::exchange(seen_, seen) != seen) {
            const ColourFamily family = colour_family(project, palette);
            if (!tilesets_.shares(project.tilesets) || family.tilesets != showings_) {
                counts_ = count_colour_uses(project, family);
            }
            tilesets_ = project.tilesets;
            showings_ = family.tilesets;
        }
        return counts_;
    }

private:
    std::pair<int, Id> seen_;
    SharedList<Tileset> tilesets_;
    std::vector<TilesetShowing> showings_;
    ColourCounts counts_{};
};

struct SwatchGrid {
    ImVec2 corner;
    ImVec2 swatch;
    int columns = 8;
    int count = 0;

    SwatchGrid(ImVec2 room, int colours) : corner(ImGui::GetCursorScreenPos()), count(colours) {
        const auto shortest_side = [&](int across) {
            return std::min(room.x / static_cast<float>(across), room.y / static_cast<float>(ceil_div(count, across)));
        };
        columns = std::ranges::max({8, 4, 16, 32}, {}, shortest_side);
        const ImVec2 share(room.x / static_cast<float>(columns), room.y / static_cast<float>(rows()));
        swatch = {std::max(1.0F, std::floor(share.x)), std::max(1.0F, std::floor(std::min(share.y, share.x * 1.5F)))};
    }

    int rows() const { return ceil_div(count, columns); }
    ImVec2 corner_of(Point place) const {
        return corner + ImVec2(swatch.x * static_cast<float>(place.x), swatch.y * static_cast<float>(place.y));
    }
    ImVec2 corner_of(int index) const { return corner_of(Point{index % columns, index / columns}); }

    int index_at(ImVec2 place) const {
        const auto along = [](float distance, int steps) {
            return static_cast<int>(std::clamp(distance, 0.0F, static_cast<float>(steps - 1)));
        };
        return std::min(along((place.y - corner.y) / swatch.y, rows()) * columns +
                            along((place.x - corner.x) / swatch.x, columns),
                        count - 1);
    }

    void outline(Range range, ImU32 colour) const {
        for (int first = range.first; first <= range.last; first += columns - first % columns) {
            const int last = std::min(range.last, first - first % columns + columns - 1);
            ui::outline(*ImGui::GetWindowDrawList(), corner_of(first), corner_of(last) + swatch, colour);
        }
    }
};

class PalettePanel {
public:
    void draw(Editor& editor, Document& document) {
        const float mixer_width = std::clamp(std::floor(ImGui::GetContentRegionAvail().x * 0.46F), 90.0F, 220.0F);
        draw_header(editor, document);
        ImGui::BeginGroup();
        draw_swatches(editor, document,
                      ImGui::GetContentRegionAvail() - ImVec2(mixer_width + 8, ImGui::GetTextLineHeightWithSpacing()));
        const int index = colour_choice(document).current;
        const std::string uses =
            text("{}: {}", index, counted(document.state<ColourUses>().of(document)[index], "pixel"));
        ui::label(uses, theme::faint_ink);
        ui::note("colour uses", uses);
        ImGui::EndGroup();
        ImGui::SameLine();
        ui::align_right(mixer_width);
        ImGui::BeginGroup();
        draw_mixer(document, index);
        ImGui::EndGroup();
    }

private:
    void draw_header(Editor& editor, Document& document) {
        const Project& project = document.project();
        ImGui::SetNextItemWidth(-3 * (ImGui::GetFrameHeight() + ImGui::GetStyle().ItemSpacing.x));
        if (Id id = document.palette().id; ui::id_combo("##Palette in use", id, project.palettes)) {
            document.edit("Change palette", [&](Project& changed) { show_in_palette(changed, document.where(), id); });
        }
        ImGui::SameLine();
        ui::command_icon(editor, "palette.load", icon::folder_open);
        ImGui::SameLine();
        ui::command_icon(editor, "palette.save", icon::floppy_o);
        ImGui::SameLine();
        if (ui::icon_button(icon::ellipsis_h, "Palette operations")) {
            ImGui::OpenPopup("palette menu");
        }
        draw_menu_popup(editor, "palette menu", "Palette");
    }

    void draw_swatches(Editor& editor, Document& document, ImVec2 room) {
        const SwatchGrid grid(room, shown_colour_count(document));
        ImGui::InvisibleButton("swatches", grid.corner_of(Point{grid.columns, grid.rows()}) - grid.corner);
        ui::mark("swatch", grid.corner, grid.corner + grid.swatch);
        ui::note("swatch columns", grid.columns);
        const int under = grid.index_at(ImGui::GetMousePos());
        const std::optional<Range> aimed = follow_mouse(editor, document, under);

        const Target target = document.project().target;
        const ColourTable colours = shown_colours(document.palette(), target);
        const ColourCounts& uses = document.state<ColourUses>().of(document);
        ImDrawList& list = *ImGui::GetWindowDrawList();
        for (int index = 0; index < grid.count; ++index) {
            const ImVec2 corner = grid.corner_of(index);
            list.AddRectFilled(corner, corner + grid.swatch - ImVec2(1, 1), theme::colour_of(colours[index]));
            if (uses[index] == 0) {
                const ImVec2 middle = corner + ImVec2(std::floor(grid.swatch.x / 2), std::floor(grid.swatch.y / 2));
                list.AddRectFilled(middle - ImVec2(1, 1), middle + ImVec2(1, 1),
                                   theme::faded(ink_on(colours[index]), 170));
            }
        }
        for (const ColourCycle& cycle : document.palette().cycles) {
            for (int index = cycle.colours.first;
                 is_running(cycle) && index <= cycle.colours.last && index < grid.count; ++index) {
                const ImVec2 foot = grid.corner_of(index) + ImVec2(0, grid.swatch.y - 4);
                list.AddRectFilled(foot, foot + ImVec2(grid.swatch.x, 1), ink_on(colours[index]));
            }
        }
        grid.outline(colour_choice(document).range(), theme::accent);
        const int current = colour_choice(document).current;
        grid.outline(aimed.value_or(Range{current, current}), aimed ? theme::guide : theme::ink);
        ui::tooltip(text("{}  {}  {}\nDrag to move, Ctrl-drag to swap, Shift-click for a range", under,
                         hardware_text(colours[under], target), counted(uses[under], "pixel")));
    }

    /// Gives where the colours that are being dragged would go.
    std::optional<Range> follow_mouse(Editor& editor, Document& document, int under) {
        ColourChoice& choice = colour_choice(document);
        if (ImGui::IsItemHovered() && ImGui::IsMouseClicked(ImGuiMouseButton_Right)) {
            choice = choice.range().contains(under) ? choice : ColourChoice{under, under};
            ImGui::OpenPopup("palette menu");
        }
        if (ImGui::IsItemActive() && editor.input.modifiers.shift) {
            choice.current = under;
            grabbed_.reset();
        } else if (ImGui::IsItemActivated()) {
            choice = choice.range().contains(under) ? choice : ColourChoice{under, under};
            grabbed_ = under;
        }
        if (!grabbed_ || editor.input.take("Escape")) {
            grabbed_.reset();
            return std::nullopt;
        }
        const bool swaps = editor.input.modifiers.ctrl;
        const Range moved = swaps ? Range{*grabbed_, *grabbed_} : choice.range();
        const int to = std::clamp(moved.first + under - *grabbed_, 0, shown_colour_count(document) - moved.count());
        const Range aimed{to, to + moved.count() - 1};
        if (ImGui::IsItemActive()) {
            return aimed == moved ? std::nullopt : std::optional(aimed);
        }
        grabbed_.reset();
        editor.later([=](Editor& owner) { drop(owner.document(), moved, aimed, swaps, under); });
        return std::nullopt;
    }

    static void drop(Document& document, Range moved, Range aimed, bool swaps, int under) {
        if (aimed == moved) {
            return colour_choice(document).choose(under);
        }
        const Id palette = document.palette().id;
        document.edit(swaps ? "Swap colours" : "Move colours", [&](Project& project) {
            swaps ? swap_colours(project, palette, moved.first, aimed.first)
                  : move_colours(project, palette, moved, aimed.first);
        });
        colour_choice(document) = {aimed.last, aimed.first};
    }

    void draw_mixer(Document& document, int index) {
        const Target target = document.project().target;
        const Palette& palette = document.palette();
        const Rgb colour = shown_colours(palette, target)[index];
        const ui::EnabledIf enabled(index / half_brite_base != 1 || !is_half_brite(palette, target));
        if (const std::optional<Rgb> mixed = mixer_.draw("Colour", colour, target)) {
            document.adjust("Change a colour", [&](Project& project) {
                set_colour(project.edit_palette(palette.id), target, index, *mixed);
            });
        }
    }

    std::optional<int> grabbed_;
    ui::ColourMixer mixer_;
};

} // namespace

void add_palette_panel(Editor& editor) {
    editor.add_panel({"Palette", Dock::bottom_right, 0,
                      [](Editor& owner, Document& document) { owner.state<PalettePanel>().draw(owner, document); }});
}

} // namespace plonk::editor
