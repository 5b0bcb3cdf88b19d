// Which of a square's eight neighbours join it, and the sets of pictures that are chosen by that.
#pragma once

#include "base/geometry.hpp"

#include <array>
#include <cstdint>

namespace plonk {

/// A bit for each neighbour, clockwise from north: even bits are the sides and odd bits the corners.
using NeighbourMask = std::uint8_t;

inline constexpr NeighbourMask side_neighbours = 0x55;
inline constexpr std::array<Point, 8> neighbour_offsets{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
inline constexpr std::array neighbour_names{"n", "ne", "e", "se", "s", "sw", "w", "nw"};

/// The mask of the neighbours of `at` for which `joins(neighbour)` is true.
template <class Joins>
NeighbourMask neighbour_mask(Point at, Joins joins) {
    unsigned mask = 0;
    for (unsigned bit = 0; bit < neighbour_offsets.size(); ++bit) {
        mask |= joins(at + neighbour_offsets[bit]) ? 1U << bit : 0;
    }
    return static_cast<NeighbourMask>(mask);
}

/// A corner is joined only when the two sides next to it are joined too.
enum class ShapeSet {
    single,  ///< One picture, whatever is around it.
    edges,   ///< 16, by the four sides.
    corners, ///< 16, by the four corners.
    blob,    ///< 47, by sides and corners.
};

constexpr auto names_of(ShapeSet) {
    return std::array{"single", "edges", "corners", "blob"};
}

/// The mask without the bits that make no difference to the set.
NeighbourMask reduced_mask(NeighbourMask mask, ShapeSet set);

/// A set's shapes are numbered in the rising order of their reduced masks.
int shape_count(ShapeSet set);
int shape_index(NeighbourMask mask, ShapeSet set);
/// The reduced mask of a shape.
NeighbourMask shape_mask(int index, ShapeSet set);

} // namespace plonk
