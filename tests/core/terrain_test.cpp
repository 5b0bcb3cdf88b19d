#include "edit/drawing.hpp"
#include "edit/terrain/terrain_index.hpp"
#include "edit/terrain/terrain_ink.hpp"
#include "edit/terrain/terrain_learning.hpp"
#include "edit/terrain/terrain_setup.hpp"
#include "edit/tile_references.hpp"
#include "formats/project/project_file.hpp"
#include "model/validate.hpp"
#include "support/cell_art.hpp"
#include "support/terrain_checks.hpp"
#include "support/test.hpp"

#include <numeric>

namespace plonk::test {
namespace {

const TerrainLayout& layout_named(std::string_view name) {
    return *std::ranges::find(terrain_layouts(), name, &TerrainLayout::name);
}

/// Its tiles lie in the layout from tile 0, and their pixels show their marks. With `on_grass`, terrain 2 is around
/// terrain 1, and the last tile is all of that.
Project terrain_project(const TerrainLayout& layout, Size size, bool on_grass) {
    Project project = blank_project(size, {12, 12}, 2);
    Tileset& tileset = project.edit_tileset(1);
    tileset.columns = std::max(layout.columns, 1);
    tileset.tiles.resize(60, blank_tile(tileset));
    TerrainSet set{.name = "land"};
    add_terrain(set, "water");
    add_terrain(set, "grass");
    apply_layout(set, tileset, layout, 0, 1, on_grass ? 2 : 0);
    if (on_grass) {
        set.tiles.push_back({.tile = 59, .marks = marks_of_shape(set.kind, 0, 0, 2)});
    }
    for (const TerrainTile& tile : set.tiles) {
        for (int part = 0; part < 8; ++part) {
            const Point third = neighbour_offsets[part] + Point{1, 1};
            Region(Rect{third.x * 4, third.y * 4, 4, 4}).for_each_point([&](Point at) {
                tileset.tiles.edit(tile.tile).pixels[tileset.tile_size.index(at)] = tile.marks[part];
            });
        }
    }
    tileset.terrain_sets = std::vector{set};
    edit_layer(project, first_layer).cells = CellGrid(size, on_grass ? Cell::of(59) : Cell{});
    return project;
}

void lay_terrain(Project& project, const Region& region, int terrain, std::uint64_t seed = 1) {
    draw(project, first_layer, {}, region, terrain_ink({0, terrain}, {}, seed));
}

std::vector<int> tiles_of(const Project& project) {
    const CellGrid& cells = layer_of(project, first_layer).cells;
    std::vector<int> tiles;
    std::ranges::transform(cells.read(cells.bounds()), std::back_inserter(tiles), &Cell::tile);
    return tiles;
}

} // namespace

TEST_CASE("a corner terrain gets its edges around the painted cells", "[terrain]") {
    Project project = terrain_project(layout_named("3x3 box"), {6, 4}, false);
    lay_terrain(project, Rect{1, 1, 2, 1}, 1);
    CHECK(art_of(project) == Art{"0112..", "3445..", "6778..", "......"});
    SECTION("and a set without inner corners grows to a box") {
        lay_terrain(project, Region::of(Point{3, 2}), 1);
        CHECK(art_of(project) == Art{"01112.", "34445.", "34445.", "67778."});
    }
    SECTION("and erasing takes them away again") {
        Drawing drawing;
        use_terrain(drawing, project.tileset(1), {0, 1});
        draw(project, first_layer, drawing, Rect{1, 1, 2, 1}, erasing_ink(drawing));
        CHECK(highest_tile(layer_of(project, first_layer).cells) == -1);
    }
}

TEST_CASE("an edge terrain covers only the painted cells, and joins those beside it", "[terrain]") {
    Project project = terrain_project(layout_named("16 edge tiles, 4x4"), {4, 2}, false);
    lay_terrain(project, Region::of(Point{0, 0}), 1);
    CHECK(tiles_of(project) == std::vector{12, -1, -1, -1, -1, -1, -1, -1});
    lay_terrain(project, Rect{1, 0, 2, 1}, 1);
    lay_terrain(project, Region::of(Point{1, 1}), 1);
    CHECK(tiles_of(project) == std::vector{13, 2, 15, -1, -1, 8, -1, -1});
    lay_terrain(project, Region::of(Point{1, 0}), 0);
    CHECK(tiles_of(project) == std::vector{12, -1, 12, -1, -1, 12, -1, -1});
}

TEST_CASE("a 47-tile terrain shows the shape that the kits' rules give each cell", "[terrain]") {
    const bool on_grass = GENERATE(false, true);
    const Size size{14, 12};
    Project project = terrain_project(layout_named("47 tiles in mask order"), size, on_grass);
    Random random(3);
    Region land;
    for (int stroke = 0; stroke < 60; ++stroke) {
        const Region shape = random_terrain_stroke(random, size) & Rect::of(size);
        const bool adds = random.percent(55);
        lay_terrain(project, shape, adds ? 1 : on_grass ? 2 : 0);
        land = adds ? land | shape : land - shape;
        std::vector<int> expected;
        Region(Rect::of(size)).for_each_point([&](Point at) {
            const NeighbourMask mask = neighbour_mask(at, [&](Point other) {
                return land.contains({std::clamp(other.x, 0, size.width - 1), std::clamp(other.y, 0, size.height - 1)});
            });
            expected.push_back(land.contains(at) ? shape_index(mask, ShapeSet::blob) : on_grass ? 59 : -1);
        });
        REQUIRE(tiles_of(project) == expected);
    }
}

TEST_CASE("no edge is mismatched after random terrain strokes", "[terrain]") {
    const TerrainLayout& layout = terrain_layouts()[GENERATE(range<std::size_t>(0, terrain_layouts().size()))];
    const bool on_grass = GENERATE(false, true);
    const bool wraps = GENERATE(false, true);
    CAPTURE(layout.name, on_grass, wraps);
    Project project = terrain_project(layout, {20, 16}, on_grass);
    project.edit_map(1).wraps = wraps;
    Random random(7);
    for (int stroke = 0; stroke < 30; ++stroke) {
        const Region shape = random_terrain_stroke(random, {20, 16});
        lay_terrain(project, shape, random.percent(60) ? 1 : on_grass ? 2 : 0, stroke);
        REQUIRE(mismatched_edges(project) == 0);
    }
}

TEST_CASE("each standard layout has every shape of its kind, and the tiles of a block fit together", "[terrain]") {
    for (const TerrainLayout& layout : terrain_layouts().subspan(2)) {
        CAPTURE(layout.name);
        Project project = terrain_project(layout, {std::max(layout.columns, 1), 12}, false);
        const TerrainCover cover = terrain_cover(project.tileset(1), project.tileset(1).terrain_sets->at(0), 1);
        CHECK(cover.present == (layout.kind == TerrainKind::mixed ? 47 : 16));
        // The 12x4 block is four separate islands of tiles.
        if (layout.columns > 0 && layout.columns != 12) {
            CellGrid sheet({layout.columns, static_cast<int>(layout.shapes.size()) / layout.columns});
            Region(sheet.bounds()).for_each_point([&](Point at) {
                sheet.set(at, Cell::of(at.y * layout.columns + at.x));
            });
            edit_layer(project, first_layer).cells = sheet;
            CHECK(mismatched_edges(project) == 0);
        }
    }
}

TEST_CASE("variants come by their weights, the same for one seed, and cells keep their flags", "[terrain]") {
    Project project = terrain_project(layout_named("3x3 box"), {100, 100}, false);
    TerrainSet& set = project.edit_tileset(1).terrain_sets.edit()[0];
    mark_tile(set, 20, middle_part, 1);
    mark_tile(set, 21, middle_part, 1);
    weigh_tile(set, 20, 0.25);
    weigh_tile(set, 21, 0);
    edit_layer(project, first_layer).cells.set({5, 5}, Cell{}.with_flags(3));
    Project again = project;
    lay_terrain(project, Rect{0, 0, 100, 100}, 1);
    lay_terrain(again, Rect{0, 0, 100, 100}, 1);
    CHECK(project == again);
    const std::vector<int> tiles = tiles_of(project);
    CHECK(std::abs(std::ranges::count(tiles, 20) - 2000) < 160);
    CHECK(std::ranges::count(tiles, 20) + std::ranges::count(tiles, 4) == 10000);
    CHECK(layer_of(project, first_layer).cells.at({5, 5}).flags() == 3);
}

TEST_CASE("flipping completes a set, and the brush reads flipped cells", "[terrain]") {
    Project project = terrain_project(layout_named("3x3 box"), {3, 3}, false);
    TerrainSet& set = project.edit_tileset(1).terrain_sets.edit()[0];
    std::erase_if(set.tiles, [](const TerrainTile& tile) { return tile.tile % 3 == 2; });
    CHECK(complete_by_flipping(set, std::array{flip_x}) == 3);
    lay_terrain(project, Region::of(Point{1, 1}), 1);
    CHECK(art_of(project) == Art{"010", "343", "676"});
    CHECK(layer_of(project, first_layer).cells.at({2, 0}).flips() == flip_x);
    CHECK(mismatched_edges(project) == 0);
}

TEST_CASE("a set is learned from a drawn piece, and then draws that piece again", "[terrain]") {
    const std::string name = GENERATE("3x3 box, then 2x2 inner corners", "16 edge tiles, 4x4", "47 tiles, 12x4");
    const bool on_grass = GENERATE(false, true);
    CAPTURE(name, on_grass);
    Project drawn = terrain_project(layout_named(name), {16, 14}, on_grass);
    Project learner = drawn;
    const Region shape = (Region(Rect{2, 2, 11, 9}) - Rect{5, 4, 5, 5}) | Rect{4, 11, 1, 1};
    lay_terrain(drawn, shape, 1);
    const CellGrid& cells = layer_of(drawn, first_layer).cells;
    learner.edit_tileset(1).terrain_sets =
        std::vector{learn_terrain(drawn.tileset(1), cells, cells.bounds(), layout_named(name).kind)};
    REQUIRE(learner.tileset(1).terrain_sets->at(0).terrains.size() == (on_grass ? 2 : 1));
    lay_terrain(learner, shape, on_grass ? 2 : 1);
    CHECK(tiles_of(learner) == tiles_of(drawn));
}

TEST_CASE("the corners of one small pond are learned as one terrain by their colours", "[terrain]") {
    Project project = terrain_project(layout_named("3x3 box"), {7, 7}, true);
    lay_terrain(project, Region::of(Point{3, 3}), 1);
    const CellGrid& cells = layer_of(project, first_layer).cells;
    const TerrainSet set = learn_terrain(project.tileset(1), cells, cells.bounds(), TerrainKind::corner);
    CHECK(set.terrains.size() == 2);
    CHECK(find_terrain_tile(set, 1)->marks == TerrainMarks{0, 1, 0, 2, 0, 2, 0, 1});
    CHECK_REFUSED(learn_terrain(project.tileset(1), cells, Rect{0, 0, 7, 2}, TerrainKind::corner), "no border");
}

TEST_CASE("terrain sets are saved, and follow their tiles' numbers", "[terrain]") {
    Project project = terrain_project(layout_named("16 edge tiles, 4x4"), {3, 3}, false);
    project.edit_tileset(1).parts = {{"art", {0, 19}, 41, 4}, {"markers", {20, 59}, 1, 4, 1, true}};
    Warnings warnings;
    CHECK(read_project(write_project(project, "a.plonk"), "a.plonk", warnings) == project);
    std::vector<int> numbers(60);
    std::iota(numbers.begin(), numbers.end(), -1);
    renumber_tiles(project, 1, numbers);
    const Tileset& tileset = project.tileset(1);
    CHECK(tileset.terrain_sets->at(0).tiles.size() == 15);
    CHECK(find_terrain_tile(tileset.terrain_sets->at(0), 11)->lone == 1);
    CHECK(tileset.parts[0].tiles == Range{0, 18});
    CHECK(tileset.parts[1].tiles == Range{19, 58});
}

TEST_CASE("terrain that cannot be laid says why", "[terrain]") {
    Project project = terrain_project(layout_named("3x3 box"), {3, 3}, false);
    TerrainSet set = project.tileset(1).terrain_sets->at(0);
    CHECK(terrain_named(project.tileset(1), "Land/Grass") == TerrainChoice{0, 2});
    CHECK_REFUSED(terrain_named(project.tileset(1), "lava"), "choose land/water or land/grass");
    CHECK_REFUSED(lay_terrain(project, Rect{0, 0, 1, 1}, 2), "no tile is marked with \"grass\"");
    CHECK_REFUSED(apply_layout(set, project.tileset(1), layout_named("3x3 box"), 1, 1, 0), "does not fit");
    CHECK_REFUSED(apply_layout(set, project.tileset(1), terrain_layouts().back(), 0, 1, 0), "is a corner set");
    remove_terrain(set, 1);
    CHECK(set.tiles.empty());
}

} // namespace plonk::test
