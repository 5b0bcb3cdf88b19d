// What a Plonk map and project have that a Tiled map has no place for, as the "plonk" property keeps it.
#pragma once

#include "formats/tiled/properties.hpp"
#include "model/project.hpp"

namespace plonk::tiled {

Record map_extras(const Project& project, const Map& map);
/// The project has its tilesets and its one map.
void restore_map_extras(Project& project, const Value& extras, Warnings& warnings);

/// `tileset_name` is needed only by a layer with no tile in it.
Record layer_extras(const Layer& layer, const std::string& tileset_name);
void restore_layer_extras(Layer& layer, const Value& extras, Warnings& warnings);

/// What a map remembers of the Tiled map that it came from.
inline constexpr std::string_view origin_format = "tmx";

} // namespace plonk::tiled
