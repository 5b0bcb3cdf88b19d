#include "base/random.hpp"
#include "model/project.hpp"
#include "support/test.hpp"

namespace plonk::test {

TEST_CASE("a grid holds what a plain array would, and its copies do not change with it", "[model]") {
    Random random(4);
    const Size size{150, 70};
    CellGrid grid(size);
    std::vector<Cell> plain(size.area());
    for (int round = 0; round < 60; ++round) {
        const CellGrid copy = grid;
        const std::vector<Cell> plain_copy = plain;
        Rect area;
        for (int* part : {&area.x, &area.y, &area.width, &area.height}) {
            *part = random.between(part == &area.x || part == &area.y ? -20 : 1, 140);
        }
        const Cell cell = Cell::of(random.between(-1, 3));
        area.height = round % 2 == 0 ? area.height : 1;
        round % 2 == 0 ? grid.fill(area, cell) : grid.write_row(area.origin(), std::vector(area.width, cell));
        area = area.intersected(grid.bounds());
        for (int y = area.y; y < area.bottom(); ++y) {
            std::fill_n(&plain[size.index({area.x, y})], area.width, cell);
        }
        REQUIRE(grid.read(grid.bounds()) == plain);
        REQUIRE(copy.read(grid.bounds()) == plain_copy);
        REQUIRE((grid == copy) == (plain == plain_copy));
    }
}

TEST_CASE("a shared list changes as a vector would, and knows which items changed", "[model]") {
    SharedList<int> list;
    for (int number = 0; number < 200; ++number) {
        list.push_back(number);
    }
    const SharedList<int> before = list;
    list.edit(130) = -1;
    list.push_back(200);
    std::vector<int> changed;
    list.for_each_changed(before, [&](int index) { changed.push_back(index); });
    CHECK(changed == std::vector{130, 200});
    list.erase(0);
    list.insert(63, 999);
    CHECK(std::vector{list[0], list[62], list[63], list[64], list[130], before[130]} ==
          std::vector{1, 63, 999, 64, -1, 130});
}

TEST_CASE("OCS shows the high nibbles, and half-brite halves as each machine does", "[model]") {
    const Palette palette{.colours = {{0xF0, 0xE0, 0x90}}, .half_brite = true};
    CHECK(shown_colours(palette, Target::ocs)[0] == Rgb{0xFF, 0xEE, 0x99});
    CHECK(shown_colours(palette, Target::ehb)[32] == Rgb{0x77, 0x77, 0x44});
    CHECK(shown_colours(palette, Target::aga)[32] == Rgb{0x78, 0x70, 0x48});
    CHECK(fitting_target(palette, 5) == Target::ocs);
    CHECK(fitting_target(palette, 6) == Target::ehb);
    CHECK(fitting_target({.colours = {{0xF1, 0, 0}}}, 1) == Target::aga);
}

TEST_CASE("a forward colour cycle moves each colour up one register", "[model]") {
    const Rgb a{1}, b{2}, c{3}, d{4};
    const Palette palette{.colours = {a, b, c, d}, .cycles = {{.colours = {1, 3}, .rate = 16384}}};
    CHECK(cycled(palette, 1.5 / 60).colours == std::vector{a, d, b, c});
}

TEST_CASE("a diagonal flip and then a flip in x turn a tile clockwise", "[model]") {
    CHECK(flipped(Bytes{1, 2, 3, 4}, {2, 2}, flip_diagonal | flip_x) == Bytes{3, 1, 4, 2});
    CHECK(flipped(Bytes{1, 2, 3, 4, 5, 6}, {3, 2}, flip_y) == Bytes{4, 5, 6, 1, 2, 3});
}

} // namespace plonk::test
