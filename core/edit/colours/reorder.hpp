// Gives colours other numbers without changing the picture: the pixels, transparent colours, cycling ranges and copper
// gradients of the palette's whole family follow. What would change the picture after all is an Error.
#pragma once

#include "model/project.hpp"

namespace plonk {

/// For each colour or pixel value, the one that it becomes.
using ColourNumbers = std::array<std::uint8_t, 256>;

ColourNumbers same_numbers();

/// No two colours may get the same number.
void reorder_colours(Project& project, Id palette, ColourNumbers numbers);
void swap_colours(Project& project, Id palette, int first, int second);
/// The range then starts at `to`, and the colours in between close up.
void move_colours(Project& project, Id palette, Range range, int to);

enum class ColourOrder { brightness, hue, use };

/// Transparent colours, and those that cycle or that the copper sets, keep their places.
void sort_colours(Project& project, Id palette, Range range, ColourOrder order);

/// Repaints the pixels of the range's colours in colour `kept`, which leaves the others free.
void merge_colours(Project& project, Id palette, Range range, int kept);
/// Merges colours that look the same in every palette of the family, and gives the number that this left free.
int merge_equal_colours(Project& project, Id palette);

} // namespace plonk
