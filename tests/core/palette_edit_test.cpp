#include "edit/colours/family.hpp"
#include "edit/colours/mixing.hpp"
#include "edit/colours/palettes.hpp"
#include "edit/colours/reorder.hpp"
#include "edit/colours/squeeze.hpp"
#include "model/validate.hpp"
#include "support/looks.hpp"
#include "support/random_project.hpp"
#include "support/test.hpp"

namespace plonk::test {
namespace {

/// One tile of these pixels, in a palette of these colours.
Project swatch_project(int depth, const std::vector<int>& colours, const Bytes& pixels) {
    Project project = blank_project({1, 1}, {static_cast<int>(pixels.size()), 1}, depth);
    project.edit_tileset(1).tiles.edit(0).pixels = pixels;
    project.edit_palette(1).colours.clear();
    std::ranges::transform(colours, std::back_inserter(project.edit_palette(1).colours), from_rgb4);
    return project;
}

std::vector<int> palette_words(const Project& project, Id palette = 1) {
    std::vector<int> words;
    std::ranges::transform(project.palette(palette).colours, std::back_inserter(words), to_rgb4);
    return words;
}

const Bytes& swatch_pixels(const Project& project) {
    return project.tileset(1).tiles[0].pixels;
}

/// Two tilesets and two maps, with any of a second palette, half-brite, cycling, a stencil and a colour offset.
Project tangled_project(Random& random) {
    const bool half_brite = random.percent(30);
    Project project = random_project(
        random,
        {.map_size = {4, 3}, .tile_size = {2, 2}, .depth = half_brite ? 6 : 4, .tiles = 4, .layers = 2, .gaps = true});
    project.target = half_brite ? Target::ehb : Target::ocs;
    project.edit_palette(1).cycles = {{.colours = {5, 7}, .active = random.percent(50)}};
    Tileset second = project.tileset(1);
    second.tiles.edit(0).stencil = {1, 0, 0, 1};
    second.transparent = random.below(4);
    Map other = project.map(1);
    other.layers[1].tileset = add_with_id(project.tilesets, second);
    other.layers[1].colour_offset = random.percent(30) ? 16 : 0;
    other.dual_playfield = random.percent(30);
    other.palette = add_palette_variant(project, 1);
    random.shuffle(project.edit_palette(other.palette).colours);
    add_with_id(project.maps, other);
    return project;
}

} // namespace

TEST_CASE("swapping and moving colours repaints the pixels and moves what names them", "[workshop]") {
    Project project = swatch_project(2, {0x000, 0x111, 0x222, 0x333}, {0, 1, 2, 3});
    project.edit_map(1).copper = {{.colour = 0}};
    project.edit_palette(1).cycles = {{.colours = {1, 2}}};
    const Id night = add_palette_variant(project, 1);
    swap_colours(project, 1, 0, 3);
    CHECK(palette_words(project) == std::vector{0x333, 0x111, 0x222, 0x000});
    CHECK(swatch_pixels(project) == Bytes{3, 1, 2, 0});
    CHECK(project.tileset(1).transparent == 3);
    CHECK(project.map(1).copper[0].colour == 3);
    move_colours(project, 1, {1, 2}, 2);
    CHECK(palette_words(project, night) == std::vector{0x333, 0x000, 0x111, 0x222});
    CHECK(project.palette(1).cycles[0].colours == Range{2, 3});
    move_colours(project, 1, {1, 1}, 0);
    CHECK(swatch_pixels(project) == Bytes{0, 2, 3, 1});
    CHECK_REFUSED(swap_colours(project, 1, 0, 2), "would break up colours 2-3");
}

TEST_CASE("a colour cannot move where a tileset cannot follow", "[workshop]") {
    Project project = swatch_project(1, {0x000, 0x111, 0x222, 0x333}, {0, 1});
    CHECK_REFUSED(swap_colours(project, 1, 1, 2), "uses colour 1 but can only show colours 0-1");
}

TEST_CASE("sorting leaves the transparent colour in its place", "[workshop]") {
    Project project = swatch_project(3, {0xFFF, 0x00F, 0xF00, 0x444, 0x0F0, 0x800}, {5, 5, 5, 1, 1, 3});
    sort_colours(project, 1, {0, 5}, ColourOrder::brightness);
    CHECK(palette_words(project) == std::vector{0xFFF, 0x00F, 0x800, 0x444, 0xF00, 0x0F0});
    sort_colours(project, 1, {0, 5}, ColourOrder::hue);
    CHECK(palette_words(project) == std::vector{0xFFF, 0x444, 0x800, 0xF00, 0x0F0, 0x00F});
    sort_colours(project, 1, {0, 5}, ColourOrder::use);
    CHECK(swatch_pixels(project) == Bytes{1, 1, 1, 2, 2, 3});
}

TEST_CASE("no reordering of colours changes a rendered map, still or cycling", "[workshop]") {
    int accepted = 0;
    for (int seed = 0; seed < 40; ++seed) {
        Random random(seed);
        Project project = tangled_project(random);
        const Project original = project;
        for (int step = 0; step < 10; ++step) {
            const int first = random.below(16);
            const Range range{first, random.between(first, 15)};
            const int other = random.below(17 - range.count());
            Project changed = project;
            const std::string error = error_of([&] {
                switch (random.below(4)) {
                case 0: return swap_colours(changed, 1, first, other);
                case 1: return move_colours(changed, 2, range, other);
                case 2: return sort_colours(changed, 1, range, static_cast<ColourOrder>(random.below(3)));
                default: merge_equal_colours(changed, 1);
                }
            });
            if (error == "(no error)") {
                accepted += changed != project;
                project = changed;
            }
        }
        CAPTURE(seed);
        validate(project);
        REQUIRE(looks_of(project) == looks_of(original));
        REQUIRE(looks_of(project, 0.1) == looks_of(original, 0.1));
    }
    CHECK(accepted > 100);
}

TEST_CASE("the half-brite colours follow the lower half, and cannot be changed alone", "[workshop]") {
    Project project = swatch_project(6, {0x000, 0xF84, 0x222}, {1, 33, 34});
    project.target = Target::ehb;
    swap_colours(project, 1, 1, 2);
    CHECK(swatch_pixels(project) == Bytes{2, 34, 33});
    CHECK(project.palette(1).colours.size() == 3);
    CHECK_REFUSED(swap_colours(project, 1, 1, 40), "colour 40 is colour 8 at half brightness");
    CHECK_REFUSED(set_colour(project.edit_palette(1), Target::ehb, 32, {}), "half brightness");
}

TEST_CASE("merging repaints pixels, and use counts show the colours that it frees", "[workshop]") {
    Project project = swatch_project(3, {0x000, 0x000, 0xF00, 0xF00, 0x0F0, 0x00F}, {0, 1, 2, 3, 4, 5});
    CHECK(merge_equal_colours(project, 1) == 1);
    merge_colours(project, 1, {4, 5}, 5);
    CHECK(swatch_pixels(project) == Bytes{0, 1, 2, 2, 5, 5});
    CHECK(count_colour_uses(project, colour_family(project, 1)) == ColourCounts{1, 1, 2, 0, 0, 2});
    CHECK_REFUSED(merge_colours(project, 1, {0, 1}, 1), "transparent colour");
}

TEST_CASE("going down a plane fills free places before it merges", "[workshop]") {
    Project project = swatch_project(3, {0x000, 0xF00, 0x123, 0x456, 0x0F0, 0xE00, 0x00F}, {0, 1, 4, 4, 6, 6, 6, 5});
    CHECK(squeeze_depth(project, 1, 2) == 1);
    CHECK(swatch_pixels(project) == Bytes{0, 1, 3, 3, 2, 2, 2, 1});
    CHECK(palette_words(project) == std::vector{0x000, 0xF00, 0x00F, 0x0F0, 0x0F0, 0xE00, 0x00F});
    CHECK(project.tileset(1).depth == 2);
}

TEST_CASE("going down a plane with nothing merged leaves every map as it looked", "[workshop]") {
    int lossless = 0;
    for (int seed = 0; seed < 60; ++seed) {
        Random random(seed);
        Project project = tangled_project(random);
        const auto before = looks_of(project);
        int merged = -1;
        error_of([&] { merged = squeeze_depth(project, 1, project.tileset(1).depth - 1); });
        if (merged == 0) {
            CAPTURE(seed);
            validate(project);
            CHECK(looks_of(project) == before);
            ++lossless;
        }
    }
    CHECK(lossless > 5);
}

TEST_CASE("ramps and HSV keep to the target's steps", "[workshop]") {
    Project project = swatch_project(2, {0x0F3, 0, 0, 0xF03}, {0});
    make_ramp(project.edit_palette(1), Target::ocs, {0, 3});
    CHECK(palette_words(project) == std::vector{0x0F3, 0x5A3, 0xA53, 0xF03});
    CHECK(hsv_of(from_rgb4(0x0A5), Target::ocs) == Hsv{150, 15, 10});
    CHECK(hardware_text(from_hsv({30, 255, 255}, Target::aga), Target::aga) == "$FF7F00");
    int round_trips = 0;
    for (int word = 0; word < 4096; ++word) {
        round_trips += from_hsv(hsv_of(from_rgb4(word), Target::ocs), Target::ocs) == from_rgb4(word);
    }
    CHECK(round_trips == 4096);
}

TEST_CASE("a removed palette hands its users to a relative", "[workshop]") {
    Project project = swatch_project(1, {0x000, 0xFFF}, {0});
    const Id dusk = add_palette_variant(project, 1);
    const Id night = add_palette_variant(project, 1);
    remove_palette(project, 1);
    CHECK(project.tileset(1).palette == dusk);
    CHECK(colour_family(project, dusk).palettes == std::set{dusk, night});
    project.edit_map(1).palette = night;
    remove_palette(project, night);
    CHECK(project.map(1).palette == 0);
    CHECK_REFUSED(remove_palette(project, dusk), "the only palette");
}

TEST_CASE("a short palette file changes only its own colours", "[workshop]") {
    Project project = swatch_project(2, {0x000, 0x111, 0x222}, {0});
    set_cycle(project.edit_palette(1), 0, {.colours = {2, 3}});
    take_colours(project.edit_palette(1), {.colours = {from_rgb4(0xABC)}});
    CHECK(palette_words(project) == std::vector{0xABC, 0x111, 0x222, 0x000});
    CHECK(project.palette(1).cycles.size() == 1);
}

} // namespace plonk::test
