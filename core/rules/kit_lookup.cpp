#include "rules/kit_lookup.hpp"

namespace plonk {

const Tileset& kit_tileset(const Project& project) {
    const Tileset* named = find_id(project.tilesets, project.kit->tileset);
    return named ? *named : project.tilesets.front();
}

const Tileset& kit_art(const Project& project) {
    const Tileset* named = find_id(project.tilesets, project.kit->art);
    return named ? *named : kit_tileset(project);
}

bool follows_kit(const Project& project, const Layer& layer) {
    return layer.tileset == kit_tileset(project).id;
}

const Layer* ground_layer(const Project& project, const Map& map) {
    const auto found = std::ranges::find(map.layers, kit_tileset(project).id, &Layer::tileset);
    return found == map.layers.end() ? nullptr : &*found;
}

const Value& value_of(const OptionList& described, const Record& stored, std::string_view name) {
    const Option* option = stored.contains(name) ? nullptr : find_option(described, name);
    return option ? option->fallback : stored[name];
}

std::optional<std::int64_t> number_of(const Option& described, const Value& value) {
    if (value.is_flag() || value.is_integer()) {
        return value.is_flag() ? std::int64_t{value.flag()} : value.integer();
    }
    const auto choice = std::ranges::find(described.choices, value.display());
    return choice == described.choices.end() ? parse_integer(value.display()) : choice - described.choices.begin();
}

bool is_in_class(const Project& project, int tile, std::string_view class_name) {
    if (const TileClass* listed = find_named(project.kit->classes, class_name)) {
        return std::ranges::find(listed->tiles, tile) != listed->tiles.end();
    }
    const SharedList<Tile>& tiles = kit_tileset(project).tiles;
    return tile >= 0 && tile < tiles.size() &&
           value_of(project.kit->tile_properties, tiles[tile].properties, class_name) == Value(true);
}

std::string tile_title(const Project& project, int tile) {
    const SharedList<Tile>& tiles = kit_tileset(project).tiles;
    if (tile < 0) {
        return "an empty cell";
    }
    return tile < tiles.size() && !tiles[tile].name.empty() ? tiles[tile].name : text("tile {}", tile);
}

} // namespace plonk
