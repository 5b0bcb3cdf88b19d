// Tiles' flags and other properties.
#pragma once

#include "model/kit.hpp"
#include "model/tileset.hpp"

#include <span>

namespace plonk {

/// The kit's, and the properties that are true or false on any tile, in alphabetical order.
std::vector<std::string> tile_flag_names(const Kit& kit, const Tileset& tileset);

/// A null value removes the property.
void set_tile_property(Tileset& tileset, std::span<const int> tiles, const std::string& name, const Value& value);

/// Gives back a list that a user typed, or throws an Error if it names a tile that the tileset lacks.
std::vector<int> existing_tiles(const Tileset& tileset, std::vector<int> tiles);

} // namespace plonk
