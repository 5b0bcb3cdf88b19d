#include "edit/tiles/flags.hpp"

#include "base/error.hpp"

#include <set>

namespace plonk {

std::vector<std::string> tile_flag_names(const Kit& kit, const Tileset& tileset) {
    std::set<std::string> names;
    for (const Option& option : kit.tile_properties) {
        if (option.type == OptionType::flag) {
            names.insert(option.name);
        }
    }
    for (const Tile& tile : tileset.tiles) {
        for (const Member& property : tile.properties) {
            if (property.value.is_flag()) {
                names.insert(property.name);
            }
        }
    }
    return {names.begin(), names.end()};
}

void set_tile_property(Tileset& tileset, std::span<const int> tiles, const std::string& name, const Value& value) {
    for (const int tile : tiles) {
        Record& properties = tileset.tiles.edit(tile).properties;
        if (value.is_null()) {
            properties.erase(name);
        } else {
            properties.set(name, value);
        }
    }
}

std::vector<int> existing_tiles(const Tileset& tileset, std::vector<int> tiles) {
    for (const int tile : tiles) {
        if (tile < 0 || tile >= tileset.tiles.size()) {
            fail("there is no tile {}; the last is {}", tile, tileset.tiles.size() - 1);
        }
    }
    return tiles;
}

} // namespace plonk
