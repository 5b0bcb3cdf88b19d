#include "edit/tiles/pixels.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "edit/colours/mixing.hpp"
#include "edit/tiles/mask.hpp"
#include "shapes/drag.hpp"
#include "shapes/flood.hpp"
#include "shapes/shapes.hpp"

namespace plonk {
namespace {

/// Makes the stencil say `opaque`, which it need not where the transparent colour says the same.
void set_opaque(const Tileset& tileset, Tile& tile, Bytes opaque) {
    tile.stencil.clear();
    if (opaque != opaque_pixels(tileset, tile)) {
        tile.stencil = std::move(opaque);
    }
}

Bytes cut_out(ByteView values, Size size, Rect area) {
    Bytes part;
    for (int y = area.y; y < area.bottom(); ++y) {
        put_bytes(part, values.subspan(size.index({area.x, y}), area.width));
    }
    return part;
}

} // namespace

Region stroke_region(const PixelStroke& stroke, ByteView values, Size size) {
    const Point from = stroke.path.front();
    const Point to = stroke.path.back();
    const Point line_end = stroke.constrained ? at_45_degrees(from, to) : to;
    const Rect box = dragged_box(from, to, {.square = stroke.constrained});
    const auto closed = [&](const Region& shape) { return stroke.filled ? shape : outline(shape); };
    const Region shape = [&] {
        switch (stroke.tool) {
        case PixelTool::pencil: return polyline(stroke.path);
        case PixelTool::line: return line(from, line_end);
        case PixelTool::rectangle: return closed(box);
        case PixelTool::oval: return closed(oval(box));
        case PixelTool::fill: return size.contains(from) ? flood(values, size, from) : Region();
        case PixelTool::slope: return under_slope(size, from, line_end);
        case PixelTool::select: return Region(box);
        default: return Region();
        }
    }();
    return shape & Rect::of(size);
}

void fill_region(Bytes& values, Size size, const Region& region, int value) {
    const Region inside = region & Rect::of(size);
    for (const Span& span : inside.spans()) {
        std::fill_n(&values[size.index(span.start())], span.width(), static_cast<std::uint8_t>(value));
    }
}

void paint_pixels(const Tileset& tileset, Tile& tile, const Region& region, int colour) {
    if (colour < 0 || colour >= 1 << tileset.depth) {
        fail("colour {} does not fit {}; choose one up to {}", colour, counted(tileset.depth, "plane"),
             (1 << tileset.depth) - 1);
    }
    Bytes opaque = opaque_pixels(tileset, tile);
    fill_region(opaque, tileset.tile_size, region, colour != tileset.transparent);
    fill_region(tile.pixels, tileset.tile_size, region, colour);
    set_opaque(tileset, tile, std::move(opaque));
}

Bytes turned(ByteView values, Size size, PixelTurn turn) {
    if (turn.flips & flip_diagonal && size.width != size.height) {
        fail("a tile of {} cannot be rotated, as it is not square", to_text(size));
    }
    Bytes result = flipped(values, size, turn.flips);
    for (auto row = result.begin(); row != result.end(); row += size.width) {
        std::rotate(row, row + floor_mod(-turn.shift.x, size.width), row + size.width);
    }
    if (!result.empty()) {
        std::ranges::rotate(result, result.begin() + floor_mod(-turn.shift.y, size.height) * size.width);
    }
    return result;
}

Tile turned(Tile tile, Size size, PixelTurn turn) {
    tile.pixels = turned(tile.pixels, size, turn);
    tile.stencil = turned(tile.stencil, size, turn);
    tile.mask = turned(tile.mask, size, turn);
    return tile;
}

PixelBlock copy_pixels(const Project& project, const Tileset& tileset, const Tile& tile, Rect area) {
    const Size size = tileset.tile_size;
    area = area.intersected(Rect::of(size));
    return {area.size(), cut_out(tile.pixels, size, area), cut_out(opaque_pixels(tileset, tile), size, area),
            area.size() == size ? tile.mask : Bytes(), shown_colours(project.palette(tileset.palette), project.target)};
}

void paste_pixels(const Project& project, const Tileset& tileset, Tile& tile, const PixelBlock& block, Point at) {
    const Size size = tileset.tile_size;
    const ColourTable colours = shown_colours(project.palette(tileset.palette), project.target);
    std::vector<int> choices;
    for (int index = 0; index < 1 << tileset.depth; ++index) {
        if (index != tileset.transparent) {
            choices.push_back(index);
        }
    }
    std::array<std::uint8_t, 256> matches{};
    for (int index = 0; index < std::ssize(matches); ++index) {
        const bool is_same = index < 1 << tileset.depth && colours[index] == block.colours[index];
        matches[index] =
            static_cast<std::uint8_t>(is_same ? index : nearest_index(block.colours[index], colours, choices));
    }

    if (block.size == size && at == Point{}) {
        tile.pixels = blank_tile(tileset).pixels;
        tile.stencil.clear();
        tile.mask = block.mask;
    }
    Bytes opaque = opaque_pixels(tileset, tile);
    Region(Rect::at(at, block.size).intersected(Rect::of(size))).for_each_point([&](Point to) {
        if (const std::size_t from = block.size.index(to - at); block.opaque[from]) {
            tile.pixels[size.index(to)] = matches[block.pixels[from]];
            opaque[size.index(to)] = 1;
        }
    });
    set_opaque(tileset, tile, std::move(opaque));
}

} // namespace plonk
