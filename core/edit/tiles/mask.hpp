// Collision masks: a byte a pixel, row by row, 1 where it is solid.
#pragma once

#include "model/tileset.hpp"
#include "shapes/region.hpp"

#include <span>
#include <string_view>

namespace plonk {

Region solid_part(ByteView mask, Size size);

Bytes inverted_mask(Bytes mask);
/// By one pixel, to all eight neighbours.
Bytes grown_mask(ByteView mask, Size size);
/// Ground that reaches the tile's edge goes on in the next tile, so it does not shrink from there, unless the mask is
/// full and has no other edge.
Bytes shrunk_mask(ByteView mask, Size size);

/// All of the tile on and below the straight line through two pixels; for an upright line, on and right of it.
Region under_slope(Size size, Point from, Point to);

/// A floor whose height goes evenly from one side of the tile to the other.
struct Slope {
    std::string_view name;
    int left = 0; ///< In halves of the tile's height.
    int right = 0;
};

std::span<const Slope> standard_slopes();
Bytes slope_mask(Size size, const Slope& slope);

/// Throws an Error if the mask was made for tiles of another size.
void apply_mask(Tileset& tileset, std::span<const int> tiles, ByteView mask, Size mask_size);
/// Their masks are their opaque pixels again, now and after further drawing.
void reset_masks(Tileset& tileset, std::span<const int> tiles);

} // namespace plonk
