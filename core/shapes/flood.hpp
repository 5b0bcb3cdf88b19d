// The places that are joined to one place and are like it: what a bucket fills and a wand selects.
#pragma once

#include "base/bytes.hpp"
#include "shapes/region.hpp"

namespace plonk {

enum class Edges { closed, wrap };

/// The places of a grid that pass `test` and are joined to `start` by their sides. Only the neighbourhood of the
/// result is tested. With Edges::wrap the left and right edges adjoin.
Region flood(Size size, Point start, const RowTest& test, Edges edges = Edges::closed);

/// For pixels or a mask, stored row by row.
Region flood(ByteView pixels, Size size, Point start);

/// The part of the region that is joined to `start` by its sides.
Region part_at(const Region& region, Point start);

/// The joined part that holds the region's widest span, which as a rule is its largest.
Region main_part(const Region& region);

/// The region with all that it encloses.
Region without_holes(const Region& region);

} // namespace plonk
