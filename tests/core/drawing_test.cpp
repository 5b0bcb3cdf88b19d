#include "base/random.hpp"
#include "edit/drawing.hpp"
#include "support/cell_art.hpp"
#include "support/random_project.hpp"
#include "support/test.hpp"

namespace plonk::test {

TEST_CASE("a block repeats from its origin, and its empty cells leave the map alone", "[drawing]") {
    Project project = project_of({"00000", "00000", "00000"});
    const Drawing drawing{.brush = {cells_of({"12", "3."})}};
    draw(project, first_layer, drawing, Rect{-9, -9, 99, 99}, foreground_ink(drawing, {1, 0}));
    CHECK(art_of(project) == Art{"21212", "03030", "21212"});
}

TEST_CASE("drawing goes through the pattern and the selection", "[drawing]") {
    Project project = project_of({"00000", "00000", "00000"});
    const Drawing drawing{.pattern = {0xAA55AA55AA55AA55}, .selection = Rect{0, 0, 4, 2}};
    draw(project, first_layer, drawing, Rect{0, 0, 5, 3}, cell_ink(Cell::of(7)));
    CHECK(art_of(project) == Art{"70700", "07070", "00000"});
}

TEST_CASE("a mirror draws a block's image, with flipped tiles only if asked", "[drawing]") {
    Project project = project_of({"00000", "00000", "00000"});
    Drawing drawing{.brush = {cells_of({"12"})}, .mirror = {.x = true, .y = true}};
    draw(project, first_layer, drawing, Rect{0, 0, 2, 1}, foreground_ink(drawing));
    CHECK(art_of(project) == Art{"12021", "00000", "12021"});
    CHECK(layer_of(project, first_layer).cells.at({4, 2}) == Cell::of(1));
    drawing.mirror.flips_tiles = true;
    draw(project, first_layer, drawing, Rect{0, 0, 2, 1}, foreground_ink(drawing));
    CHECK(layer_of(project, first_layer).cells.at({4, 2}) == Cell::of(1, flip_x | flip_y));
}

TEST_CASE("a block of any width lands as it would cell by cell, in its mirror image too", "[drawing]") {
    Random random(4);
    for (const int width : {2, 3, 31, 64, 65, 150}) {
        Project project = random_project(random, {.map_size = {300, 9}});
        const CellGrid before = layer_of(project, first_layer).cells;
        const CellGrid block = before.cropped({0, 0, width, 2});
        const Drawing drawing{.brush = {block}, .mirror = {.x = true}};
        const Point origin{random.between(-200, 200), random.between(-5, 5)};
        const Region shape = oval({1, 0, 148, 9});
        draw(project, first_layer, drawing, shape, foreground_ink(drawing, origin));
        CellGrid expected = before;
        shape.for_each_point([&](Point at) {
            const Cell cell = block.at({floor_mod(at.x - origin.x, width), floor_mod(at.y - origin.y, 2)});
            expected.set(at, cell);
            expected.set({299 - at.x, at.y}, cell);
        });
        CHECK(layer_of(project, first_layer).cells == expected);
    }
}

TEST_CASE("a stroke carries on across the seam of a map that wraps", "[drawing]") {
    Project project = project_of({"00000"});
    project.edit_map(1).wraps = true;
    const Drawing drawing{.brush = {cells_of({"123"})}};
    draw(project, first_layer, drawing, Rect{4, 0, 3, 1}, foreground_ink(drawing, {4, 0}));
    CHECK(art_of(project) == Art{"23001"});
}

TEST_CASE("an ink that mends its neighbours is still held to the selection", "[drawing]") {
    Project project = project_of({"00000", "00000", "00000"});
    const Ink spreading = [](CellGrid& cells, const InkJob& job) {
        fill_cells(cells, grown(job.region, 1), Cell::of(4));
        return grown(job.region, 1);
    };
    draw(project, first_layer, {.selection = Rect{0, 0, 5, 1}}, Region::of(Point{0, 0}), spreading);
    CHECK(art_of(project) == Art{"44000", "00000", "00000"});
}

TEST_CASE("a locked layer and a tile that is not there are refused", "[drawing]") {
    Project project = project_of({"0"});
    CHECK_REFUSED(draw(project, first_layer, {}, Rect{0, 0, 1, 1}, cell_ink(Cell::of(10))), "no tile 10");
    edit_layer(project, first_layer).locked = true;
    CHECK_REFUSED(draw(project, first_layer, {}, Rect{0, 0, 1, 1}, cell_ink(Cell::of(1))), "is locked");
    CHECK(art_of(project) == Art{"0"});
}

TEST_CASE("a random set follows its weights", "[drawing]") {
    Project project = project_of(Art(100, std::string(100, '0')));
    const Drawing drawing{.brush = random_set_of({cells_of({"1121"})})};
    CHECK(drawing.brush.weights == std::vector{3, 1});
    draw(project, first_layer, drawing, Rect{0, 0, 100, 100}, foreground_ink(drawing));
    const std::vector<Cell> cells = layer_of(project, first_layer).cells.read({0, 0, 100, 100});
    const auto ones = std::ranges::count(cells, Cell::of(1));
    CHECK(std::abs(ones - 7500) < 200);
    CHECK(ones + std::ranges::count(cells, Cell::of(2)) == 10000);
}

} // namespace plonk::test
