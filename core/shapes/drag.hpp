// What the ends of a drag mean: snapping, and the constraints that Shift and Alt ask for.
#pragma once

#include "base/geometry.hpp"

namespace plonk {

/// The nearest place whose column and row are multiples of the grid's sides.
Point snapped(Point at, Size grid);

/// The nearest place to `to` that lies straight or diagonally from `from`.
Point at_45_degrees(Point from, Point to);

struct BoxDrag {
    bool square = false;
    bool from_centre = false;
    /// With `from_centre`: the centre is the top left corner of `from`, not its middle, so the sides are even.
    bool even = false;
    /// The box is made of whole squares of this grid.
    Size grid{1, 1};
};

Rect dragged_box(Point from, Point to, const BoxDrag& how = {});

} // namespace plonk
