#include "edit/tiles/mask.hpp"
#include "edit/tiles/pixels.hpp"
#include "support/test.hpp"

namespace plonk::test {
namespace {

/// A digit a pixel; spaces are ignored.
Bytes from_digits(std::string_view rows) {
    Bytes values;
    for (const char digit : rows) {
        if (digit != ' ') {
            put_u8(values, digit - '0');
        }
    }
    return values;
}

Bytes after_stroke(const PixelStroke& stroke, std::string_view before = "0000 0000 0000 0000") {
    Bytes values = from_digits(before);
    fill_region(values, {4, 4}, stroke_region(stroke, values, {4, 4}), 1);
    return values;
}

} // namespace

TEST_CASE("each pixel tool draws its shape, clipped to the tile", "[workshop]") {
    CHECK(after_stroke({PixelTool::pencil, {{1, 1}}}) == from_digits("0000 0100 0000 0000"));
    CHECK(after_stroke({PixelTool::pencil, {{0, 0}, {3, 0}, {3, 9}}}) == from_digits("1111 0001 0001 0001"));
    CHECK(after_stroke({PixelTool::line, {{0, 0}, {3, 0}, {3, 3}}}) == from_digits("1000 0100 0010 0001"));
    CHECK(after_stroke({PixelTool::rectangle, {{3, 2}, {0, 0}}}) == from_digits("1111 1001 1111 0000"));
    CHECK(after_stroke({PixelTool::oval, {{0, 0}, {3, 3}}}) == from_digits("0110 1001 1001 0110"));
    CHECK(after_stroke({PixelTool::oval, {{0, 0}, {3, 3}}, true}) == from_digits("0110 1111 1111 0110"));
    CHECK(after_stroke({PixelTool::fill, {{0, 0}}}, "0020 0200 2000 0000") == from_digits("1120 1200 2000 0000"));
    CHECK(after_stroke({PixelTool::slope, {{2, 1}, {1, 2}}}) == from_digits("0001 0011 0111 1111"));
    CHECK(after_stroke({PixelTool::slope, {{2, 2}}}) == from_digits("0000 0000 1111 1111"));
    CHECK(after_stroke({PixelTool::slope, {{2, 0}, {2, 3}}}) == from_digits("0011 0011 0011 0011"));
}

TEST_CASE("painting moves a mask that follows the pixels, and leaves an edited one", "[workshop]") {
    const Tileset tileset{.tile_size = {2, 1}, .depth = 2};
    Tile tile = blank_tile(tileset);
    paint_pixels(tileset, tile, Region::of(Point{1, 0}), 3);
    CHECK(collision_mask(tileset, tile) == from_digits("01"));
    tile.mask = from_digits("10");
    tile.stencil = from_digits("11");
    paint_pixels(tileset, tile, Region::of(Point{1, 0}), 0);
    CHECK(opaque_pixels(tileset, tile) == from_digits("10"));
    CHECK(tile.mask == from_digits("10"));
    CHECK_REFUSED(paint_pixels(tileset, tile, {}, 4), "colour 4 does not fit 2 planes");
}

TEST_CASE("a tile flips, rotates and shifts around with its mask", "[workshop]") {
    const Bytes pixels = from_digits("123 456 789");
    CHECK(turned(pixels, {3, 3}, {flip_x}) == from_digits("321 654 987"));
    CHECK(turned(pixels, {3, 3}, quarter_turn_right) == from_digits("741 852 963"));
    CHECK(turned(pixels, {3, 3}, quarter_turn_left) == from_digits("369 258 147"));
    CHECK(turned(pixels, {3, 3}, {.shift = {1, -1}}) == from_digits("645 978 312"));
    CHECK(turned(Tile{.pixels = {1, 2}, .mask = {1, 0}}, {2, 1}, {.shift = {1, 0}}).mask == Bytes{0, 1});
    CHECK_REFUSED(turned(Bytes{1, 2}, {2, 1}, quarter_turn_left), "not square");
}

TEST_CASE("pasting replaces a whole tile, lays a part over it, and matches other colours", "[workshop]") {
    Project project = blank_project({1, 1}, {2, 2}, 2);
    const Tileset tileset = project.tileset(1);
    const Tile source{.pixels = from_digits("12 03"), .mask = from_digits("00 11")};
    const PixelBlock whole = copy_pixels(project, tileset, source, {0, 0, 2, 2});
    Tile tile{.pixels = from_digits("22 22")};
    paste_pixels(project, tileset, tile, copy_pixels(project, tileset, source, {0, 1, 2, 1}), {0, 0});
    CHECK(tile == Tile{.pixels = from_digits("23 22")});
    paste_pixels(project, tileset, tile, whole, {0, 0});
    CHECK(tile == source);
    std::swap(project.edit_palette(1).colours[1], project.edit_palette(1).colours[3]);
    paste_pixels(project, tileset, tile, whole, {0, 0});
    CHECK(tile.pixels == from_digits("32 01"));
}

TEST_CASE("masks grow, shrink and invert", "[workshop]") {
    CHECK(grown_mask(from_digits("0000 0000 0001"), {4, 3}) == from_digits("0000 0011 0011"));
    CHECK(shrunk_mask(from_digits("0000 1111 1111"), {4, 3}) == from_digits("0000 0000 1111"));
    CHECK(shrunk_mask(from_digits("1111 1111 1111"), {4, 3}) == from_digits("0000 0110 0000"));
    CHECK(inverted_mask(from_digits("0110")) == from_digits("1001"));
}

TEST_CASE("the standard slopes join up from tile to tile", "[workshop]") {
    const auto slopes = standard_slopes();
    CHECK(slope_mask({4, 4}, slopes[0]) == from_digits("0001 0011 0111 1111"));
    CHECK(slope_mask({4, 4}, slopes[2]) == from_digits("0000 0000 0011 1111"));
    CHECK(slope_mask({4, 4}, slopes[3]) == from_digits("0011 1111 1111 1111"));
    CHECK(slope_mask({4, 4}, slopes[5]) == from_digits("0000 0000 1100 1111"));
}

TEST_CASE("one mask is applied to many tiles of its size", "[workshop]") {
    Tileset tileset{.tile_size = {2, 1}};
    tileset.tiles.resize(3, blank_tile(tileset));
    apply_mask(tileset, std::vector{0, 2}, Bytes{1, 0}, {2, 1});
    reset_masks(tileset, std::vector{0});
    CHECK(tileset.tiles[0].mask.empty());
    CHECK(tileset.tiles[1].mask.empty());
    CHECK(tileset.tiles[2].mask == Bytes{1, 0});
    CHECK_REFUSED(apply_mask(tileset, std::vector{0}, Bytes{1, 0}, {1, 2}), "the mask is 1x2, but these tiles are 2x1");
}

} // namespace plonk::test
