// Which tiles some cells hold, and which cells hold some tiles.
#pragma once

#include "model/cell_grid.hpp"
#include "shapes/region.hpp"

namespace plonk {

/// Those below `count`, in rising order.
std::vector<int> tiles_among(const CellGrid& cells, int count);

/// Within `area`.
Region cells_holding(const CellGrid& cells, Rect area, std::span<const int> tiles);

} // namespace plonk
