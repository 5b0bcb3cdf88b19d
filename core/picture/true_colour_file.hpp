// True-colour PNG, BMP, TGA, GIF and JPEG, through stb_image.
#pragma once

#include "picture/picture.hpp"

namespace plonk {

/// BMP, TGA, GIF or JPEG.
bool is_true_colour_file(ByteView bytes);
Picture read_true_colour_file(ByteView bytes);

} // namespace plonk
