// Rotations by any angle and reflections in any line, of blocks of cells.
#pragma once

#include "edit/brush.hpp"
#include "shapes/region.hpp"

namespace plonk {

/// A place or a distance in cells, with fractions.
struct Offset {
    double x = 0;
    double y = 0;

    Offset operator+(Offset other) const { return {x + other.x, y + other.y}; }
    Offset operator-(Offset other) const { return {x - other.x, y - other.y}; }
    /// The cell that the place is in. One that rounding has left a hair short of an edge counts as on it.
    Point cell() const;
};

Offset middle_of(Rect cells);

/// Left and right change places if `reflected`, and then comes the rotation.
struct Turn {
    double degrees = 0; ///< Clockwise.
    bool reflected = false;

    /// In a line that lies this far clockwise of the horizontal.
    static Turn reflection(double line_degrees) { return {2 * line_degrees + 180, true}; }

    Turn then(Turn next) const;
    Offset applied_to(Offset distance) const;
    /// The tile flips that come nearest. Tiles that are not square cannot make quarter turns, and stay as they are.
    Flips flips(Size tile_size) const;
    /// The box that holds a box of this size when it is turned.
    Size turned_size(Size size) const;
};

/// Each cell is the one whose place its centre falls in, so quarter turns are exact. `flips` are added to each.
CellGrid turned(const CellGrid& cells, Turn turn, Flips flips);
/// The same for a region within a box of that size.
Region turned(const Region& region, Size box, Turn turn);
/// A random set has only its tiles flipped.
Brush turned(const Brush& brush, Turn turn, Flips flips);

} // namespace plonk
