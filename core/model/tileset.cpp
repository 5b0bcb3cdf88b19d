#include "model/tileset.hpp"

#include <algorithm>

namespace plonk {

Tile blank_tile(const Tileset& tileset) {
    return {.pixels = Bytes(tileset.tile_size.area(), static_cast<std::uint8_t>(tileset.transparent))};
}

bool is_blank(const Tileset& tileset, const Tile& tile) {
    return !std::ranges::contains(opaque_pixels(tileset, tile), 1);
}

Bytes opaque_pixels(const Tileset& tileset, const Tile& tile) {
    if (!tile.stencil.empty()) {
        return tile.stencil;
    }
    Bytes opaque(tile.pixels.size());
    const auto transparent = static_cast<std::uint8_t>(tileset.transparent);
    std::ranges::transform(tile.pixels, opaque.begin(), [=](std::uint8_t pixel) { return pixel != transparent; });
    return opaque;
}

Bytes collision_mask(const Tileset& tileset, const Tile& tile) {
    return tile.mask.empty() ? opaque_pixels(tileset, tile) : tile.mask;
}

Bytes flipped(ByteView pixels, Size tile_size, Flips flips) {
    Bytes result(pixels.size());
    for (int y = 0; y < tile_size.height && !pixels.empty(); ++y) {
        // Along a row of the result, the source advances by a fixed step.
        const auto source_of = [&](int x) {
            const Point from = unflipped({x, y}, tile_size, flips);
            return from.y * tile_size.width + from.x;
        };
        const std::uint8_t* source = pixels.data() + source_of(0);
        const int step = source_of(1) - source_of(0);
        std::uint8_t* row = &result[tile_size.index({0, y})];
        for (int x = 0; x < tile_size.width; ++x) {
            row[x] = source[x * step];
        }
    }
    return result;
}

Tile flipped(Tile tile, Size tile_size, Flips flips) {
    for (Bytes* part : {&tile.pixels, &tile.stencil, &tile.mask}) {
        *part = flipped(*part, tile_size, flips);
    }
    return tile;
}

int animated_tile(const Tileset& tileset, int tile, double seconds) {
    const std::vector<AnimationFrame>& frames = tileset.tiles[tile].animation;
    std::int64_t length = 0;
    for (const AnimationFrame& frame : frames) {
        length += frame.milliseconds;
    }
    std::int64_t time = length > 0 ? static_cast<std::int64_t>(seconds * 1000) % length : 0;
    for (const AnimationFrame& frame : frames) {
        if ((time -= frame.milliseconds) < 0) {
            return frame.tile;
        }
    }
    return tile;
}

} // namespace plonk
