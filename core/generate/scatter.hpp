// Puts objects on squares that the kit allows.
#pragma once

#include "base/random.hpp"
#include "model/project.hpp"
#include "shapes/region.hpp"

namespace plonk {

/// The free squares of `area` that are in the type's `scatter_on` class and break none of its rules.
Region squares_for(const Project& project, const Map& map, const ObjectType& type, const Region& area);

/// Up to `count` different places of the region.
std::vector<Point> random_places(const Region& region, int count, Random& random);

/// Adds up to `count` objects on random ones of `squares_for`, within the type's limit. Returns how many.
int scatter_objects(Project& project, Id map, const ObjectType& type, int count, const Region& area, Random& random);

} // namespace plonk
