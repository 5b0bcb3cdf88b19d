// Pixels with a mask, from a tile or a picture: what sprites, bobs and glyphs are cut from.
#pragma once

#include "model/tileset.hpp"
#include "picture/picture.hpp"

namespace plonk {

/// Both have a byte a pixel.
struct Cutout {
    Size size;
    Bytes pixels;
    Bytes mask;
};

/// The picture's own mask if it has one, otherwise every pixel that is not colour 0.
Bytes picture_mask(const Picture& picture);

Cutout cutout_of(const Picture& picture);
Cutout cutout_of(const Tileset& tileset, const Tile& tile);

/// What lies outside the cutout is clear and of colour 0.
Cutout cropped(const Cutout& cutout, Rect area);

/// The smallest rectangle around the solid pixels within `area`; empty if there are none.
Rect solid_bounds(const Cutout& cutout, Rect area);

/// The shapes on a sheet, in reading order: whatever is parted by at least `gap` clear rows or columns.
std::vector<Rect> separate_shapes(const Cutout& sheet, int gap);

} // namespace plonk
