// A block of cells that is kept to draw with.
#pragma once

#include "model/cell_grid.hpp"
#include "model/id.hpp"

#include <string>

namespace plonk {

struct Stamp {
    std::string name;
    Id tileset = 0;
    CellGrid cells;

    bool operator==(const Stamp&) const = default;
};

} // namespace plonk
