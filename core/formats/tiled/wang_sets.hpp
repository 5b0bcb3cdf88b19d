// Tiled's terrain sets, which its files call Wang sets.
#pragma once

#include "formats/tiled/document.hpp"
#include "model/terrain.hpp"

namespace plonk::tiled {

/// With the tileset's own numbers. Also reads the two forms from before Tiled 1.5.
std::vector<TerrainSet> read_terrain_sets(Node tileset, const Value& extras);

/// The tiles of the set that lie in `range`, numbered from its start. Those that Tiled cannot list (flipped ones, lone
/// patches) are added to `others`, and weights are left to the tiles.
Record write_terrain_set(const TerrainSet& set, Range range, Array& others);

} // namespace plonk::tiled
