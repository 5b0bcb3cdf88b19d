// Works out a terrain set from a piece of map that is already drawn.
#pragma once

#include "model/cell_grid.hpp"
#include "model/tileset.hpp"
#include "shapes/region.hpp"

namespace plonk {

/// A corner set may have any number of terrains; the other kinds learn one, drawn on what surrounds it. Tiles are
/// weighted by how often they occur. Throws an Error if the piece shows no border between two terrains.
TerrainSet learn_terrain(const Tileset& tileset, const CellGrid& cells, const Region& piece, TerrainKind kind);

} // namespace plonk
