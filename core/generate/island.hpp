// The outline of an island.
#pragma once

#include "shapes/region.hpp"

namespace plonk {

/// One piece of land that takes up much of the area. It may have lakes. `roughness` is from 0 (an oval) to 100.
Region island_shape(const Region& area, int roughness, std::uint64_t seed);

} // namespace plonk
