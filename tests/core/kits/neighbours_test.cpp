#include "model/neighbours.hpp"
#include "support/test.hpp"

using namespace plonk;

TEST_CASE("the shape sets have 1, 16, 16 and 47 shapes", "[kits]") {
    CHECK(shape_count(ShapeSet::single) == 1);
    CHECK(shape_count(ShapeSet::edges) == 16);
    CHECK(shape_count(ShapeSet::corners) == 16);
    CHECK(shape_count(ShapeSet::blob) == 47);
}

TEST_CASE("a corner joins only between two joined sides", "[kits]") {
    CHECK(reduced_mask(0b0000'0011, ShapeSet::blob) == 0b0000'0001);
    CHECK(reduced_mask(0b0000'0111, ShapeSet::blob) == 0b0000'0111);
    CHECK(reduced_mask(0b1100'0001, ShapeSet::blob) == 0b1100'0001);
    CHECK(reduced_mask(0b1100'0011, ShapeSet::corners) == 0b1000'0000);
    CHECK(reduced_mask(0b1100'0011, ShapeSet::edges) == 0b0100'0001);
}

TEST_CASE("edge shapes count north 1, east 2, south 4 and west 8", "[kits]") {
    const NeighbourMask east_and_west = neighbour_mask({5, 5}, [](Point at) { return at.y == 5; });
    CHECK(shape_index(east_and_west, ShapeSet::edges) == 10);
    CHECK(shape_mask(10, ShapeSet::edges) == east_and_west);
    CHECK(shape_index(0xFF, ShapeSet::blob) == 46);
}
