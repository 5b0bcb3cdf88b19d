#include "rules/new_map.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"
#include "rules/cell_flags.hpp"
#include "rules/kit_lookup.hpp"

namespace plonk {
namespace {

Cell drawn_cell(const Project& project, int tile) {
    return with_tile_defaults(*project.kit, kit_tileset(project), Cell::of(tile));
}

} // namespace

Cell background_cell(const Project& project, const Map& map, const Layer& layer) {
    const Layer* ground = ground_layer(project, map);
    const std::optional<int> tile = project.kit->background;
    const bool applies = tile && ground && ground->id == layer.id && *tile < kit_tileset(project).tiles.size();
    return applies ? drawn_cell(project, *tile) : Cell{};
}

Map new_map(const Project& project, std::string name, Size size) {
    const Kit& kit = *project.kit;
    if (kit.fixed_size && size != kit.map_size) {
        fail("a {} map is always {}, so it cannot be {}", kit.name, to_text(kit.map_size), to_text(size));
    }
    const Tileset& tileset = kit_tileset(project);
    const auto existing = [&](int tile) { return tile < tileset.tiles.size() ? drawn_cell(project, tile) : Cell{}; };
    CellGrid cells(checked_map_size(size.width, size.height), existing(kit.background.value_or(0)));
    if (kit.border) {
        for (const Rect side : {Rect{0, 0, size.width, 1}, Rect{0, size.height - 1, size.width, 1},
                                Rect{0, 0, 1, size.height}, Rect{size.width - 1, 0, 1, size.height}}) {
            cells.fill(side, existing(*kit.border));
        }
    }
    Map map = make_map(std::move(name), tileset.id, std::move(cells));
    if (kit.tileset != 0) {
        map.layers.front().name = tileset.name;
    }
    for (const Option& property : kit.map_properties) {
        if (!property.fallback.is_null()) {
            map.properties.append(property.name, property.fallback);
        }
    }
    return map;
}

} // namespace plonk
