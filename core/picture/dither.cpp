#include "picture/dither.hpp"

#include "base/parallel.hpp"
#include "base/progress.hpp"
#include "picture/nearest_colour.hpp"

#include <algorithm>

namespace plonk {
namespace {

using Offset = std::array<int, 3>;

Rgb offset_colour(const std::uint8_t* pixel, Offset offset) {
    const auto part = [&](int axis) {
        return static_cast<std::uint8_t>(std::clamp(pixel[axis] + offset[axis], 0, 255));
    };
    return {part(0), part(1), part(2)};
}

Offset difference(Rgb a, Rgb b) {
    return {a.red - b.red, a.green - b.green, a.blue - b.blue};
}

/// Mixes the nearest colour with the one that lies beyond the pixel's, in a Bayer pattern. A colour that the palette
/// has therefore stays flat.
int patterned(const std::uint8_t* pixel, Point at, std::span<const Rgb> colours, const NearestColour& nearest) {
    constexpr std::array<int, 16> bayer{0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
    const Rgb wanted{pixel[0], pixel[1], pixel[2]};
    const int first = nearest(wanted);
    const Offset miss = difference(wanted, colours[first]);
    const int second = nearest(offset_colour(pixel, {miss[0] * 3, miss[1] * 3, miss[2] * 3}));
    const Offset span = difference(colours[second], colours[first]);
    int along = 0;
    for (int axis = 0; axis < 3; ++axis) {
        along += colour_weights[axis] * miss[axis] * span[axis];
    }
    const int threshold = bayer[(at.y & 3) * 4 + (at.x & 3)] * 2 + 1;
    return along * 32 > threshold * colour_distance(colours[first], colours[second]) ? second : first;
}

/// Floyd and Steinberg's weights, in sixteenths.
void diffuse(Size size, const std::uint8_t* pixel, std::span<const Rgb> colours, const NearestColour& nearest,
             std::uint8_t* out) {
    std::vector<Offset> here(size.width + 2);
    std::vector<Offset> below(size.width + 2);
    for (int y = 0; y < size.height; ++y) {
        report_progress(y, size.height);
        here.swap(below);
        std::ranges::fill(below, Offset{});
        for (int x = 1; x <= size.width; ++x, pixel += 4, ++out) {
            if (pixel[3] < opaque_alpha) {
                continue;
            }
            const Rgb wanted = offset_colour(pixel, {here[x][0] / 16, here[x][1] / 16, here[x][2] / 16});
            *out = static_cast<std::uint8_t>(nearest(wanted));
            const Offset miss = difference(wanted, colours[*out]);
            for (int axis = 0; axis < 3; ++axis) {
                here[x + 1][axis] += miss[axis] * 7;
                below[x - 1][axis] += miss[axis] * 3;
                below[x][axis] += miss[axis] * 5;
                below[x + 1][axis] += miss[axis];
            }
        }
    }
}

} // namespace

Bytes dithered(Size size, ByteView rgba, std::span<const Rgb> colours, Dither dither) {
    const NearestColour nearest(colours);
    Bytes places(size.area());
    if (dither == Dither::diffusion) {
        diffuse(size, rgba.data(), colours, nearest, places.data());
        return places;
    }
    parallel_for(size.height, size.width * std::size_t{16}, [&](int first, int end) {
        for (int y = first; y < end; ++y) {
            for (int x = 0; x < size.width; ++x) {
                if (const std::uint8_t* pixel = &rgba[size.index({x, y}) * 4]; pixel[3] >= opaque_alpha) {
                    places[size.index({x, y})] = static_cast<std::uint8_t>(patterned(pixel, {x, y}, colours, nearest));
                }
            }
        }
    });
    return places;
}

} // namespace plonk
