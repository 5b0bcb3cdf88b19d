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

TileSelection::TileSelection(const Project& project, std::string_view class_name) {
    if (const TileClass* listed = find_named(project.kit->classes, class_name)) {
        for (const int tile : listed->tiles) {
            add(tile);
        }
        return;
    }
    const Tileset& tileset = kit_tileset(project);
    for (int tile = 0; tile < tileset.tiles.size(); ++tile) {
        const Value& flag = value_of(project.kit->tile_properties, tileset.tiles[tile].properties, class_name);
        if (flag.is_flag() && flag.flag()) {
            add(tile);
        }
    }
}

void TileSelection::add(int tile) {
    members_.resize(std::max<std::size_t>(members_.size(), tile + 2));
    members_[tile + 1] = 1;
}

} // namespace plonk
