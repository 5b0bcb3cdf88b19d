// Strokes for the terrain brush, and a check of what it leaves.
#pragma once

#include "base/random.hpp"
#include "model/project.hpp"
#include "shapes/region.hpp"

namespace plonk::test {

/// A point, a line or an oval, which may reach a little outside the map.
Region random_terrain_stroke(Random& random, Size map);

/// The pairs of cells in the first layer whose marks, in its tileset's first set, differ where they touch.
int mismatched_edges(const Project& project);

} // namespace plonk::test
