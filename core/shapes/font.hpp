// Lettering as a region, in two built-in fonts.
#pragma once

#include "shapes/region.hpp"

#include <array>
#include <string_view>

namespace plonk {

enum class Typeface {
    small, ///< Capitals five cells high.
    large, ///< Both cases, seven cells high.
};

constexpr auto names_of(Typeface) {
    return std::array{"small", "large"};
}

/// From 0,0 rightwards, a line under another, with each dot `scale` places wide. Throws an Error for a character that
/// is not printable ASCII.
Region lettering(std::string_view words, Typeface font, int scale = 1);

} // namespace plonk
