#include "formats/losses.hpp"

#include "base/text.hpp"
#include "model/choose.hpp"

#include <set>

namespace plonk {
namespace {

void collect_lost_properties(const Record& properties, const OptionList& described,
                             const std::vector<std::string>& held, std::set<std::string>& lost) {
    for (const Member& property : properties) {
        const Option* option = find_option(described, property.name);
        if (!std::ranges::contains(held, property.name) && !(option && option->fallback == property.value)) {
            lost.insert(property.name);
        }
    }
}

/// All the bits that are set in any cell.
Cell merged_cells(const CellGrid& cells) {
    Cell merged;
    cells.for_each_run(cells.bounds(), [&](Point, std::span<const Cell> run) {
        for (const Cell cell : run) {
            merged.bits |= cell.bits;
        }
    });
    return merged;
}

} // namespace

void report_layer_losses(const WriteRequest& request, const LayerFormatHolds& holds, Warnings& losses) {
    const Project& project = request.project;
    const Map& map = chosen_map(project, request.options);
    const Layer& layer = chosen_layer(project, request.options);
    const Tileset& tileset = project.tileset(layer.tileset);
    const auto lose = [&](bool applies, const std::string& what) {
        if (applies) {
            losses.push_back("the format does not hold " + what);
        }
    };
    const auto lose_counted = [&](std::int64_t count, std::string_view noun) { lose(count > 0, counted(count, noun)); };
    lose_counted(project.maps.size() - 1, "other map");
    lose_counted(std::ssize(map.layers) - 1, "other layer");
    const auto is_lost = [&](const Object& object) { return !std::ranges::contains(holds.object_types, object.type); };
    lose_counted(std::ranges::count_if(map.objects, is_lost), "object");
    lose(!map.scripts->empty(), "the scripts of " + counted(std::ssize(*map.scripts), "square"));
    lose(*project.tables != ScriptTables{}, "the message and item tables");
    lose_counted(std::ssize(map.copper), "copper gradient");
    lose_counted(project.stamps.size(), "stamp");
    lose_counted(project.recipes.size(), "export recipe");
    lose(map.wraps && !holds.wrapping, "that the map wraps");
    const Cell merged = merged_cells(layer.cells);
    lose(merged.flips() != 0 && !holds.flips, "flipped tiles, so they are saved unflipped");
    lose((merged.flags() & ~holds.cell_flags) != 0, holds.cell_flags == 0 ? "cell flags" : "the other cell flags");
    lose(std::ranges::any_of(tileset.tiles, [](const Tile& tile) { return !tile.mask.empty(); }), "collision masks");

    std::set<std::string> lost;
    collect_lost_properties(map.properties, project.kit->map_properties, holds.map_properties, lost);
    collect_lost_properties(layer.properties, {}, {}, lost);
    for (const Tile& tile : tileset.tiles) {
        collect_lost_properties(tile.properties, project.kit->tile_properties, holds.tile_properties, lost);
    }
    lose(!lost.empty(), "these properties: " + join(std::vector(lost.begin(), lost.end()), ", "));
}

} // namespace plonk
