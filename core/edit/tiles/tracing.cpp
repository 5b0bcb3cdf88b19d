#include "edit/tiles/tracing.hpp"

#include "edit/tile_references.hpp"
#include "edit/tiles/holding.hpp"
#include "model/validate.hpp"

#include <algorithm>
#include <cstdlib>
#include <string_view>
#include <unordered_map>

namespace plonk {
namespace {

using PlacesByLook = std::unordered_map<std::string_view, std::vector<int>>;

std::string_view look_of_tile(const Tileset& tileset, int number) {
    return as_text(tileset.tiles[number].pixels);
}

PlacesByLook places_by_look(const Tileset& tileset) {
    PlacesByLook places;
    for (int number = 0; number < tileset.tiles.size(); ++number) {
        places[look_of_tile(tileset, number)].push_back(number);
    }
    return places;
}

} // namespace

CellGrid traced_cells(CellGrid cells, const Tileset& before, const Tileset& after) {
    std::vector<int> displaced = tiles_among(cells, before.tiles.size());
    std::erase_if(displaced, [&](int tile) {
        return tile < after.tiles.size() && look_of_tile(before, tile) == look_of_tile(after, tile);
    });
    if (displaced.empty() || highest_tile(cells) >= before.tiles.size()) {
        return cells;
    }
    const PlacesByLook old_places = places_by_look(before);
    const PlacesByLook new_places = places_by_look(after);
    std::vector<Cell> becomes(before.tiles.size());
    for (int tile = 0; tile < before.tiles.size(); ++tile) {
        becomes[tile] = Cell::of(tile);
    }
    for (const int tile : displaced) {
        const auto now = new_places.find(look_of_tile(before, tile));
        if (now == new_places.end()) {
            continue;
        }
        // Repainting one of several equal tiles leaves fewer of them, where moving leaves as many.
        const bool is_repainted =
            before.tiles.size() == after.tiles.size() && now->second.size() < old_places.at(now->first).size();
        if (!is_repainted) {
            becomes[tile] = Cell::of(std::ranges::min(now->second, {}, [&](int to) { return std::abs(to - tile); }));
        }
    }
    redirect_cells(cells, before.tile_size, becomes);
    return cells;
}

} // namespace plonk
