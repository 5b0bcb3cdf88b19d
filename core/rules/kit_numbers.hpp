// Makes the tile numbers in a kit follow when tiles move.
#pragma once

#include "model/project.hpp"

#include <functional>

namespace plonk {

/// `change(tile)` gives a tile's new number, or -1 if it is gone; then what needed it goes from the kit too. Throws an
/// Error if the pictures of a neighbour rule would no longer follow one another.
void change_kit_tiles(Project& project, Id tileset, const std::function<int(int tile)>& change);

} // namespace plonk
