// The terrain brush: an ink that lays one terrain, and mends the cells around so that every edge and corner matches.
#pragma once

#include "edit/ink.hpp"

#include <string>

namespace plonk {

struct TerrainChoice {
    int set = 0;     ///< Its place among the tileset's terrain sets.
    int terrain = 0; ///< From 1; 0 takes terrain away.

    bool operator==(const TerrainChoice&) const = default;
};

/// By the terrain's name, or by "set/terrain". Throws an Error that lists what there is.
TerrainChoice terrain_named(const Tileset& tileset, std::string_view name);

/// Cells that end up with no terrain become `nothing`, unless the set has a tile for that. `seed` picks among variants.
Ink terrain_ink(TerrainChoice choice, Cell nothing, std::uint64_t seed);

/// What the eraser lays while this terrain is the brush: the one that it usually borders on.
TerrainChoice terrain_eraser(const Tileset& tileset, TerrainChoice choice);

} // namespace plonk
