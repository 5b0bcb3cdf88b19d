// The terrain brush: an ink that lays one terrain, and mends the cells around so that every edge and corner matches.
#pragma once

#include "edit/drawing.hpp"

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

/// Makes it the drawing's ink, with the drawing's seed and background as they are now. The eraser then lays the terrain
/// that it usually borders on.
void use_terrain(Drawing& drawing, const Tileset& tileset, TerrainChoice choice);

} // namespace plonk
