#include "editor/terrain/terrain_dialog.hpp"

#include "base/text.hpp"
#include "edit/terrain/terrain_setup.hpp"
#include "editor/editor.hpp"
#include "editor/terrain/terrain_marks.hpp"
#include "editor/ui/pictures.hpp"
#include "editor/ui/widgets.hpp"
#include "model/choose.hpp"

#include <cmath>

namespace plonk::editor {
namespace {

/// The tileset as it lies on the screen.
struct MarkingSheet {
    ImVec2 origin;
    ImVec2 tile_size;
    int columns = 1;

    ImVec2 extent(Point places) const {
        return {static_cast<float>(places.x) * tile_size.x, static_cast<float>(places.y) * tile_size.y};
    }
    ImVec2 corner_of(int tile) const { return origin + extent({tile % columns, tile / columns}); }
    ImVec2 in_tiles(ImVec2 length) const { return {length.x / tile_size.x, length.y / tile_size.y}; }
};

class TerrainDialog : public Dialog {
public:
    TerrainDialog(std::vector<TerrainSet> sets, TerrainChoice first)
        : Dialog({"Set up terrain", {1180, 660}}), sets_(std::move(sets)), choice_(first) {
        if (sets_.empty()) {
            add_set();
        }
    }

    void draw(Editor& editor) override {
        Document& document = editor.document();
        begin_child("settings", {310, -footer_height()});
        draw_set_settings();
        if (!sets_.empty()) {
            draw_terrains(document.tileset());
            draw_marking_settings(document.tileset());
        }
        ImGui::EndChild();
        ImGui::SameLine(0, 12);
        ui::begin_well("sheet", {0, -footer_height()}, ImGuiWindowFlags_HorizontalScrollbar);
        if (!sets_.empty()) {
            draw_sheet(editor, document);
        }
        ImGui::EndChild();
        if (confirmed(editor, "Done")) {
            document.edit("Set up terrain",
                          [&](Project& project) { project.edit_tileset(document.tileset().id).terrain_sets = sets_; });
            close();
        }
    }

private:
    TerrainSet& set() { return sets_[choice_.set]; }

    void add_set() {
        sets_.push_back({.name = unused_name(sets_, "terrain set")});
        choice_ = {static_cast<int>(sets_.size()) - 1, add_terrain(sets_.back(), "ground")};
    }

    void draw_set_settings() {
        std::vector<std::string> names;
        std::ranges::transform(sets_, std::back_inserter(names), &TerrainSet::name);
        ImGui::SetNextItemWidth(-2 * (ImGui::GetFrameHeight() + ImGui::GetStyle().ItemSpacing.x));
        if (ui::combo("##Set", choice_.set, names)) {
            choice_.terrain = 1;
        }
        ImGui::SameLine();
        if (ui::icon_button(icon::plus, "Add a set")) {
            add_set();
        }
        ImGui::SameLine();
        if (const ui::EnabledIf enabled(!sets_.empty()); ui::icon_button(icon::trash, "Delete this set")) {
            sets_.erase(sets_.begin() + choice_.set);
            choice_ = {0, 1};
        }
        if (sets_.empty()) {
            return ui::hint("This tileset will have no terrain.");
        }
        ui::text_field("Set name", set().name);
        const ui::EnabledIf enabled(set().tiles.empty());
        ui::combo("Kind", set().kind);
        ui::tooltip("Corner: lakes and hills. Edge: roads and walls. Mixed: 47-tile sets.");
    }

    void draw_terrain_row(const Tileset& tileset, int number) {
        const Terrain& terrain = set().terrains[number - 1];
        ImGui::PushID(number);
        ui::label(icon::square, theme::colour_of(terrain.colour));
        ImGui::SameLine();
        if (ui::list_item(terrain.name, number == choice_.terrain)) {
            choice_.terrain = number;
        }
        if (number == choice_.terrain) {
            const TerrainCover cover = terrain_cover(tileset, set(), number);
            const std::string words = text("{} of {} shapes", cover.present, cover.possible);
            ImGui::GetWindowDrawList()->AddText(
                {ImGui::GetItemRectMax().x - ImGui::CalcTextSize(words.c_str()).x - 8,
                 (ImGui::GetItemRectMin().y + ImGui::GetItemRectMax().y - ImGui::GetTextLineHeight()) / 2},
                cover.present == cover.possible ? theme::good : theme::ink, words.c_str());
            ui::note("cover", words);
        }
        ImGui::PopID();
    }

    void draw_terrains(const Tileset& tileset) {
        if (set().terrains.empty()) {
            add_terrain(set(), "ground");
        }
        const auto count = static_cast<int>(set().terrains.size());
        choice_.terrain = std::clamp(choice_.terrain, 1, count);
        ui::heading("Terrains");
        ui::begin_well("terrains", {0, 112});
        for (int number = 1; number <= count; ++number) {
            draw_terrain_row(tileset, number);
        }
        ImGui::EndChild();
        ImGui::SetNextItemWidth(-2 * (ImGui::GetFrameHeight() + ImGui::GetStyle().ItemSpacing.x));
        ui::text_field("##Terrain name", set().terrains[choice_.terrain - 1].name);
        ImGui::SameLine();
        if (ui::icon_button(icon::plus, "Add a terrain")) {
            choice_.terrain = add_terrain(set(), "terrain");
        }
        ImGui::SameLine();
        if (const ui::EnabledIf enabled(count > 1); ui::icon_button(icon::trash, "Delete this terrain")) {
            remove_terrain(set(), std::exchange(choice_.terrain, 1));
        }
    }

    void draw_marking_settings(const Tileset& tileset) {
        ui::heading("Marking");
        std::vector<std::string> ways{"By hand"};
        std::ranges::transform(terrain_layouts(), std::back_inserter(ways), &TerrainLayout::name);
        ui::combo("Layout", layout_, ways);
        std::vector<std::string> outsides{"nothing"};
        std::ranges::transform(set().terrains, std::back_inserter(outsides), &Terrain::name);
        outside_ = outside_ < std::ssize(outsides) ? outside_ : 0;
        if (layout_ > 0) {
            ui::combo("Around it", outside_, outsides);
            ui::hint("Click the top left tile of the block.");
        } else {
            ui::hint("Click or drag over the parts of tiles that show this terrain; the right button clears them. "
                     "Ctrl+click chooses a tile without marking it.");
        }
        if (const TerrainTile* tile = find_terrain_tile(set(), tile_)) {
            if (int percent = static_cast<int>(std::lround(std::min(tile->weight, 100.0) * 100));
                ui::integer_field(text("Weight of {}##weight", tile_), percent, {0, 10000})) {
                weigh_tile(set(), tile_, percent / 100.0);
            }
            ui::mark("Weight");
            ui::tooltip("How often it is chosen among the tiles with the same marks; 100 is usual");
        }
        if (ui::button("Mirror for missing shapes")) {
            complete_by_flipping(set(), std::array{flip_x});
        }
        ui::tooltip("Uses tiles flipped left to right. Exports bake each flip that is used as a further tile.");
        if (ImGui::SameLine(); ui::button("Any flip")) {
            const std::array<Flips, 7> all{1, 2, 3, 4, 5, 6, 7};
            complete_by_flipping(set(),
                                 std::span(all).first(tileset.tile_size.width == tileset.tile_size.height ? 7 : 3));
        }
        ui::tooltip("Also uses tiles upside down and turned");
    }

    /// Marks the part under the mouse, or shows what a click would mark.
    void mark_by_hand(const MarkingSheet& sheet, int tile) {
        const ImVec2 within = sheet.in_tiles(ImGui::GetMousePos() - sheet.corner_of(tile));
        const int part = part_at(set().kind, within.x, within.y);
        const bool is_clearing = ImGui::IsMouseDown(ImGuiMouseButton_Right);
        // A drag passes over middles that the user does not mean.
        const bool is_meant = part != middle_part || ImGui::IsItemActivated() || is_clearing;
        if (ImGui::IsItemActive() && is_meant && !choosing_) {
            mark_tile(set(), tile, part, is_clearing ? 0 : choice_.terrain);
        }
        tile_ = ImGui::IsItemActive() ? tile : tile_;
        draw_terrain_part(*ImGui::GetWindowDrawList(), set().kind, part, sheet.corner_of(tile), sheet.tile_size,
                          theme::faded(theme::colour_of(set().terrains[choice_.terrain - 1].colour), 170));
    }

    /// The set as a click on `tile` would make it; nothing if the layout cannot go there.
    std::optional<TerrainSet> with_layout(const Tileset& tileset, int tile) {
        TerrainSet laid = set();
        try {
            apply_layout(laid, tileset, terrain_layouts()[layout_ - 1], tile, choice_.terrain, outside_);
        } catch (const Error& error) {
            ui::tooltip(error.cause());
            return std::nullopt;
        }
        return laid;
    }

    void draw_sheet(Editor& editor, const Document& document) {
        const Tileset& tileset = document.tileset();
        const ImVec2 pixels{static_cast<float>(tileset.tile_size.width), static_cast<float>(tileset.tile_size.height)};
        const float fitting = (ImGui::GetWindowWidth() - 28) / static_cast<float>(tileset.columns);
        const float wanted = std::clamp(fitting, 32.0F, 64.0F) / pixels.x;
        const MarkingSheet sheet{ImGui::GetCursorScreenPos(),
                                 pixels * (wanted >= 2 ? std::floor(wanted * 2) / 2 : wanted), tileset.columns};
        const Size places{tileset.columns, std::max(ceil_div(tileset.tiles.size(), tileset.columns), 1)};
        ImGui::InvisibleButton("tiles", sheet.extent({places.width, places.height}),
                               ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
        ui::mark("terrain tile", sheet.origin, sheet.origin + sheet.tile_size);
        const auto place_at = [&](ImVec2 screen) {
            const ImVec2 place = sheet.in_tiles(screen - sheet.origin);
            return Point{static_cast<int>(std::floor(place.x)), static_cast<int>(std::floor(place.y))};
        };
        const Point under = place_at(ImGui::GetMousePos());
        const auto tile = static_cast<int>(places.contains(under) ? places.index(under) : places.area());
        const bool is_on_tile = ImGui::IsItemHovered() && tile < tileset.tiles.size();
        choosing_ = ImGui::IsItemActivated() ? ImGui::GetIO().KeyCtrl : choosing_;
        const std::optional<TerrainSet> laid = is_on_tile && layout_ > 0 ? with_layout(tileset, tile) : std::nullopt;

        ImDrawList& list = *ImGui::GetWindowDrawList();
        const Rect visible = Rect::spanning(place_at(list.GetClipRectMin()), place_at(list.GetClipRectMax()))
                                 .intersected(Rect::of(places));
        ui::TileLook look = ui::look_of(document);
        Region(visible).for_each_point([&](Point place) {
            if (const auto number = static_cast<int>(places.index(place)); number < tileset.tiles.size()) {
                const ImVec2 corner = sheet.corner_of(number);
                ui::draw_tile(editor, list, look, Cell::of(number), corner, corner + sheet.tile_size);
                list.AddRect(corner, corner + sheet.tile_size + ImVec2(1, 1), theme::well);
            }
        });
        const TerrainSet& shown = laid ? *laid : set();
        for (const TerrainTile& marked : shown.tiles) {
            if (visible.contains({marked.tile % places.width, marked.tile / places.width})) {
                draw_terrain_marks(list, shown, marked, sheet.corner_of(marked.tile), sheet.tile_size);
            }
        }
        if (find_terrain_tile(set(), tile_)) {
            ui::outline(list, sheet.corner_of(tile_), sheet.corner_of(tile_) + sheet.tile_size, theme::ink);
        }
        if (laid && ImGui::IsItemDeactivated()) {
            set() = *laid;
            layout_ = 0;
        } else if (is_on_tile && layout_ == 0) {
            mark_by_hand(sheet, tile);
        }
    }

    std::vector<TerrainSet> sets_;
    TerrainChoice choice_;
    int layout_ = 0; ///< From 1; 0 is marking by hand.
    int outside_ = 0;
    int tile_ = -1; ///< Whose weight is shown.
    bool choosing_ = false;
};

} // namespace

void edit_terrain_sets(Editor& editor, std::vector<TerrainSet> sets, TerrainChoice first) {
    editor.open<TerrainDialog>(std::move(sets), first);
}

} // namespace plonk::editor
