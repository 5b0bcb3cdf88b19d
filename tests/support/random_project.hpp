// Seeded projects for property tests.
#pragma once

#include "base/random.hpp"
#include "model/project.hpp"

namespace plonk::test {

struct ProjectShape {
    Size map_size{20, 16};
    Size tile_size{16, 16};
    int depth = 4;
    int tiles = 12;
    int layers = 1;
    bool flips = false;
    bool gaps = false;  ///< Some cells are empty.
    bool masks = false; ///< Some tiles have a collision mask of their own.
};

/// Random pixels, random cells, and OCS colours that all differ.
Project random_project(Random& random, const ProjectShape& shape = {});

} // namespace plonk::test
