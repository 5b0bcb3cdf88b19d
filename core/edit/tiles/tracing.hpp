// Finds by their pixels where tiles have gone, for what is outside the project and so cannot follow as the maps do.
#pragma once

#include "model/project.hpp"

namespace plonk {

/// `cells` with each tile changed to the nearest one in `after` that looks as it did in `before`. A tile that was
/// repainted, or is gone, keeps its number.
CellGrid traced_cells(CellGrid cells, const Tileset& before, const Tileset& after);

} // namespace plonk
