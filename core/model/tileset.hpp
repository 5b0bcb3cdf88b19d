// Tiles of one size and depth. A tile's number is its place in the list; numbers are game logic, so they stay put.
#pragma once

#include "base/bytes.hpp"
#include "base/geometry.hpp"
#include "base/shared.hpp"
#include "base/value.hpp"
#include "model/cell.hpp"
#include "model/id.hpp"
#include "model/palette.hpp"
#include "model/terrain.hpp"
#include "model/tile_source.hpp"
#include "model/tileset_part.hpp"

#include <optional>
#include <string>
#include <vector>

namespace plonk {

struct AnimationFrame {
    int tile = 0;
    int milliseconds = 100;

    bool operator==(const AnimationFrame&) const = default;
};

/// Pixels and masks have a byte a pixel, row by row; in a mask it is 0 or 1.
struct Tile {
    Bytes pixels;
    /// The opaque pixels, where the picture had a mask of its own. Empty: all that are not the transparent colour.
    Bytes stencil;
    /// The collision mask once it has been edited. Empty: it follows the opaque pixels.
    Bytes mask;
    std::string name;
    Record properties; ///< Those that are true are the tile's flags.
    std::vector<AnimationFrame> animation;
    std::optional<Rgb> overview; ///< How it shows from far away, if not as its average colour.

    bool operator==(const Tile&) const = default;
};

/// When pixels that are not opaque are left undrawn.
enum class SeeThrough {
    over_layers, ///< Except on the lowest visible layer, as colour 0 shows on an Amiga.
    always,      ///< The picture had transparency.
    never,
};

constexpr auto names_of(SeeThrough) {
    return std::array{"over-layers", "always", "never"};
}

struct Tileset {
    Id id = 0;
    std::string name;
    Size tile_size{16, 16};
    int depth = 4;
    Id palette = 0;
    int transparent = 0; ///< A colour index.
    SeeThrough see_through = SeeThrough::over_layers;
    int columns = 20; ///< Of the sheet that it came from.
    SharedList<Tile> tiles;
    std::vector<Range> locked; ///< Tile numbers that no operation may move or remove.
    Record properties;
    Shared<std::optional<TileSource>> source;
    Shared<std::vector<TerrainSet>> terrain_sets;
    std::vector<TilesetPart> parts; ///< In order. Empty unless it came from a Tiled map.

    bool operator==(const Tileset&) const = default;
};

/// All in the transparent colour.
Tile blank_tile(const Tileset& tileset);
/// Whether it has no opaque pixel.
bool is_blank(const Tileset& tileset, const Tile& tile);
Bytes opaque_pixels(const Tileset& tileset, const Tile& tile);
Bytes collision_mask(const Tileset& tileset, const Tile& tile);

/// Pixels or a mask as they show with `flips`. Empty gives empty.
Bytes flipped(ByteView pixels, Size tile_size, Flips flips);
Tile flipped(Tile tile, Size tile_size, Flips flips);

/// The tile that shows for `tile` this long after the start: itself, unless it is animated.
int animated_tile(const Tileset& tileset, int tile, double seconds);

} // namespace plonk
