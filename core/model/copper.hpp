// Colour registers that change down the screen.
//
// A line is a pixel row of the map, from 0 at its top: with the view scrolled down to row y, screen line n shows line
// y + n. Lines move with the view, as a layer of parallax 1 does, and colour every layer alike.
#pragma once

#include "model/palette.hpp"

#include <span>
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

/// Blends evenly between the stops, to the nearest colour that the target has. The first stop's colour holds above it
/// and the last one's below. The gradient needs a stop.
Rgb colour_on_line(const Gradient& gradient, int line, Target target);

/// `shown_colours` with the gradients' registers replaced. A gradient wins over cycling, so cycle the palette first.
ColourTable colours_on_line(const Palette& palette, std::span<const Gradient> gradients, int line, Target target);

/// The lines down to the lowest stop; all below look like the last of them. 0 if there is no gradient.
int changing_lines(std::span<const Gradient> gradients);

/// Throws an Error unless each gradient has a register of its own, and stops that run from the top down.
void check_gradients(std::span<const Gradient> gradients);

} // namespace plonk
