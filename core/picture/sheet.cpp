#include "picture/sheet.hpp"

#include "base/limits.hpp"

#include <algorithm>
#include <cstring>

namespace plonk {
namespace {

int cells_along(int length, int tile, int margin, int spacing) {
    const int begun = std::max(0, ceil_div(length - margin, tile + spacing));
    // A sheet with a margin at both ends has no further cell in the far one.
    const int rest = length - margin - (begun - 1) * (tile + spacing);
    const bool is_far_margin = begun > 1 && rest < tile && (rest == margin || rest == margin - spacing);
    return is_far_margin ? begun - 1 : begun;
}

void copy_block(const Bytes& from, Size from_size, Rect block, Bytes& to, Size to_size, Point at,
                std::size_t bytes_each = 1) {
    for (int y = 0; y < block.height && !from.empty(); ++y) {
        std::memcpy(&to[to_size.index({at.x, at.y + y}) * bytes_each],
                    &from[from_size.index({block.x, block.y + y}) * bytes_each], block.width * bytes_each);
    }
}

} // namespace

Size SheetGrid::cells() const {
    return {cells_along(area.width, tile_size.width, margin, spacing),
            cells_along(area.height, tile_size.height, margin, spacing)};
}

Rect SheetGrid::cell(Point place) const {
    return Rect::at({area.x + margin + place.x * (tile_size.width + spacing),
                     area.y + margin + place.y * (tile_size.height + spacing)},
                    tile_size);
}

Picture closed_up(Picture picture, const SheetGrid& grid) {
    if (grid.area == Rect::of(picture.size) && grid.margin == 0 && grid.spacing == 0) {
        return picture;
    }
    const Size cells = grid.cells();
    const Size tile = grid.tile_size;
    const Rect last = grid.cell({cells.width - 1, cells.height - 1}).intersected(grid.area);
    const Size size{(cells.width - 1) * tile.width + last.width, (cells.height - 1) * tile.height + last.height};
    for (Bytes* part : {&picture.indices, &picture.opaque, &picture.rgba}) {
        const std::size_t bytes_each = part->size() / picture.size.area();
        Bytes closed(size.area() * bytes_each);
        for (int y = 0; y < cells.height; ++y) {
            for (int x = 0; x < cells.width; ++x) {
                copy_block(*part, picture.size, grid.cell({x, y}).intersected(grid.area), closed, size,
                           {x * tile.width, y * tile.height}, bytes_each);
            }
        }
        *part = std::move(closed);
    }
    picture.size = size;
    return picture;
}

void cut_tile(const Picture& picture, Point origin, const Tileset& tileset, Tile& tile) {
    const Size size = tileset.tile_size;
    const Rect block = Rect::at(origin, size).intersected(Rect::of(picture.size));
    const bool is_whole = block.size() == size;
    tile.pixels.resize(size.area());
    if (!is_whole) {
        std::ranges::fill(tile.pixels, 0);
    }
    copy_block(picture.indices, picture.size, block, tile.pixels, size, {});
    tile.stencil.clear();
    const int clear = picture.transparent.value_or(tileset.transparent);
    if (picture.opaque.empty() && clear == tileset.transparent && (is_whole || clear == 0)) {
        return;
    }
    tile.stencil.resize(size.area());
    copy_block(picture.opaque, picture.size, block, tile.stencil, size, {});
    for (int y = 0; y < block.height && picture.opaque.empty(); ++y) {
        for (int x = 0; x < block.width; ++x) {
            tile.stencil[size.index({x, y})] = tile.pixels[size.index({x, y})] != clear;
        }
    }
    drop_needless_stencil(tile, tileset.transparent);
}

void drop_needless_stencil(Tile& tile, int transparent) {
    if (std::ranges::equal(tile.pixels, tile.stencil,
                           [=](int pixel, int solid) { return (pixel != transparent) == solid; })) {
        tile.stencil.clear();
    }
}

Picture sheet_picture(const Tileset& tileset, const Palette& palette) {
    const Size tile_size = tileset.tile_size;
    const int count = std::max(tileset.tiles.size(), 1);
    const int columns = std::min(tileset.columns, count);
    Picture picture{.size = checked_picture_size(std::int64_t{columns} * tile_size.width,
                                                 std::int64_t{ceil_div(count, columns)} * tile_size.height),
                    .depth = tileset.depth,
                    .palette = palette};
    picture.indices.assign(picture.size.area(), static_cast<std::uint8_t>(tileset.transparent));
    if (tileset.see_through == SeeThrough::always || tileset.transparent != 0) {
        picture.transparent = tileset.transparent;
    }
    if (std::ranges::any_of(tileset.tiles, [](const Tile& tile) { return !tile.stencil.empty(); })) {
        picture.opaque.resize(picture.size.area());
    }
    for (int number = 0; number < tileset.tiles.size(); ++number) {
        const Point at{number % columns * tile_size.width, number / columns * tile_size.height};
        const Tile& tile = tileset.tiles[number];
        copy_block(tile.pixels, tile_size, Rect::of(tile_size), picture.indices, picture.size, at);
        if (!picture.opaque.empty()) {
            copy_block(opaque_pixels(tileset, tile), tile_size, Rect::of(tile_size), picture.opaque, picture.size, at);
        }
    }
    return picture;
}

} // namespace plonk
