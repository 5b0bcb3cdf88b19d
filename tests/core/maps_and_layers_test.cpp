#include "edit/layers.hpp"
#include "edit/maps.hpp"
#include "model/validate.hpp"
#include "picture/compose.hpp"
#include "support/random_project.hpp"
#include "support/test.hpp"

namespace plonk::test {

TEST_CASE("upper layers let colour 0 show through, and the lowest does not", "[layers]") {
    Project project = blank_project({3, 1}, {2, 1}, 2);
    project.edit_tileset(1).tiles.push_back(Tile{.pixels = {0, 1}});
    project.edit_tileset(1).tiles.push_back(Tile{.pixels = {2, 0}});
    edit_layer(project, {1, 1}).cells.write_row({}, std::vector{Cell::of(1), Cell::of(1), Cell{}});
    const Id upper = add_layer(project, {1, 1});
    edit_layer(project, {1, upper}).cells.write_row({}, std::vector{Cell{}, Cell::of(2), Cell::of(2, flip_x)});
    const Picture picture = compose_indices(project, project.map(1), {0, 0, 3, 1});
    CHECK(picture.indices == Bytes{0, 1, 2, 1, 0, 2});
    CHECK(picture.opaque == Bytes{1, 1, 1, 1, 0, 1});
}

TEST_CASE("merging layers does not change the picture", "[layers]") {
    Random random(5);
    for (int round = 0; round < 10; ++round) {
        Project project =
            random_project(random, {.tile_size = {4, 4}, .depth = 2, .layers = 3, .flips = true, .gaps = true});
        edit_layer(project, {1, 1}).cells.fill({0, 0, 20, 16}, Cell::of(1));
        const Picture before = compose_indices(project, project.map(1), {0, 0, 20, 16});
        CHECK(merge_layer_down(project, {1, 3}) == 2);
        merge_layer_down(project, {1, 2});
        validate(project);
        REQUIRE(project.map(1).layers.size() == 1);
        REQUIRE(compose_indices(project, project.map(1), {0, 0, 20, 16}) == before);
    }
}

TEST_CASE("resizing moves cells, objects and scripts with the anchor", "[layers]") {
    Project project = blank_project({4, 4}, {8, 8}, 1);
    Map& map = project.edit_map(1);
    map.layers[0].cells.set({3, 3}, Cell{});
    add_with_id(map.objects, Object{.position = {24, 24}, .size = {8, 8}});
    add_with_id(map.objects, Object{.position = {0, 0}, .size = {8, 8}});
    map.scripts = ScriptsBySquare{{{3, 3}, {{"END"}}}, {{0, 0}, {{"END"}}}};
    resize_map(project, 1, {6, 2}, {1, 2});
    const Map& resized = project.map(1);
    CHECK(resized.layers[0].cells.at({4, 1}) == Cell{});
    CHECK(resized.layers[0].cells.at({5, 1}) == Cell::of(0));
    REQUIRE(resized.objects.size() == 1);
    CHECK(resized.objects[0].position == Point{32, 8});
    CHECK(*resized.scripts == ScriptsBySquare{{{4, 1}, {{"END"}}}});
    CHECK_REFUSED(resize_map(project, 1, {8193, 2}, {}), "the limit is 8192");
}

TEST_CASE("a new tile size crops, pads or scales the tiles", "[layers]") {
    Project project = blank_project({1, 1}, {2, 2}, 3);
    project.edit_tileset(1).tiles.edit(0).pixels = {1, 2, 3, 4};
    Project scaled = project;
    set_tile_size(project, 1, {3, 1}, TileResizing::crop_or_pad);
    set_tile_size(scaled, 1, {4, 2}, TileResizing::scale);
    CHECK(project.tileset(1).tiles[0].pixels == Bytes{1, 2, 0});
    CHECK(scaled.tileset(1).tiles[0].pixels == Bytes{1, 1, 2, 2, 3, 3, 4, 4});
}

} // namespace plonk::test
