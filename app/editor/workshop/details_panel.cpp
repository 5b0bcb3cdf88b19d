// The Details panel: a tile's name, flags, overview colour and animation.
#include "base/text.hpp"
#include "edit/tiles/flags.hpp"
#include "editor/ui/command_widgets.hpp"
#include "editor/ui/pictures.hpp"
#include "editor/ui/widgets.hpp"
#include "editor/workshop/choice.hpp"
#include "picture/overview.hpp"
#include "rules/kit_lookup.hpp"

namespace plonk::editor {
namespace {

class TileDetails {
public:
    void draw(Editor& editor, Document& document) {
        if (current_tile(document) < 0) {
            return ui::hint("Choose a tile in the tileset to name it, flag it or animate it.");
        }
        const Tile& tile = document.tileset().tiles[current_tile(document)];
        ImGui::PushID(current_tile(document));
        if (std::string name = tile.name; ui::text_field("Tile name", name)) {
            adjust(document, "Name a tile", [&](Tile& changed) { changed.name = trim(name); });
        }
        draw_overview(document, tile);
        draw_flags(document, tile);
        draw_animation(editor, document, tile);
        ImGui::PopID();
    }

private:
    static void adjust(Document& document, const std::string& label, const std::function<void(Tile&)>& change) {
        const Id id = document.tileset().id;
        document.adjust(label,
                        [&](Project& project) { change(project.edit_tileset(id).tiles.edit(current_tile(document))); });
    }

    static void set_for_chosen(Document& document, const std::string& name, const Value& value) {
        const Id id = document.tileset().id;
        document.adjust("Set " + name, [&](Project& project) {
            set_tile_property(project.edit_tileset(id), chosen_tiles(document), name, value);
        });
    }

    static void draw_overview(Document& document, const Tile& tile) {
        const Rgb shown =
            overview_of(document.tileset(), tile, shown_colours(document.palette(), document.project().target)).whole;
        std::string typed = tile.overview ? "$" + to_text(*tile.overview) : "";
        if (ui::text_field("Overview", typed, "average") && (typed.empty() || parse_colour(typed))) {
            adjust(document, "Change an overview colour",
                   [&](Tile& changed) { changed.overview = parse_colour(typed); });
        }
        const ImVec2 corner = ImGui::GetItemRectMax() - ImVec2(4, 4);
        ImGui::GetWindowDrawList()->AddRectFilled({corner.x - 30, ImGui::GetItemRectMin().y + 4}, corner,
                                                  theme::colour_of(shown), 2);
        ui::tooltip("The tile's colour from far away, as $RGB or $RRGGBB");
    }

    void draw_flags(Document& document, const Tile& tile) {
        const Shared<Kit>& kit = document.project().kit;
        if (!flagged_tiles_.shares(document.tileset().tiles) || !kit_.shares(kit)) {
            flagged_tiles_ = document.tileset().tiles;
            kit_ = kit;
            flags_ = tile_flag_names(*kit, document.tileset());
        }
        const std::size_t count = chosen_tiles(document).size();
        ui::heading(count > 1 ? text("Flags of {} tiles", count) : "Flags");
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {16, ImGui::GetStyle().ItemSpacing.y});
        for (bool first = true; const std::string& flag : flags_) {
            if (!std::exchange(first, false)) {
                ui::flow(ImGui::CalcTextSize(flag.c_str()).x + ImGui::GetFrameHeightWithSpacing());
            }
            if (bool on = value_of(kit->tile_properties, tile.properties, flag) == Value(true);
                ui::checkbox(flag + "##flag", on)) {
                const bool by_default = value_of(kit->tile_properties, {}, flag) == Value(true);
                set_for_chosen(document, flag, on || by_default ? Value(on) : Value());
            }
        }
        ImGui::PopStyleVar();
        if (ui::text_field("New flag", new_flag_, "name, then Return", ImGuiInputTextFlags_EnterReturnsTrue) &&
            !trim(new_flag_).empty()) {
            set_for_chosen(document, std::string(trim(std::exchange(new_flag_, {}))), true);
        }
    }

    static void draw_animation(Editor& editor, Document& document, const Tile& tile) {
        const float side = ImGui::GetFrameHeight();
        std::vector<AnimationFrame> frames = tile.animation;
        ui::heading("Animation");
        ImGui::SameLine();
        ui::align_right(3 * side + 2 * ImGui::GetStyle().ItemSpacing.x);
        ui::command_icon(editor, "view.play", icon::play);
        ImGui::SameLine();
        ui::command_icon(editor, "tiles.animate", icon::magic);
        ImGui::SameLine();
        if (ui::icon_button(icon::plus, "Add a frame")) {
            frames.push_back(frames.empty() ? AnimationFrame{current_tile(document)} : frames.back());
            frames.back().tile =
                std::min(frames.back().tile + (frames.size() > 1), document.tileset().tiles.size() - 1);
        }
        ImGuiListClipper clipper;
        clipper.Begin(static_cast<int>(tile.animation.size()), ImGui::GetFrameHeightWithSpacing());
        std::optional<int> removed;
        while (clipper.Step()) {
            for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
                removed = draw_frame(editor, document, frames[index], index) ? index : removed;
            }
        }
        if (removed) {
            frames.erase(frames.begin() + *removed);
        }
        if (frames != tile.animation) {
            adjust(document, "Change an animation", [&](Tile& changed) { changed.animation = frames; });
        }
    }

    /// True if it is to go.
    static bool draw_frame(Editor& editor, const Document& document, AnimationFrame& frame, int index) {
        constexpr int hour = 3'600'000;
        ImGui::PushID(index);
        ui::tile_item(editor, ui::look_of(document), Cell::of(frame.tile), ImGui::GetFrameHeight());
        frame.tile = ui::tile_popup(editor, ui::look_of(document)).value_or(frame.tile);
        ImGui::SameLine();
        ImGui::SetNextItemWidth(56);
        ui::integer_field(text("##frame {} tile", index), frame.tile, {0, document.tileset().tiles.size() - 1});
        ImGui::SameLine();
        ui::label("for", theme::faint_ink);
        ImGui::SameLine();
        ImGui::SetNextItemWidth(56);
        ui::integer_field(text("##frame {} time", index), frame.milliseconds, {0, hour});
        ImGui::SameLine();
        ui::label("ms", theme::faint_ink);
        ImGui::SameLine();
        ui::align_right(ImGui::GetFrameHeight());
        const bool removed = ui::icon_button(icon::times, "Remove the frame");
        ImGui::PopID();
        return removed;
    }

    Shared<Kit> kit_;
    SharedList<Tile> flagged_tiles_;
    std::vector<std::string> flags_;
    std::string new_flag_;
};

} // namespace

void add_tile_details(Editor& editor) {
    editor.add_panel({"Details", Dock::right_bottom, 2,
                      [](Editor& owner, Document& document) { owner.state<TileDetails>().draw(owner, document); }});
}

} // namespace plonk::editor
