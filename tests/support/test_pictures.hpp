// Small pictures for tests.
#pragma once

#include "base/random.hpp"
#include "picture/picture.hpp"

#include <string>
#include <vector>

namespace plonk::test {

/// A hex digit a pixel, in the default palette of that depth.
Picture drawn_picture(const std::vector<std::string>& rows, int depth = 4);
/// Random pixels in runs, in the default palette.
Picture random_picture(Random& random, Size size, int depth);
/// A sheet of 16x16 tiles in four planes, a character a tile. Each letter has art of its own, and a dot is blank.
Picture lettered_sheet(const std::vector<std::string>& rows);
Bytes lettered_tile(char letter);
/// The same to look at, without its palette.
Picture in_true_colour(const Picture& picture);

} // namespace plonk::test
