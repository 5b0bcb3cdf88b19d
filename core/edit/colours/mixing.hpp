// Colours in the steps that a target machine has: RGB, HSV and ramps.
#pragma once

#include "model/palette.hpp"

#include <span>

namespace plonk {

/// Red, green and blue, each from 0 to `top_level`.
using Levels = std::array<int, 3>;

/// 15 or 255.
int top_level(Target target);
Levels levels_of(Rgb colour, Target target);
Rgb from_levels(Levels levels, Target target);

struct Hsv {
    int hue = 0;        ///< In degrees.
    int saturation = 0; ///< From 0 to `top_level`.
    int value = 0;      ///< Likewise.

    bool operator==(const Hsv&) const = default;
};

Hsv hsv_of(Rgb colour, Target target);
Rgb from_hsv(Hsv colour, Target target);

/// From 0 to 255,000.
int brightness_of(Rgb colour);
/// Which of `choices`, indices into `colours`, looks most like `colour`.
int nearest_index(Rgb colour, const ColourTable& colours, std::span<const int> choices);

/// "$F80" or "$FF8800".
std::string hardware_text(Rgb colour, Target target);

/// Throws an Error for a half-brite colour, which has no register.
void require_own_register(const Palette& palette, Target target, int index);
void set_colour(Palette& palette, Target target, int index, Rgb colour);

/// Gives the colours between the ends of the range even steps from one to the other.
void make_ramp(Palette& palette, Target target, Range range);

} // namespace plonk
