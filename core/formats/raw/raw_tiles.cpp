#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/raw/plane_layout.hpp"
#include "formats/raw/raw_formats.hpp"
#include "picture/palette_file.hpp"
#include "picture/picture_file.hpp"

#include <algorithm>

namespace plonk {
namespace {

/// A single plane is the collision mask; a blitter's mask says which pixels are opaque.
void take_mask(const Tileset& tileset, Tile& tile, Bytes mask, MaskPlace place) {
    if (mask != opaque_pixels(tileset, tile)) {
        (place == MaskPlace::after ? tile.mask : tile.stencil) = std::move(mask);
    }
}

Project read_tiles_project(const ReadRequest& request, Warnings& warnings) {
    Tileset tileset = read_raw_tiles(request.bytes, request.options);
    const int count = tileset.tiles.size();
    CellGrid cells({std::min(count, tileset.columns), ceil_div(count, tileset.columns)});
    for (int tile = 0; tile < count; ++tile) {
        cells.set({tile % tileset.columns, tile / tileset.columns}, Cell::of(tile));
    }
    Palette palette = raw_palette(request.options, tileset.depth, warnings);
    return make_project(std::move(palette), std::move(tileset), std::move(cells));
}

} // namespace

OptionList raw_tile_options() {
    return OptionList{labelled("Tile size", size_option("tile", Size{16, 16}, 1, max_tile_side, "The size of a tile")),
                      integer_option("depth", {}, 1, max_depth, "The number of planes")} +
           plane_options() + OptionList{path_option("palette", "A palette file, a picture, or words of 0RGB")};
}

Tileset read_raw_tiles(ByteView bytes, const Options& options) {
    if (!options.has("depth")) {
        fail_usage("raw tiles do not say how many planes they have; give --depth N");
    }
    const PlaneFormat format = plane_format(options, options.integer("depth"));
    Tileset tileset{.tile_size = options.size("tile"), .depth = format.depth};
    const PlaneLayout layout(format, tileset.tile_size);
    if (bytes.empty() || bytes.size() % layout.bytes() != 0) {
        fail("its {} are not a whole number of tiles, which at {} with {} and {} take {} each; check --tile, --depth "
             "and --mask",
             counted(std::ssize(bytes), "byte"), to_text(tileset.tile_size), counted(format.depth, "plane"),
             format.mask == MaskPlace::none ? "no mask" : "a mask", layout.bytes());
    }
    check_tile_count(static_cast<std::int64_t>(bytes.size() / layout.bytes()), tileset.tile_size);
    for (std::size_t at = 0; at < bytes.size(); at += layout.bytes()) {
        Tile tile{layout.read_pixels(&bytes[at])};
        check_colours_fit(tile.pixels, format.depth, [&] { return text("tile {}", tileset.tiles.size()); });
        if (format.mask != MaskPlace::none) {
            take_mask(tileset, tile, layout.read_mask(&bytes[at]), format.mask);
        }
        tileset.tiles.push_back(std::move(tile));
    }
    return tileset;
}

void take_raw_tiles(Tileset& tileset, const Tileset& loaded) {
    tileset.tiles.resize(std::max(tileset.tiles.size(), loaded.tiles.size()));
    for (int number = 0; number < loaded.tiles.size(); ++number) {
        const Tile& art = loaded.tiles[number];
        if (highest_index(art.pixels) >> tileset.depth != 0) {
            fail("tile {} needs more than the {} of \"{}\"; give that more planes first", number,
                 counted(tileset.depth, "plane"), tileset.name);
        }
        Tile& tile = tileset.tiles.edit(number);
        tile.pixels = art.pixels;
        tile.stencil = art.stencil;
        tile.mask = art.mask;
    }
}

Palette raw_palette(const Options& options, int depth, Warnings& warnings) {
    if (!options.has("palette")) {
        return default_palette(depth);
    }
    const Bytes bytes = read_file(to_path(options.text("palette")));
    return in_file(options.text("palette"), [&] {
        Palette palette;
        if (is_palette_file(bytes) || is_picture(bytes)) {
            palette = read_palette(bytes, warnings);
        }
        for (ByteReader words(palette.colours.empty() ? bytes : ByteView()); !words.at_end();) {
            const std::uint16_t word = words.u16();
            if (word > 0xFFF || palette.colours.size() == max_colours) {
                fail("not a palette file, a picture, or up to {} words of 0RGB", max_colours);
            }
            palette.colours.push_back(from_rgb4(word));
        }
        palette.half_brite =
            palette.half_brite || (depth == max_depth_of(Target::ehb) && palette.colours.size() == half_brite_base);
        palette.colours.resize(std::max<std::size_t>(palette.colours.size(), 1U << depth));
        return palette;
    });
}

Format raw_tiles_format() {
    return {
        .name = "tiles", .description = "Raw tiles", .read_options = raw_tile_options(), .read = read_tiles_project};
}

} // namespace plonk
