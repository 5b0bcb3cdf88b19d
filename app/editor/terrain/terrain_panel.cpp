// The Terrain panel, where a terrain is chosen to draw with, and the commands that set terrain up.
#include "base/text.hpp"
#include "edit/terrain/terrain_learning.hpp"
#include "edit/terrain/terrain_setup.hpp"
#include "editor/dialogs/prompts.hpp"
#include "editor/editor.hpp"
#include "editor/terrain/terrain_dialog.hpp"
#include "editor/ui/command_widgets.hpp"
#include "editor/ui/pictures.hpp"
#include "editor/ui/widgets.hpp"
#include "model/choose.hpp"

namespace plonk::editor {
namespace {

/// The terrain that a document draws with, and what its ink was made from.
struct TerrainBrush {
    std::optional<TerrainChoice> choice;
    std::string name;
    Shared<std::vector<TerrainSet>> sets;
    Cell background;
    std::uint64_t seed = 0;
};

void choose_terrain(Document& document, TerrainChoice choice) {
    Drawing& drawing = document.drawing;
    use_terrain(drawing, document.tileset(), choice);
    document.state<TerrainBrush>() = {choice, drawing.special->name, document.tileset().terrain_sets,
                                      drawing.background, drawing.seed};
}

/// Keeps the ink in step with the drawing, and drops it when its terrain goes or something else is chosen.
void follow_terrain_brush(Editor&, Document& document, const CanvasFrame&) {
    TerrainBrush& brush = document.state<TerrainBrush>();
    Drawing& drawing = document.drawing;
    if (!brush.choice || !drawing.special || drawing.special->name != brush.name) {
        return brush.choice.reset();
    }
    const Shared<std::vector<TerrainSet>>& sets = document.tileset().terrain_sets;
    const TerrainChoice choice = *brush.choice;
    if (choice.set >= std::ssize(*sets) || choice.terrain > std::ssize((*sets)[choice.set].terrains)) {
        drawing.special.reset();
    } else if (!sets.shares(brush.sets) || drawing.background != brush.background || drawing.seed != brush.seed) {
        choose_terrain(document, choice);
    }
}

/// The heaviest of the tiles that have most of the terrain.
Cell terrain_picture(const TerrainSet& set, int terrain) {
    const auto merit = [&](const TerrainTile& tile) {
        return std::pair(std::ranges::count(tile.marks, terrain), tile.weight);
    };
    const auto best = std::ranges::max_element(set.tiles, {}, merit);
    return best == set.tiles.end() || merit(*best).first == 0 ? Cell{} : Cell::of(best->tile, best->flips);
}

void draw_terrain_card(Editor& editor, Document& document, TerrainChoice choice) {
    const ImVec2 card{84, 76};
    constexpr float side = 48;
    const TerrainSet& set = (*document.tileset().terrain_sets)[choice.set];
    const Terrain& terrain = set.terrains[choice.terrain - 1];
    const bool is_chosen = document.state<TerrainBrush>().choice == choice;
    ImGui::PushID(choice.set * (max_terrains + 1) + choice.terrain);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    if (ImGui::InvisibleButton("card", card)) {
        is_chosen ? document.drawing.special.reset() : choose_terrain(document, choice);
    }
    ui::mark("terrain:" + terrain.name);
    ui::tooltip(text("Draw with {}, of \"{}\", in any tool or generator", terrain.name, set.name));
    ImGui::PopID();
    if (!ImGui::IsItemVisible()) {
        return;
    }
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(corner, corner + card,
                       is_chosen                ? theme::selected
                       : ImGui::IsItemHovered() ? theme::hovered
                                                : theme::panel,
                       4);
    const ImVec2 picture = corner + ImVec2((card.x - side) / 2, 5);
    ui::draw_checkers(list, picture, picture + ImVec2(side, side));
    if (const Cell cell = terrain_picture(set, choice.terrain); cell.tile() < document.tileset().tiles.size()) {
        ui::draw_tile(editor, list, ui::look_of(document), cell, picture, picture + ImVec2(side, side));
    }
    const std::string name = ui::elided(terrain.name, card.x - 8);
    list.AddText(corner + ImVec2((card.x - ImGui::CalcTextSize(name.c_str()).x) / 2, side + 8), theme::ink,
                 name.c_str());
    if (is_chosen) {
        list.AddRect(corner, corner + card, theme::accent, 4);
    }
}

void draw_terrain_panel(Editor& editor, Document& document) {
    constexpr float buttons = 150;
    ImGui::BeginGroup();
    ui::command_button(editor, "terrain.set-up", "Set up...", buttons);
    ui::command_button(editor, "terrain.learn", "Learn from the map...", buttons);
    ImGui::EndGroup();
    ImGui::SameLine();
    ui::begin_well("terrains");
    const std::vector<TerrainSet>& sets = *document.tileset().terrain_sets;
    if (sets.empty()) {
        ui::hint(
            "A terrain draws ground or water with the right edges and corners. Mark which tiles show it, or select "
            "a piece of map that is already drawn and let Plonk learn it.");
    }
    for (int set = 0; set < std::ssize(sets); ++set) {
        for (int terrain = 1; terrain <= std::ssize(sets[set].terrains); ++terrain) {
            if (set > 0 || terrain > 1) {
                ui::flow(84);
            }
            draw_terrain_card(editor, document, {set, terrain});
        }
    }
    ImGui::EndChild();
}

void set_up_terrain(Editor& editor) {
    const Document& document = editor.document();
    editor.show_panel("Terrain");
    edit_terrain_sets(editor, *document.tileset().terrain_sets,
                      document.state<TerrainBrush>().choice.value_or(TerrainChoice{0, 1}));
}

void ask_to_learn_terrain(Editor& editor) {
    const auto learn = [](Editor& owner, const Options& options) {
        const Document& document = owner.document();
        std::vector<TerrainSet> sets = *document.tileset().terrain_sets;
        TerrainSet learned =
            learn_terrain(document.tileset(), document.layer().cells, working_area(document.drawing, document.map()),
                          options.choice<TerrainKind>("kind"));
        learned.name = unused_name(sets, learned.name);
        sets.push_back(std::move(learned));
        owner.show_panel("Terrain");
        edit_terrain_sets(owner, sets, {static_cast<int>(sets.size()) - 1, 1});
    };
    ask_options(editor,
                {.title = "Learn terrain from the map",
                 .action = "Learn",
                 .options = {choice_option<TerrainKind>("kind", TerrainKind::corner, "How the tiles fit together")},
                 .on_action = learn,
                 .message = text(
                     "Plonk studies how the tiles meet in {}. A piece with nothing but terrain in it, "
                     "and a little of what is around that, teaches it best.\n\n"
                     "Corner: borders run through the tiles, as in lakes and hills.\n"
                     "Edge: roads and walls, a cell wide.\nMixed: ground that ends with its cells, as in 47-tile sets.",
                     editor.document().drawing.selection.empty() ? "all of this layer, since nothing is selected"
                                                                 : "the selection")});
}

} // namespace

void add_terrain_panel(Editor& editor) {
    editor.commands.add({"terrain.set-up", "Set up terrain...", "Tiles", 700, {}, set_up_terrain});
    editor.commands.add({"terrain.learn", "Learn terrain from the map...", "Tiles", 710, {}, ask_to_learn_terrain});
    editor.add_panel({"Terrain", Dock::bottom_left, 220, draw_terrain_panel});
    editor.add_overlay({0, follow_terrain_brush});
}

} // namespace plonk::editor
