// Chooses a few colours to stand for many.
#pragma once

#include "model/palette.hpp"

#include <span>
#include <vector>

namespace plonk {

struct ColourCount {
    Rgb colour;
    std::uint32_t pixels = 0;
};

/// At most `count` colours that the target has, from dark to light. For EHB they are chosen with their halves in mind.
std::vector<Rgb> reduced_colours(std::span<const ColourCount> colours, int count, Target target);

} // namespace plonk
