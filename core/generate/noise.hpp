// Smooth random fields in whole numbers, so that they are the same on every machine, and the shapes made from them.
#pragma once

#include "shapes/region.hpp"

#include <cstdint>

namespace plonk {

struct Noise {
    /// Its values are from 0 up to but not including this, and mostly near the middle.
    static constexpr int range = 1024;

    std::uint64_t seed = 0;
    int feature = 8; ///< About how far apart its hills are.
    int octaves = 3; ///< Each further one adds detail of half the size.

    void read_row(Point start, std::span<int> values) const;
};

/// The places of the region at which `wanted(at, value)`.
template <class Wanted>
Region where_noise(const Region& region, const Noise& noise, Wanted wanted) {
    std::vector<Span> spans;
    std::vector<int> values;
    for (const Span& span : region.spans()) {
        values.resize(span.width());
        noise.read_row(span.start(), values);
        for (int first = 0; first < span.width(); first += row_bits) {
            const Point start{span.left + first, span.y};
            append_spans(spans, start, bits_where(std::min(row_bits, span.width() - first), [&](int x) {
                             return wanted(Point{start.x + x, start.y}, values[first + x]);
                         }));
        }
    }
    return Region(std::move(spans));
}

/// About that share of the region, in clumps about `size` across.
Region clumped(const Region& region, int percent, int size, std::uint64_t seed);

/// The region with its edge eaten away, here and there by up to `depth`.
Region roughened(const Region& region, int depth, std::uint64_t seed);

} // namespace plonk
