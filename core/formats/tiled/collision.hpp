// A tile's collision shapes in Tiled, to and from its mask.
#pragma once

#include "formats/tiled/document.hpp"

namespace plonk::tiled {

/// The pixels whose centres lie in a shape of the group. Empty if it has only points and lines.
Bytes mask_of_shapes(Node group, Size tile_size);

/// A group of rectangles that cover just the mask.
Record shapes_of_mask(ByteView mask, Size tile_size);

} // namespace plonk::tiled
