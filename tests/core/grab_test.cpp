#include "edit/pictures/grab_into.hpp"
#include "edit/pictures/take_in.hpp"
#include "model/validate.hpp"
#include "picture/compose.hpp"
#include "picture/picture_file.hpp"
#include "support/places.hpp"
#include "support/test.hpp"
#include "support/test_pictures.hpp"

namespace plonk::test {
namespace {

GrabResult grabbed_into(GrabInto into, const Project& project, const Picture& picture, const Record& values,
                        Warnings* said = nullptr) {
    Warnings warnings;
    GrabResult result =
        grab_into(into, project, 1, {picture}, "art.iff", {options_for(into), values}, said ? *said : warnings);
    validate(result.project);
    return result;
}

Project grabbed_afresh(const Picture& picture, const Record& values = {}, Warnings* said = nullptr) {
    return grabbed_into(GrabInto::new_project, {}, picture, values, said).project;
}

std::vector<Bytes> all_pixels(const Project& project) {
    std::vector<Bytes> pixels;
    for (const Tile& tile : project.tilesets[0].tiles) {
        pixels.push_back(tile.pixels);
    }
    return pixels;
}

Picture whole_map(const Project& project) {
    return compose_indices(project, project.maps.back(), Rect::of(project.maps.back().size));
}

std::vector<int> tile_numbers(const CellGrid& cells) {
    std::vector<int> numbers;
    std::ranges::transform(cells.read(cells.bounds()), std::back_inserter(numbers), &Cell::tile);
    return numbers;
}

} // namespace

TEST_CASE("cells start at the margin and step by their size and spacing", "[pictures]") {
    const Picture sheet = drawn_picture({"FFFFFFFFF", "FFFFFFFFF", "FF12F34FF", "FFFFFFFFF", "FF56F78FF", "FFFFFFFFF"});
    Warnings warnings;
    const Project project = grabbed_afresh(sheet, {{"tile", "2x1"}, {"margin", 2}, {"spacing", 1}}, &warnings);
    CHECK(all_pixels(project) == std::vector<Bytes>{{1, 2}, {3, 4}, {5, 6}, {7, 8}});
    CHECK(project.tilesets[0].columns == 2);
    CHECK(warnings.empty());
    CHECK(all_pixels(grabbed_afresh(sheet, {{"tile", "2x1"}, {"crop", "5,4,2x1"}})) == std::vector<Bytes>{{7, 8}});
    CHECK_REFUSED(grabbed_afresh(sheet, {{"crop", "5,4,5x1"}}), "does not lie within the picture, which is 9x6");
    CHECK_REFUSED(grabbed_afresh(sheet, {{"margin", 7}}), "leaves nothing");
}

TEST_CASE("a cell that the edge cuts off is padded with clear pixels of colour 0", "[pictures]") {
    Picture picture = drawn_picture({"120"});
    picture.transparent = 2;
    Warnings warnings;
    const Tileset tileset = grabbed_afresh(picture, {{"tile", "2x1"}}, &warnings).tilesets[0];
    CHECK(tileset.tiles[0] == Tile{{1, 2}});
    CHECK(tileset.tiles[1] == Tile{{0, 0}, {1, 0}});
    CHECK(tileset.transparent == 2);
    CHECK(tileset.see_through == SeeThrough::always);
    CHECK_CONTAINS(warnings.at(0), "cut off at the right edge");
}

TEST_CASE("unique tiles are those of equal pixels and mask, in order of first use", "[pictures]") {
    Picture picture = drawn_picture({"1234121221"});
    picture.opaque = {1, 1, 1, 1, 1, 1, 1, 0, 1, 1};
    const auto cells = [&](const char* option) {
        const CellGrid grid = grabbed_afresh(picture, {{"tile", "2x1"}, {option, true}}).maps[0].layers[0].cells;
        return grid.read(grid.bounds());
    };
    CHECK(cells("unique") == std::vector{Cell::of(0), Cell::of(1), Cell::of(0), Cell::of(2), Cell::of(3)});
    CHECK(cells("flips") == std::vector{Cell::of(0), Cell::of(1), Cell::of(0), Cell::of(2), Cell::of(0, flip_x)});
}

TEST_CASE("the map that a grab makes reproduces the picture", "[pictures]") {
    Random random(6);
    for (int round = 0; round < 30; ++round) {
        Picture picture = random_picture(random, {24, 12}, round % 3 + 1);
        picture.opaque = round % 4 == 0 ? random_picture(random, picture.size, 1).indices : Bytes();
        const Record values{{"tile", round % 2 ? "2x2" : "3x1"}, {round % 5 < 2 ? "flips" : "unique", round % 7 != 0}};
        const Picture again = whole_map(grabbed_afresh(picture, values));
        CHECK(again.indices == picture.indices);
        CHECK(to_rgba(again) == to_rgba(picture));
    }
}

TEST_CASE("depth and colour base never lose a colour", "[pictures]") {
    const Picture picture = drawn_picture({"89F8"});
    CHECK_REFUSED(grabbed_afresh(picture, {{"depth", 3}}), "colour 15 does not fit 3 planes");
    CHECK_REFUSED(grabbed_afresh(picture, {{"colour-base", 9}}), "colour 8, which is below the colour base of 9");
    CHECK_REFUSED(grabbed_afresh(drawn_picture({"0"}, 8), {{"target", "ocs"}}), "OCS shows at most 5");
    CHECK(grabbed_afresh(picture, {{"depth", 5}}).palettes[0].colours.size() == 32);
    const Project back = grabbed_afresh(picture, {{"tile", "4x1"}, {"depth", 3}, {"colour-base", 8}});
    CHECK(all_pixels(back) == std::vector<Bytes>{{0, 1, 7, 0}});
    CHECK(to_rgba(whole_map(back)) == to_rgba(picture));
    CHECK(tileset_sheet(back, 1).indices == picture.indices);
    CHECK(opaque_pixels(whole_map(grabbed_afresh(drawn_picture({"09"}), {{"tile", "2x1"}, {"colour-base", 8}}))) ==
          Bytes{0, 1});
    const Project reduced = grabbed_afresh(picture, {{"tile", "4x1"}, {"depth", 2}, {"reduce", true}});
    CHECK(to_rgba(whole_map(reduced)) == to_rgba(picture));
}

TEST_CASE("the frames of an animation become tiles", "[pictures]") {
    Warnings warnings;
    const Grabbed frames =
        grab({drawn_picture({"123"}), drawn_picture({"456"})}, {grab_options(), {{"frames", true}}}, warnings);
    CHECK(frames.tileset.tile_size == Size{3, 1});
    CHECK(frames.tileset.tiles[1].pixels == Bytes{4, 5, 6});
}

TEST_CASE("a budget merges the most alike tiles into the commonest, and says where", "[pictures]") {
    Picture picture = lettered_sheet({"abcabcabd"});
    // The first a and the second c each get one odd pixel.
    picture.indices[0] ^= 1;
    picture.indices[5 * 16] ^= 1;
    const GrabResult result = grabbed_into(GrabInto::new_project, {}, picture, {{"max-tiles", 4}});
    CHECK(whole_map(result.project).indices == lettered_sheet({"abcabcabd"}).indices);
    CHECK(result.merged == std::vector<bool>{true, false, false, false, false, true, false, false, false});
    CHECK(result.project.tilesets[0].tiles.size() == 4);
}

TEST_CASE("a budget is met exactly, however many tiles there are", "[pictures]") {
    Random random(7);
    const Picture picture = random_picture(random, {64, 48}, 4);
    for (const int budget : {1, 50}) {
        const Record values{{"tile", "4x4"}, {"max-tiles", budget}, {"flips", budget > 1}};
        CHECK(grabbed_afresh(picture, values).tilesets[0].tiles.size() == budget);
    }
}

TEST_CASE("a level grabbed against a tileset adds only what is new, in the tileset's colours", "[pictures]") {
    const Project project = grabbed_afresh(lettered_sheet({"abc"}));
    Picture reordered = lettered_sheet({"cdad"});
    std::ranges::reverse(reordered.palette.colours);
    std::ranges::for_each(reordered.indices, [](std::uint8_t& index) { index ^= 15; });
    for (const Picture& level : {reordered, in_true_colour(reordered)}) {
        const GrabResult result = grabbed_into(GrabInto::new_map, project, level, {{"unique", true}});
        CHECK(tile_numbers(result.project.map(result.map).layers[0].cells) == std::vector{2, 3, 0, 3});
        CHECK(all_pixels(result.project).back() == lettered_tile('d'));
        CHECK(result.project.palettes == project.palettes);
    }
    CHECK(tile_numbers(grabbed_into(GrabInto::more_tiles, project, reordered, {}).cells) == std::vector{3, 4, 5, 6});
    CHECK(all_pixels(grabbed_into(GrabInto::new_map, project, reordered, {{"max-tiles", 3}}).project) ==
          all_pixels(project));
    CHECK_REFUSED(grabbed_into(GrabInto::new_map, project, reordered, {{"max-tiles", 2}}), "already has 3 tiles");
}

TEST_CASE("added colours take only the black entries at the palette's end", "[pictures]") {
    Project project = grabbed_afresh(lettered_sheet({"a"}));
    Picture other = lettered_sheet({"b"});
    other.palette.colours[3] = {0xAB, 0xCD, 0x12};
    CHECK_REFUSED(grabbed_into(GrabInto::more_tiles, project, other, {}), "1 colour that the palette lacks");
    CHECK(all_pixels(grabbed_into(GrabInto::more_tiles, project, other, {{"keep-indices", true}}).project)[1] ==
          lettered_tile('b'));
    project.edit_palette(1).colours[15] = {};
    CHECK(grabbed_into(GrabInto::more_tiles, project, other, {}).project.palette(1).colours[15] ==
          Rgb{0xAB, 0xCD, 0x12});
}

TEST_CASE("replacing a tileset keeps masks, names and maps", "[pictures]") {
    Project project = grabbed_afresh(lettered_sheet({"abcd"}));
    project.edit_tileset(1).tiles.edit(1).mask.assign(256, 1);
    project.edit_tileset(1).tiles.edit(1).name = "rock";
    edit_layer(project, {1, 1}).cells.set({3, 0}, Cell::of(0));
    Warnings warnings;
    const Project replaced =
        grabbed_into(GrabInto::replacement, project, lettered_sheet({"xy"}), {}, &warnings).project;
    CHECK(all_pixels(replaced) == std::vector{lettered_tile('x'), lettered_tile('y'), lettered_tile('.')});
    CHECK(replaced.tilesets[0].tiles[1] == Tile{.pixels = lettered_tile('y'), .mask = Bytes(256, 1), .name = "rock"});
    CHECK(replaced.maps == project.maps);
    CHECK_CONTAINS(warnings.at(0), "tile 2 is in use");
}

TEST_CASE("a pasted picture becomes cells by its tiles or by its pixels", "[pictures]") {
    Picture sheet = lettered_sheet({"ab"});
    // A true-colour picture cannot tell these two apart.
    sheet.palette.colours[5] = sheet.palette.colours[4];
    Project project = grabbed_afresh(sheet);
    Picture pasted = lettered_sheet({"bc.a"});
    pasted.palette = sheet.palette;
    pasted.opaque.assign(pasted.indices.size(), 1);
    for (int y = 0; y < 16; ++y) {
        std::fill_n(&pasted.opaque[y * 64 + 32], 16, 0);
    }
    Warnings news;
    CHECK(tile_numbers(picture_cells(project, {1, 1}, in_true_colour(pasted), PictureFit::tiles, news)) ==
          std::vector{1, 2, -1, 0});
    CHECK(news == Warnings{"added 1 tile to \"tiles\""});
    project.edit_tileset(1).tiles.edit(1).overview = Rgb{255, 0, 0};
    project.edit_tileset(1).tiles.edit(2).overview = Rgb{0, 0, 255};
    const Picture dots{.size = {3, 1}, .rgba = from_hex("1010E0FF E01010FF E0101000")};
    CHECK(tile_numbers(picture_cells(project, {1, 1}, dots, PictureFit::pixels, news)) == std::vector{2, 1, -1});
}

TEST_CASE("each sheet and level of the corpus grabs to tiles that hold its cells' indices", "[pictures]") {
    const auto folder = corpus("iff");
    for (const ManifestRow& row : folder ? read_manifest(*folder) : std::vector<ManifestRow>()) {
        const auto has = [&](const char* feature) { return row.at("features").contains(feature); };
        if (!has("tiles16") && !has("tiles8") && !has("level")) {
            continue;
        }
        INFO(row.at("file"));
        Warnings warnings;
        const Picture picture = open_picture(*folder / row.at("file"), warnings);
        const int side = has("tiles8") ? 8 : 16;
        const int pitch = side + (has("gap1") ? 1 : 0);
        const Project project = grabbed_afresh(picture, {{"tile", text("{0}x{0}", side)}, {"spacing", pitch - side}});
        std::vector<Bytes> cells;
        for (int top = 0; top < picture.size.height; top += pitch) {
            for (int left = 0; left < picture.size.width; left += pitch) {
                Bytes& cell = cells.emplace_back();
                for (int pixel = 0; pixel < side * side; ++pixel) {
                    const Point at{left + pixel % side, top + pixel / side};
                    cell.push_back(picture.size.contains(at) ? picture.indices[picture.size.index(at)] : 0);
                }
            }
        }
        CHECK((all_pixels(project) == cells));
        const std::map<std::string, int> unique_counts{{"sevgi-topdown-level.iff", 209}, {"1942-background.iff", 120}};
        if (unique_counts.contains(row.at("file"))) {
            CHECK(grabbed_afresh(picture, {{"unique", true}}).tilesets[0].tiles.size() ==
                  unique_counts.at(row.at("file")));
        }
    }
}

} // namespace plonk::test
