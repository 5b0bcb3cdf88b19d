// A block of cells that is kept to draw with.
#pragma once

#include "model/cell_grid.hpp"
#include "model/id.hpp"

#include <string>
#include <vector>

namespace plonk {

struct Stamp {
    std::string name;
    Id tileset = 0;
    CellGrid cells;
    /// If there are any, one for each of the cells, row by row: the stamp is then a set to pick from at random.
    std::vector<int> weights;

    bool operator==(const Stamp&) const = default;
};

} // namespace plonk
