#include "edit/tiles/mask.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "edit/tiles/pixels.hpp"
#include "shapes/shapes.hpp"

namespace plonk {
namespace {

Bytes mask_covering(const Region& region, Size size) {
    Bytes mask(size.area());
    fill_region(mask, size, region, 1);
    return mask;
}

} // namespace

Region solid_part(ByteView mask, Size size) {
    return region_where(Rect::of(size), [&](Point start, int count) {
        return bits_where(count, [&](int x) { return mask[size.index(start) + x] != 0; });
    });
}

Bytes inverted_mask(Bytes mask) {
    for (std::uint8_t& bit : mask) {
        bit ^= 1;
    }
    return mask;
}

Bytes grown_mask(ByteView mask, Size size) {
    return mask_covering(grown(solid_part(mask, size), 1), size);
}

Bytes shrunk_mask(ByteView mask, Size size) {
    if (!std::ranges::contains(mask, 0)) {
        return mask_covering(shrunk(Rect::of(size), 1), size);
    }
    return inverted_mask(grown_mask(inverted_mask({mask.begin(), mask.end()}), size));
}

Region under_slope(Size size, Point from, Point to) {
    if (from.x > to.x) {
        std::swap(from, to);
    }
    const Point run = from == to ? Point{1, 0} : to - from;
    if (run.x == 0) {
        return Rect{from.x, 0, size.width - from.x, size.height}.intersected(Rect::of(size));
    }
    return region_where(Rect::of(size), [&](Point start, int count) {
        return bits_where(count, [&](int x) {
            return start.y >= from.y + floor_div(2 * (start.x + x - from.x) * run.y + run.x, 2 * run.x);
        });
    });
}

std::span<const Slope> standard_slopes() {
    static constexpr Slope slopes[] = {
        {"Steep, rising", 0, 2},
        {"Steep, falling", 2, 0},
        {"Gentle, rising: low half", 0, 1},
        {"Gentle, rising: high half", 1, 2},
        {"Gentle, falling: high half", 2, 1},
        {"Gentle, falling: low half", 1, 0},
        {"Half height", 1, 1},
    };
    return slopes;
}

Bytes slope_mask(Size size, const Slope& slope) {
    Bytes mask(size.area());
    for (int x = 0; x < size.width; ++x) {
        // The height at the middle of the column, rounded up.
        const int weighted = slope.left * (2 * (size.width - x) - 1) + slope.right * (2 * x + 1);
        const int height = ceil_div(weighted * size.height, 4 * size.width);
        fill_region(mask, size, Rect{x, size.height - height, 1, height}, 1);
    }
    return mask;
}

void apply_mask(Tileset& tileset, std::span<const int> tiles, ByteView mask, Size mask_size) {
    if (mask_size != tileset.tile_size) {
        fail("the mask is {}, but these tiles are {}", to_text(mask_size), to_text(tileset.tile_size));
    }
    for (const int tile : tiles) {
        tileset.tiles.edit(tile).mask.assign(mask.begin(), mask.end());
    }
}

void reset_masks(Tileset& tileset, std::span<const int> tiles) {
    for (const int tile : tiles) {
        tileset.tiles.edit(tile).mask.clear();
    }
}

} // namespace plonk
