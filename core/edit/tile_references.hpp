// Everything in a project that refers to a tile by its number: counts it, and makes it follow when tiles move.
#pragma once

#include "model/project.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace plonk {

/// Stands for a tile that is gone.
inline constexpr int no_tile = -1;

struct TileUses {
    std::vector<std::int64_t> cells; ///< For each tile, the cells of all maps that hold it.
    std::vector<bool> named;         ///< Whether a stamp, an animation, the kit or the like needs it.

    bool is_used(int tile) const { return cells[tile] > 0 || named[tile]; }
};

TileUses count_tile_uses(const Project& project, Id tileset);

/// Where a cell holds tile n, it gets the tile of `becomes[n]`, with those flips done before its own. Flags stay.
void redirect_cells(CellGrid& cells, Size tile_size, std::span<const Cell> becomes);

/// The same for every map and stamp, and for all else that names a tile. The tiles themselves stay where they are.
void redirect_tiles(Project& project, Id tileset, std::span<const Cell> becomes);

/// Moves tile n to `numbers[n]`, or removes it for `no_tile`, and everything follows. Of tiles that get the same number
/// the first is kept; a number that none gets is a blank tile. Throws an Error if a locked tile would move or go.
void renumber_tiles(Project& project, Id tileset, std::span<const int> numbers);

bool is_locked(const Tileset& tileset, int tile);

} // namespace plonk
