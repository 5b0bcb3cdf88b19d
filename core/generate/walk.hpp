// Wandering paths, for rivers and roads.
#pragma once

#include "base/random.hpp"
#include "shapes/region.hpp"

namespace plonk {

inline constexpr int usual_wander = 60;

/// A path from one place to the other, joined by its sides. It turns only at places well inside `room`; `wander` is
/// from 0 (straight) to 100.
Region random_walk(Point from, Point to, const Region& room, int wander, Random& random);

} // namespace plonk
