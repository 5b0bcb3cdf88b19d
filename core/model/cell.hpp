// One square of a layer, in four bytes: a tile number or nothing, flips, and the kit's cell flags.
#pragma once

#include "base/geometry.hpp"

#include <cstdint>
#include <utility>

namespace plonk {

/// A set of flips, as in Tiled: the diagonal one (x and y change places) is done first, then x, then y.
using Flips = unsigned;
inline constexpr Flips flip_x = 1;
inline constexpr Flips flip_y = 2;
inline constexpr Flips flip_diagonal = 4;

inline constexpr int cell_flag_bits = 13;

struct Cell {
    /// Bits 0-15 are the tile number plus one, 16-18 the flips and 19-31 the flags, so zero is an empty cell.
    std::uint32_t bits = 0;

    static constexpr Cell of(int tile, Flips flips = 0, unsigned flags = 0) {
        return {static_cast<std::uint32_t>(tile + 1) | flips << 16 | flags << 19};
    }

    bool operator==(const Cell&) const = default;
    constexpr bool empty() const { return (bits & 0xFFFF) == 0; }
    /// -1 if empty.
    constexpr int tile() const { return static_cast<int>(bits & 0xFFFF) - 1; }
    constexpr Flips flips() const { return bits >> 16 & 7; }
    /// An empty cell can have flags too.
    constexpr unsigned flags() const { return bits >> 19; }

    constexpr Cell with_tile(int number) const { return of(number, number < 0 ? 0 : flips(), flags()); }
    constexpr Cell with_flips(Flips other) const { return of(tile(), other, flags()); }
    constexpr Cell with_flags(unsigned other) const { return of(tile(), flips(), other); }
};

/// The pixel of a tile that shows at `at` when it is drawn with `flips`. The diagonal flip needs a square tile, and is
/// ignored on others.
inline Point unflipped(Point at, Size tile_size, Flips flips) {
    at.x = flips & flip_x ? tile_size.width - 1 - at.x : at.x;
    at.y = flips & flip_y ? tile_size.height - 1 - at.y : at.y;
    if (flips & flip_diagonal && tile_size.width == tile_size.height) {
        std::swap(at.x, at.y);
    }
    return at;
}

} // namespace plonk
