#include "rules/kit_numbers.hpp"

#include "base/error.hpp"
#include "rules/kit_lookup.hpp"

namespace plonk {
namespace {

using TileChange = std::function<int(int tile)>;

void change_optional(std::optional<int>& tile, const TileChange& change) {
    const int changed = tile ? change(*tile) : -1;
    tile = changed < 0 ? std::nullopt : std::optional(changed);
}

void change_list(std::vector<int>& tiles, const TileChange& change) {
    std::vector<int> kept;
    for (const int tile : tiles) {
        if (tile < 0 || change(tile) >= 0) {
            kept.push_back(tile < 0 ? tile : change(tile));
        }
    }
    tiles = std::move(kept);
}

void change_remap(Remap& remap, const TileChange& change) {
    const Remap old = remap;
    remap.from.clear();
    remap.to.clear();
    for (std::size_t index = 0; index < old.from.size(); ++index) {
        std::vector pair{old.from[index], old.to[index]};
        change_list(pair, change);
        if (pair.size() == 2) {
            remap.from.push_back(pair[0]);
            remap.to.push_back(pair[1]);
        }
    }
}

void change_stored_tiles(Kit& kit, const TileChange& change) {
    change_optional(kit.background, change);
    change_optional(kit.border, change);
    for (TileClass& tile_class : kit.classes) {
        change_list(tile_class.tiles, change);
    }
    for (TileKey& key : kit.tile_keys) {
        key.tile = change(key.tile);
    }
    std::erase_if(kit.tile_keys, [](const TileKey& key) { return key.tile < 0; });
    for (Remap& remap : kit.remaps) {
        change_remap(remap, change);
    }
    for (NeighbourRule& rule : kit.neighbour_rules) {
        change_list(rule.tiles, change);
    }
}

void change_art(Kit& kit, const TileChange& change) {
    for (Remap& remap : kit.remaps) {
        change_optional(remap.icon, change);
    }
    for (ObjectType& type : kit.object_types) {
        change_optional(type.icon, change);
    }
    for (NeighbourRule& rule : kit.neighbour_rules) {
        const int first = change(rule.art);
        for (int shape = 0; shape < shape_count(rule.shapes); ++shape) {
            if (first < 0 || change(rule.art + shape) != first + shape) {
                fail("a neighbour rule of the kit needs tiles {} to stay together and in order",
                     to_text(Range{rule.art, rule.art + shape_count(rule.shapes) - 1}));
            }
        }
        rule.art = first;
    }
}

} // namespace

void change_kit_tiles(Project& project, Id tileset, const TileChange& change) {
    Kit kit = *project.kit;
    if (tileset == kit_tileset(project).id) {
        change_stored_tiles(kit, change);
    }
    if (tileset == kit_art(project).id) {
        change_art(kit, change);
    }
    if (kit != *project.kit) {
        project.kit = std::move(kit);
    }
}

} // namespace plonk
