// Regions and cells as rows of characters, so that a test shows what it expects.
#pragma once

#include "model/project.hpp"
#include "shapes/region.hpp"

#include <string>
#include <vector>

namespace plonk::test {

using Art = std::vector<std::string>;

/// '#' inside and '.' outside, over the region's bounds.
Art art_of(const Region& region);
/// Each tile as its digit, and '.' for an empty cell.
Art art_of(const CellGrid& cells);
/// The first layer of the first map.
Art art_of(const Project& project);

/// The cells of that layer that hold the tile.
Region cells_holding(const Project& project, int tile);

CellGrid cells_of(const Art& art);
/// A project of ten different tiles, with this as its map.
Project project_of(const Art& art);

inline constexpr LayerRef first_layer{1, 1};

} // namespace plonk::test
