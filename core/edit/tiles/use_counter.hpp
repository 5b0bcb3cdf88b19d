// Keeps count of the cells that hold each tile, at the cost of only what has changed since it last looked.
#pragma once

#include "model/project.hpp"

#include <cstdint>
#include <vector>

namespace plonk {

class TileUseCounter {
public:
    /// For each tile, the cells of all maps that hold it.
    std::span<const std::int64_t> count(const Project& project, Id tileset);

    /// As of the last count: at tile * 8 + flips, the cells that show a tile flipped so. Empty if none ever has.
    std::span<const std::int32_t> flipped() const { return flipped_; }

private:
    void add(const CellGrid& cells, Rect area, int sign);

    std::vector<CellGrid> grids_;
    std::vector<std::int64_t> counts_; ///< Empty cells first, then each tile.
    std::vector<std::int32_t> flipped_;
};

} // namespace plonk
