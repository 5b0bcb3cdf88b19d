// Lines, ovals, polygons and frames as regions, for any grid: map cells, tile pixels or mask bits.
#pragma once

#include "shapes/region.hpp"

namespace plonk {

/// Which neighbours count as joined.
enum class Joins {
    corners, ///< All eight.
    sides,   ///< Only four, so that something that cannot move diagonally can follow the path.
};

inline constexpr Point four_sides[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

/// Each place from one end to the other, both included. Swapping the ends gives the same places.
std::vector<Point> line_points(Point from, Point to, Joins joins = Joins::corners);
/// Drawn with a square pen, so a line of no length is a square.
Region line(Point from, Point to, int width = 1, Joins joins = Joins::corners);
Region polyline(std::span<const Point> corners, int width = 1, Joins joins = Joins::corners);
/// Its outline, and what that encloses by the even-odd rule.
Region polygon(std::span<const Point> corners);

/// The places whose centres lie in the oval, which reaches all four sides of `bounds`.
Region oval(Rect bounds);
Region rounded_rectangle(Rect bounds, int radius);

/// What `pen` covers as its 0,0 is taken over the region.
Region swept(const Region& region, Rect pen);
/// A square pen of that width about 0,0; an even one reaches further right and down.
Rect square_pen(int width);
/// By that many steps to any of the eight neighbours.
Region grown(const Region& region, int steps);
Region shrunk(const Region& region, int steps);
/// A band just inside the region's edge, joined by its sides.
Region frame(const Region& region, int width = 1);
/// The thinnest edge, joined by its corners, as pixel artists draw it.
Region outline(const Region& region);

} // namespace plonk
