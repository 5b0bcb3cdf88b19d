#include "picture/indexing.hpp"
#include "picture/nearest_colour.hpp"
#include "support/test.hpp"
#include "support/test_pictures.hpp"

namespace plonk::test {
namespace {

Picture row_of_colours(std::string_view rgba_digits) {
    const Bytes rgba = from_hex(rgba_digits);
    return {.size = {static_cast<int>(rgba.size() / 4), 1}, .rgba = rgba};
}

Picture indexed_with(Picture picture, const Indexing& how, Warnings warnings = {}) {
    index_pictures({&picture, 1}, how, warnings);
    return picture;
}

Palette palette_from(std::initializer_list<std::uint32_t> colours) {
    Palette palette;
    std::ranges::transform(colours, std::back_inserter(palette.colours), from_rgb8);
    return palette;
}

Picture colour_ramps() {
    Picture picture{.size = {64, 64}};
    for (int at = 0; at < 64 * 64; ++at) {
        put_u32(picture.rgba, (at % 64 * 4) << 24 | (at / 64 * 4) << 16 | 0x40FF);
    }
    return picture;
}

} // namespace

TEST_CASE("transparency takes index 0, and colours follow by first appearance", "[pictures]") {
    std::vector pictures{row_of_colours("112233FF 000000FF FF00FF7F 11223380"), row_of_colours("445566FF 000000FF")};
    Warnings warnings;
    index_pictures(pictures, {}, warnings);
    CHECK(pictures[0].indices == Bytes{1, 2, 0, 1});
    CHECK(pictures[1].indices == Bytes{3, 2});
    CHECK(pictures[1].palette == palette_from({0xFF00FF, 0x112233, 0, 0x445566}));
    CHECK(pictures[1].transparent == 0);
    CHECK(pictures[1].depth == 2);
    CHECK_CONTAINS(warnings.at(0), "partly transparent");
    CHECK(indexed_with(row_of_colours("112233FF 000000FF"), {}).indices == Bytes{0, 1});
}

TEST_CASE("too many colours are refused with their count", "[pictures]") {
    CHECK_REFUSED(indexed_with(colour_ramps(), {}), "has 4096 colours, but 8 planes hold 256");
    CHECK_REFUSED(indexed_with(row_of_colours("000000FF 111111FF 00000000"), {.depth = 1}),
                  "2 colours and transparency");
}

TEST_CASE("colours match a palette exactly, as OCS sees them, or as nearly as they can", "[pictures]") {
    const Indexing how{.palette = palette_from({0, 0xE00000, 0xF00000, 0x00FF00, 0})};
    CHECK(indexed_with(row_of_colours("EE0000FF FF0000FF 10F010FF 000000FF"), how).indices == Bytes{1, 2, 3, 0});
    CHECK(indexed_with(row_of_colours("FFFFFF00 000000FF"), how).indices == Bytes{0, 4});
    const Picture holes = indexed_with(row_of_colours("FFFFFF00 000000FF"), {.palette = palette_from({0, 0xFFFFFF})});
    CHECK(holes.indices == Bytes{0, 0});
    CHECK(holes.opaque == Bytes{0, 1});
    Picture equal_colours = drawn_picture({"0123"}, 2);
    equal_colours.palette = palette_from({0, 0x00FF00, 0xF00000, 0x00FF00});
    CHECK(indexed_with(equal_colours, {.palette = palette_from({0, 0x00FF00, 0x00FF00, 0x00FF00, 0xF00000})}).indices ==
          Bytes{0, 1, 4, 3});
}

TEST_CASE("new colours take spare entries, or are refused", "[pictures]") {
    const Indexing how{.palette = palette_from({0x111111, 0x222222}), .spare = std::vector{1, 2}};
    const Picture picture = indexed_with(row_of_colours("333333FF 222222FF"), how);
    CHECK(picture.indices == Bytes{2, 1});
    CHECK(picture.palette == palette_from({0x111111, 0x222222, 0x333333}));
    CHECK_REFUSED(indexed_with(row_of_colours("333333FF 222222FF 444444FF"), how), "2 colours that the palette lacks");
}

TEST_CASE("a reduction finds the middles of clusters, in the target's colours", "[pictures]") {
    const Picture picture =
        indexed_with(row_of_colours("F00000FF 0000F0FF F40000FF 0000F4FF"), {.depth = 1, .reduce = true});
    CHECK(picture.palette == palette_from({0x0000F2, 0xF20000}));
    CHECK(picture.indices == Bytes{1, 0, 1, 0});
    for (const Target target : {Target::ocs, Target::ehb, Target::aga}) {
        const Picture reduced =
            indexed_with(colour_ramps(), {.depth = max_depth_of(target), .target = target, .reduce = true});
        CHECK(fitting_target(reduced.palette, reduced.depth) == target);
        const Bytes wanted = colour_ramps().rgba;
        const Bytes got = to_rgba(reduced);
        int error = 0;
        for (std::size_t at = 0; at < got.size(); ++at) {
            error += std::abs(got[at] - wanted[at]);
        }
        // An even grid of 32 colours would be off by 11 in red and in green, and OCS by 4 in blue.
        CHECK(error < 4096 * (target == Target::aga ? 9 : 29));
    }
}

TEST_CASE("32 colours and their halves fit EHB without a reduction", "[pictures]") {
    Picture picture{.size = {64, 1}};
    for (int index = 0; index < 64; ++index) {
        const unsigned full = 0x800 + (index % 8 << 5) + (index / 8 % 4 << 1);
        put_u32(picture.rgba, to_rgb8(from_rgb4(index < 32 ? full : full >> 1 & 0x777)) << 8 | 255);
    }
    const Picture result = indexed_with(picture, {.depth = 6, .target = Target::ehb});
    CHECK(result.palette.half_brite);
    for (int index = 0; index < 64; ++index) {
        CHECK(result.indices[index] == index);
    }
}

TEST_CASE("dithering mixes colours in the right shares", "[pictures]") {
    Picture grey{.size = {32, 32}};
    for (int at = 0; at < 1024; ++at) {
        put_u32(grey.rgba, 0x404040FF);
    }
    const auto whites = [&](Dither dither) {
        return std::ranges::count(
            indexed_with(grey, {.dither = dither, .palette = palette_from({0, 0xFFFFFF})}).indices, 1);
    };
    CHECK(whites(Dither::none) == 0);
    CHECK(whites(Dither::ordered) == 256);
    CHECK(std::abs(whites(Dither::diffusion) - 256) < 20);
}

TEST_CASE("the quick search for the nearest colour agrees with a plain one", "[pictures]") {
    Random random(5);
    std::vector<Rgb> colours(40);
    std::ranges::generate(colours, [&] { return from_rgb8(random.next() & 0xF0F0F0); });
    const NearestColour nearest(colours);
    for (int round = 0; round < 2000; ++round) {
        const Rgb colour = from_rgb8(random.next() & 0xFFFFFF);
        REQUIRE(nearest(colour) == std::ranges::min_element(colours, {}, [&](Rgb other) {
                                       return colour_distance(colour, other);
                                   }) - colours.begin());
    }
}

} // namespace plonk::test
