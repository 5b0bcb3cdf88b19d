// A stand-in for a tile that has no picture.
#pragma once

#include "model/tileset.hpp"

namespace plonk {

/// The words in the middle, as large as fits, in the colour `ink` on `paper`. A question mark stands for words that the
/// built-in fonts lack.
Tile lettered_tile(std::string_view words, Size size, int ink, int paper);

} // namespace plonk
