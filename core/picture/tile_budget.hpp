// Brings a level's tiles down to a number by merging those that look most alike.
#pragma once

#include "picture/art_index.hpp"

#include <span>
#include <vector>

namespace plonk {

inline constexpr int most_tiles_to_merge = 1 << 20;

struct TileBudget {
    int tiles = 256;
    int fixed = 0;      ///< So many tiles at the start stay, whatever happens.
    bool flips = false; ///< A mirrored tile may stand in.
};

/// No pixel is repainted: a rare tile gives way to a commoner one, and those that are left close up in their order.
/// Gives, for each cell, whether it now shows other art.
std::vector<bool> meet_budget(Tileset& tileset, const ColourTable& colours, std::span<PlacedTile> cells,
                              TileBudget budget);

} // namespace plonk
