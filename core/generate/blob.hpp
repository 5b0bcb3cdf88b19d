// Small random shapes, for a copse or a pond.
#pragma once

#include "base/random.hpp"
#include "model/cell_grid.hpp"
#include "shapes/region.hpp"

namespace plonk {

inline constexpr int usual_blob_cells = 40;
inline constexpr int max_blob_cells = 100'000;

/// Up to `count` cells, joined by their sides, that grow from `start` within `room` and over its tile alone.
Region blob(const CellGrid& cells, Point start, const Region& room, int count, Random& random);

} // namespace plonk
