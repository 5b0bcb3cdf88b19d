#include "edit/tile_references.hpp"
#include "edit/tiles/arrange.hpp"
#include "edit/tiles/use_counter.hpp"
#include "model/validate.hpp"
#include "support/looks.hpp"
#include "support/random_project.hpp"
#include "support/test.hpp"

namespace plonk::test {
namespace {

/// A tile of one pixel for each letter, which is its colour, and a map that holds each tile once.
Project lettered_project(std::string_view letters) {
    Tileset tileset{.tile_size = {1, 1}, .depth = 8};
    std::vector<Cell> cells;
    for (const char letter : letters) {
        cells.push_back(Cell::of(tileset.tiles.size()));
        tileset.tiles.push_back(Tile{.pixels = {static_cast<std::uint8_t>(letter)}});
    }
    return make_project(default_palette(8), tileset, CellGrid({tileset.tiles.size(), 1}, cells));
}

char letter_of(const Tile& tile) {
    return tile.pixels[0] == 0 ? '_' : static_cast<char>(tile.pixels[0]);
}

/// The tiles, then what the map shows.
std::string lettering(const Project& project) {
    std::string letters;
    std::ranges::transform(project.tileset(1).tiles, std::back_inserter(letters), letter_of);
    letters += ' ';
    for (const Cell cell : layer_of(project, {1, 1}).cells.read(Rect::of(project.map(1).size))) {
        letters += cell.empty() ? '.' : letter_of(project.tileset(1).tiles[cell.tile()]);
    }
    return letters;
}

} // namespace

TEST_CASE("tiles are inserted, duplicated, moved, swapped and deleted with the map following", "[workshop]") {
    Project project = lettered_project("abcd");
    CHECK(insert_tiles(project, 1, 1, std::vector{blank_tile(project.tileset(1))}) == std::vector{1});
    CHECK(lettering(project) == "a_bcd abcd");
    CHECK(duplicate_tiles(project, 1, std::vector{0, 3}) == std::vector{5, 6});
    CHECK(move_tiles(project, 1, std::vector{0, 2}, 3) == std::vector{3, 4});
    CHECK(lettering(project) == "_cdabac abcd");
    swap_tiles(project, 1, 0, 4);
    delete_tiles(project, 1, std::vector{1, 4});
    CHECK(lettering(project) == "bdaac ab.d");
    CHECK_REFUSED(delete_tiles(project, 1, std::vector{0, 1, 2, 3, 4}), "at least one tile");
}

TEST_CASE("other tiles flow around a locked range", "[workshop]") {
    Project project = lettered_project("abCDef");
    set_locked(project.edit_tileset(1), std::vector{2, 3}, true);
    CHECK(project.tileset(1).locked == std::vector<Range>{{2, 3}});
    move_tiles(project, 1, std::vector{5}, 0);
    CHECK(lettering(project) == "faCDbe abCDef");
    insert_tiles(project, 1, 2, std::vector{blank_tile(project.tileset(1))});
    CHECK(lettering(project) == "faCD_be abCDef");
    delete_tiles(project, 1, std::vector{0, 1, 4, 5});
    CHECK(lettering(project) == "e_CD ..CDe.");
    CHECK_REFUSED(delete_tiles(project, 1, std::vector{2}), "tile 2 is locked");
    CHECK_REFUSED(move_tiles(project, 1, std::vector{3}, 0), "tile 3 is locked");
    CHECK_REFUSED(swap_tiles(project, 1, 0, 3), "2-3 is locked");
}

TEST_CASE("a duplicated animation shows the duplicated frames", "[workshop]") {
    Project project = lettered_project("abc");
    project.edit_tileset(1).tiles.edit(0).animation = {{0, 50}, {1, 50}, {2, 50}};
    duplicate_tiles(project, 1, std::vector{0, 2});
    CHECK(project.tileset(1).tiles[3].animation == std::vector<AnimationFrame>{{3, 50}, {1, 50}, {4, 50}});
}

TEST_CASE("only tiles that are the same in every way are merged", "[workshop]") {
    Project project = lettered_project("aabaaaaa");
    Tileset& tileset = project.edit_tileset(1);
    tileset.tiles.edit(3).mask = {0};
    tileset.tiles.edit(4).properties.set("deadly", true);
    tileset.tiles.edit(5).name = "secret";
    tileset.tiles.edit(6).mask = {1};
    CHECK(merge_duplicate_tiles(project, 1, Duplicates::exact) == 3);
    CHECK(lettering(project) == "abaaa aabaaaaa");
}

TEST_CASE("dropping unused tiles keeps locked ones and the frames of animations", "[workshop]") {
    Project project = lettered_project("aBcde");
    edit_layer(project, {1, 1}).cells.fill({0, 0, 5, 1}, Cell::of(4));
    project.edit_tileset(1).locked = {{1, 1}};
    project.edit_tileset(1).tiles.edit(4).animation = {{3, 100}};
    CHECK(drop_unused_tiles(project, 1) == 2);
    CHECK(lettering(project) == "dBe eeeee");
}

TEST_CASE("replacing a tile keeps flips and leaves locked layers alone", "[workshop]") {
    Project project = lettered_project("abc");
    edit_layer(project, {1, 1}).cells.set({0, 0}, Cell::of(0, flip_y));
    Layer locked = layer_of(project, {1, 1});
    locked.locked = true;
    add_with_id(project.edit_map(1).layers, locked);
    CHECK(replace_tiles(project, 1, std::vector{0, 2}, 2) == 1);
    CHECK(layer_of(project, {1, 1}).cells.at({0, 0}) == Cell::of(2, flip_y));
    CHECK(layer_of(project, {1, 2}).cells == locked.cells);
    CHECK_REFUSED(replace_tiles(project, 1, std::vector{0}, 3), "there is no tile 3");
}

TEST_CASE("no run of tile operations changes a rendered map or a locked tile", "[workshop]") {
    Random random(GENERATE(range(0, 25)));
    const Size size = random.percent(50) ? Size{2, 2} : Size{3, 1};
    Project project = random_project(random, {.map_size = {7, 4},
                                              .tile_size = size,
                                              .depth = 1,
                                              .tiles = 40,
                                              .layers = 2,
                                              .flips = true,
                                              .gaps = true,
                                              .masks = true});
    set_locked(project.edit_tileset(1), std::vector{4, 5, 9}, true);
    const Project original = project;
    TileUseCounter counter;
    for (int step = 0; step < 12; ++step) {
        const int count = project.tileset(1).tiles.size();
        const int tile = random.below(count);
        const int place = random.below(count + 1);
        switch (random.below(6)) {
        case 0: insert_tiles(project, 1, place, std::vector{project.tileset(1).tiles[tile]}); break;
        case 1: merge_duplicate_tiles(project, 1, Duplicates::exact); break;
        case 2: merge_duplicate_tiles(project, 1, Duplicates::mirrored_too); break;
        case 3: drop_unused_tiles(project, 1); break;
        default: move_tiles(project, 1, std::vector{is_locked(project.tileset(1), tile) ? 0 : tile}, place);
        }
        validate(project);
        REQUIRE(looks_of(project) == looks_of(original));
        REQUIRE(std::ranges::equal(counter.count(project, 1), count_tile_uses(project, 1).cells));
    }
    for (const int tile : {4, 5, 9}) {
        CHECK(project.tileset(1).tiles[tile] == original.tileset(1).tiles[tile]);
    }
}

TEST_CASE("the use counter keeps up with layers that come, go and change size", "[workshop]") {
    Project project = lettered_project("ab");
    TileUseCounter counter;
    CHECK(counter.count(project, 1)[1] == 1);
    add_with_id(project.maps, make_map("second", 1, CellGrid({100, 70}, Cell::of(1))));
    CHECK(counter.count(project, 1)[1] == 7001);
    edit_layer(project, {2, 1}).cells.set({99, 69}, Cell{});
    project.maps.erase(0);
    CHECK(counter.count(project, 1)[1] == 6999);
}

} // namespace plonk::test
