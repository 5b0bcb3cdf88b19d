// Colour registers that change down the screen.
#pragma once

#include "model/palette.hpp"

#include <vector>

namespace plonk {

struct ColourStop {
    int line = 0;
    Rgb colour;

    bool operator==(const ColourStop&) const = default;
};

struct Gradient {
    int colour = 0;                ///< The register.
    std::vector<ColourStop> stops; ///< From the top down.

    bool operator==(const Gradient&) const = default;
};

} // namespace plonk
