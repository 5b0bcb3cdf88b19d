#include "edit/tile_references.hpp"
#include "model/validate.hpp"
#include "support/looks.hpp"
#include "support/random_project.hpp"
#include "support/test.hpp"

#include <numeric>

namespace plonk::test {
namespace {

/// Four tiles; the map is 0 1 1 2, a stamp holds 2, and tile 1 is animated as 1, 3.
Project referring_project() {
    Random random(1);
    Project project = random_project(random, {.map_size = {4, 1}, .tile_size = {2, 2}, .tiles = 4});
    const std::vector<Cell> cells{Cell::of(0), Cell::of(1, flip_x, 5), Cell::of(1), Cell::of(2)};
    edit_layer(project, {1, 1}).cells = CellGrid({4, 1}, cells);
    project.stamps.push_back(Stamp{"stamp", 1, CellGrid({1, 1}, Cell::of(2))});
    project.edit_tileset(1).tiles.edit(1).animation = {{1, 100}, {3, 200}};
    return project;
}

} // namespace

TEST_CASE("maps, stamps and animations follow renumbered tiles", "[workshop]") {
    Project project = referring_project();
    renumber_tiles(project, 1, std::vector{no_tile, 2, 0, 1});
    CHECK(layer_of(project, {1, 1}).cells.read({0, 0, 4, 1}) ==
          std::vector{Cell{}, Cell::of(2, flip_x, 5), Cell::of(2), Cell::of(0)});
    CHECK(project.stamps[0].cells.at({0, 0}) == Cell::of(0));
    CHECK(project.tileset(1).tiles[2].animation == std::vector<AnimationFrame>{{2, 100}, {1, 200}});
    CHECK(project.tileset(1).tiles.size() == 3);
}

TEST_CASE("values that the kit says are tiles follow them", "[workshop]") {
    Project project = referring_project();
    const OptionList described{{.name = "becomes", .type = OptionType::tile, .fallback = 3}, {.name = "score"}};
    Kit& kit = project.kit.edit();
    kit.map_properties = kit.tile_properties = described;
    kit.object_types = {{.name = "switch", .fields = described}};
    kit.presets = {{"maze", Record{{"wall", 2}, {"path", "empty"}}}};
    project.edit_map(1).properties = {{"becomes", 1}, {"score", 1}};
    add_with_id(project.edit_map(1).objects, Object{.type = "switch", .fields = {{"becomes", 0}}});
    project.edit_tileset(1).tiles.edit(1).properties = {{"becomes", 2}};
    renumber_tiles(project, 1, std::vector{no_tile, 2, 0, 1});
    CHECK(project.map(1).properties == Record{{"becomes", 2}, {"score", 1}});
    CHECK(project.map(1).objects[0].fields.empty());
    CHECK(project.tileset(1).tiles[2].properties == Record{{"becomes", 0}});
    CHECK(project.kit->map_properties[0].fallback == Value(1));
    CHECK(project.kit->presets["maze"] == Value(Record{{"wall", 0}, {"path", "empty"}}));
}

TEST_CASE("uses are counted in maps and noted elsewhere", "[workshop]") {
    const TileUses uses = count_tile_uses(referring_project(), 1);
    CHECK(uses.cells == std::vector<std::int64_t>{1, 2, 1, 0});
    CHECK(uses.named == std::vector{false, true, true, true});
}

TEST_CASE("a locked tile cannot be renumbered", "[workshop]") {
    Project project = referring_project();
    project.edit_tileset(1).locked = {{1, 2}};
    const Project before = project;
    CHECK_REFUSED(renumber_tiles(project, 1, std::vector{1, 0, 2, 3}), "tile 1 would become tile 0, but 1-2 is locked");
    CHECK(project == before);
}

TEST_CASE("shuffling the tiles never changes a rendered map", "[workshop]") {
    Random random(GENERATE(range(0, 20)));
    Project project = random_project(
        random, {.map_size = {70, 5}, .tile_size = {4, 4}, .tiles = 90, .layers = 2, .flips = true, .gaps = true});
    const auto before = looks_of(project);
    std::vector<int> numbers(90);
    std::iota(numbers.begin(), numbers.end(), 0);
    random.shuffle(numbers);
    renumber_tiles(project, 1, numbers);
    validate(project);
    CHECK(looks_of(project) == before);
}

TEST_CASE("cells look the same when redirected to a flipped copy of their tile", "[workshop]") {
    const Flips flips = GENERATE(range(0U, 8U));
    Random random(flips);
    Project project = random_project(random, {.tile_size = {4, 4}, .tiles = 2, .flips = true});
    Tileset& tileset = project.edit_tileset(1);
    tileset.tiles.set(1, flipped(tileset.tiles[0], {4, 4}, flips));
    const auto before = looks_of(project);
    redirect_tiles(project, 1, std::vector{Cell::of(0), Cell::of(0, flips)});
    CHECK(count_tile_uses(project, 1).cells[1] == 0);
    CHECK(looks_of(project) == before);
}

} // namespace plonk::test
