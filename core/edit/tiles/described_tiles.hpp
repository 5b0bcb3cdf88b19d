// The tile numbers in values that a description says are tiles: properties, objects' fields and generators' presets.
#pragma once

#include "model/project.hpp"

#include <functional>

namespace plonk {

/// For the kit's tileset. `change` gives a tile's new number, or -1 if it is gone, which unsets the value.
void change_described_tiles(Project& project, const std::function<int(int tile)>& change);

} // namespace plonk
