// The kit's guides and cell flags, drawn over the map.
#include "base/text.hpp"
#include "editor/editor.hpp"
#include "editor/ui/widgets.hpp"
#include "rules/cell_flags.hpp"
#include "rules/kit_lookup.hpp"

#include <cmath>

namespace plonk::editor {
namespace {

constexpr double smallest_flagged_cell = 4;
constexpr double smallest_lettered_cell = 14;

void draw_guides(Editor& editor, Document& document, const CanvasFrame& canvas) {
    for (const Guide& guide :
         editor.preferences.flag("view.hide-limits") ? std::vector<Guide>() : document.project().kit->guides) {
        canvas.outline(guide.area, theme::colour_of(guide.colour));
    }
}

bool is_being_drawn(const Drawing& drawing, const CellFlag& flag) {
    return drawing.special &&
           (drawing.special->name == flag.name || drawing.special->name.starts_with(flag.name + ": "));
}

/// `stretch` is cells of one row that all have this value.
void draw_flag(const CanvasFrame& canvas, const CellFlag& flag, Rect stretch, int value) {
    const ImU32 colour = theme::colour_of(flag.colour);
    const bool is_close =
        std::min(canvas.cell_size.width, canvas.cell_size.height) * canvas.zoom >= smallest_lettered_cell;
    if (value != 0) {
        canvas.fill(stretch, theme::faded(colour, flag.choices.empty() && !is_close ? 90 : 36));
    }
    const std::string choice = value < std::ssize(flag.choices) ? flag.choices[value] : "?";
    const std::string initial = upper_case(choice.substr(0, utf8_length(choice)));
    for (Point at = stretch.origin(); is_close && at.x < stretch.right(); ++at.x) {
        const ImVec2 min = canvas.corner_of(at);
        const ImVec2 max = canvas.corner_of(at + Point{1, 1});
        if (flag.choices.empty()) {
            canvas.list->AddRect(min + ImVec2(1, 1), max - ImVec2(1, 1), theme::faded(colour, 200));
        } else {
            const ImVec2 corner = (min + max - ImGui::CalcTextSize(initial.c_str())) * 0.5F;
            const ImVec2 whole(std::floor(corner.x), std::floor(corner.y));
            canvas.list->AddText(whole + ImVec2(1, 1), theme::backdrop, initial.c_str());
            canvas.list->AddText(whole, IM_COL32_WHITE, initial.c_str());
        }
    }
}

/// A flag is marked where it is not what drawing the tile leaves or, while it is the ink, wherever it is set.
void draw_flags(Editor& editor, Document& document, const CanvasFrame& canvas) {
    const Kit& kit = *document.project().kit;
    const Rect area = canvas.visible_cells().intersected(Rect::of(document.map().size));
    if (canvas.cell_size.width * canvas.zoom < smallest_flagged_cell) {
        return;
    }
    std::vector<Cell> row(area.width);
    for (const CellFlag& flag : kit.cell_flags) {
        const bool is_ink = is_being_drawn(document.drawing, flag);
        std::unordered_map<int, int> usual_values;
        const auto is_marked = [&](Cell cell) {
            if (is_ink || flag.from_tile.empty()) {
                return flag_value(cell, flag) != 0;
            }
            if (!usual_values.contains(cell.tile())) {
                usual_values[cell.tile()] =
                    flag_value(with_tile_defaults(kit, document.tileset(), cell.with_flags(0)), flag);
            }
            return flag_value(cell, flag) != usual_values[cell.tile()];
        };
        for (int y = area.y; y < area.bottom() && (is_ink || !editor.preferences.flag("view.hide-flags")); ++y) {
            document.layer().cells.read_row({area.x, y}, row);
            for (int first = 0, end = 1; first < area.width; first = end++) {
                while (end < area.width && row[end] == row[first]) {
                    ++end;
                }
                if (is_marked(row[first])) {
                    draw_flag(canvas, flag, {area.x + first, y, end - first, 1}, flag_value(row[first], flag));
                }
            }
        }
    }
}

} // namespace

void add_kit_overlays(Editor& editor) {
    Command limits = toggle_command("view.hide-limits", "Hide the kit's limits", "View", 230);
    limits.shown = [](const Editor& owner) { return !owner.document().project().kit->guides.empty(); };
    editor.commands.add(std::move(limits));
    Command flags = toggle_command("view.hide-flags", "Hide cell flags", "View", 240);
    flags.shown = [](const Editor& owner) { return !owner.document().project().kit->cell_flags.empty(); };
    editor.commands.add(std::move(flags));
    editor.add_overlay({10, draw_flags});
    editor.add_overlay({20, draw_guides});
}

} // namespace plonk::editor
