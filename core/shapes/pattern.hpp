// Ways to thin out a region: 8x8 patterns, and chance.
#pragma once

#include "base/random.hpp"
#include "shapes/region.hpp"

#include <string_view>

namespace plonk {

/// It is fixed to the grid, so that strokes side by side line up. Only its set places are drawn.
struct Pattern {
    static constexpr int side = 8;
    /// The top row is the highest byte, and its leftmost place the highest bit, so that it reads as it looks in hex.
    std::uint64_t bits = ~std::uint64_t{0};

    bool operator==(const Pattern&) const = default;
    static std::uint64_t bit_of(Point at) { return std::uint64_t{1} << (63 - (at.y & 7) * side - (at.x & 7)); }
    bool at(Point place) const { return (bits & bit_of(place)) != 0; }
};

struct NamedPattern {
    std::string_view name;
    Pattern pattern;
};

/// The first is solid.
std::span<const NamedPattern> built_in_patterns();

Region through_pattern(const Region& region, Pattern pattern);

/// Numbers that depend only on the seed and the place, so that a preview holds still as it grows.
inline Random random_at(std::uint64_t seed, Point at) {
    const std::uint64_t place =
        std::uint64_t{static_cast<std::uint32_t>(at.y)} << 32 | static_cast<std::uint32_t>(at.x);
    return Random(Random(seed).next() ^ place * 0xD6E8FEB86659FD93U);
}

/// Each place of the region, with that chance.
Region scattered(const Region& region, int percent, std::uint64_t seed);

} // namespace plonk
