// What a layer looks like. The canvas and the software render both draw through this, so that they agree.
#pragma once

#include "model/project.hpp"

#include <span>

namespace plonk {

/// The tileset whose pictures are drawn for the layer.
const Tileset& shown_tileset(const Project& project, const Layer& layer);

/// The cells to draw, as tiles of `shown_tileset`, for a stretch of one row. They may depend on the stored cells up to
/// one step away in any direction, and on the kit.
void read_shown_row(const Project& project, const Map& map, const Layer& layer, Point start, std::span<Cell> cells);

} // namespace plonk
