#include "shapes/drag.hpp"
#include "shapes/flood.hpp"
#include "shapes/pattern.hpp"
#include "shapes/shapes.hpp"
#include "support/cell_art.hpp"
#include "support/test.hpp"

#include <set>

namespace plonk::test {
namespace {

Point some_point(Random& random) {
    const int x = random.between(-80, 80);
    return {x, random.between(-6, 6)};
}

Region some_region(Random& random) {
    Region region;
    for (int count = random.below(8); count > 0; --count) {
        const Point corner = some_point(random);
        region = region | Rect::spanning(corner, some_point(random));
    }
    return scattered(region, random.between(70, 130), random.next());
}

} // namespace

TEST_CASE("regions combine as sets of places do", "[shapes]") {
    Random random(1);
    for (int round = 0; round < 30; ++round) {
        const Region a = some_region(random);
        const Region b = some_region(random);
        const auto where = [&](auto wanted) {
            return region_where({-80, -6, 161, 13}, [&](Point start, int count) {
                return bits_where(count, [&](int x) { return wanted(start + Point{x, 0}); });
            });
        };
        CHECK((a | b) == where([&](Point at) { return a.contains(at) || b.contains(at); }));
        CHECK((a & b) == where([&](Point at) { return a.contains(at) && b.contains(at); }));
        CHECK((a - b) == where([&](Point at) { return a.contains(at) && !b.contains(at); }));
        CHECK(a.mirrored_x(0).mirrored_y(0) == where([&](Point at) { return a.contains(Point{} - at); }));
        std::vector<Span> from_blocks;
        a.for_each_block([&](const RegionBlock& block) {
            for (int y = 0; y < block.area.height; ++y) {
                append_spans(from_blocks, block.area.origin() + Point{0, y}, block.rows[y]);
            }
        });
        CHECK(Region(from_blocks) == a);
    }
}

TEST_CASE("a line has no gaps, stays by the true line and is the same from either end", "[shapes]") {
    Random random(2);
    for (int round = 0; round < 200; ++round) {
        const Point from{random.below(9), random.below(9)};
        const Point to{random.below(9), random.below(9)};
        const Point way = to - from;
        const int longer = std::max(std::abs(way.x), std::abs(way.y));
        const std::vector<Point> thin = line_points(from, to);
        CHECK(std::ssize(thin) == longer + 1);
        CHECK(std::ranges::all_of(
            thin, [&](Point at) { return 2 * std::abs((at.x - from.x) * way.y - (at.y - from.y) * way.x) <= longer; }));
        CHECK(line(from, to) == line(to, from));
        const Region path = line(from, to, 1, Joins::sides);
        CHECK(static_cast<int>(path.area()) == std::abs(way.x) + std::abs(way.y) + 1);
        CHECK(part_at(path, from).contains(to));
    }
}

TEST_CASE("shapes look as they should", "[shapes]") {
    CHECK(art_of(line({0, 0}, {2, 2}, 2)) == Art{"##..", "###.", ".###", "..##"});
    CHECK(line({5, 5}, {5, 5}, 3) == Region(Rect{4, 4, 3, 3}));
    CHECK(art_of(oval({0, 0, 5, 5})) == Art{".###.", "#####", "#####", "#####", ".###."});
    CHECK(art_of(outline(oval({0, 0, 5, 5}))) == Art{".###.", "#...#", "#...#", "#...#", ".###."});
    CHECK(art_of(frame(oval({0, 0, 5, 5}))) == Art{".###.", "##.##", "#...#", "##.##", ".###."});
    CHECK(art_of(frame(Rect{0, 0, 6, 5}, 2)) == Art{"######", "######", "##..##", "######", "######"});
    CHECK(art_of(rounded_rectangle({0, 0, 7, 5}, 2)) == Art{".#####.", "#######", "#######", "#######", ".#####."});
    CHECK(art_of(polygon(std::vector<Point>{{3, 0}, {6, 3}, {0, 3}})) ==
          Art{"...#...", "..###..", ".#####.", "#######"});
    CHECK(art_of(through_pattern(Rect{1, 0, 3, 2}, {0xAA55AA55AA55AA55})) == Art{".#.", "#.#"});
}

TEST_CASE("an oval of any size reaches its bounds and is symmetrical", "[shapes]") {
    Region(Rect{1, 1, 14, 14}).for_each_point([](Point size) {
        const Region shape = oval({0, 0, size.x, size.y});
        CHECK(shape.bounds() == Rect{0, 0, size.x, size.y});
        CHECK(shape.mirrored_x(size.x - 1).mirrored_y(size.y - 1) == shape);
    });
}

TEST_CASE("a flood finds what a search place by place finds", "[shapes]") {
    Random random(3);
    for (int round = 0; round < 30; ++round) {
        const Size size{random.between(1, 200), 9};
        const Edges edges = round % 2 == 0 ? Edges::closed : Edges::wrap;
        const Point start{random.below(size.width), 4};
        const Region open = scattered(Rect::of(size), 72, random.next()) | Region::of(start);
        std::vector<Point> found{start};
        std::set<Point> seen{start};
        for (std::size_t next = 0; next < found.size(); ++next) {
            for (const Point side : four_sides) {
                Point at = found[next] + side;
                at.x = edges == Edges::wrap ? floor_mod(at.x, size.width) : at.x;
                if (open.contains(at) && seen.insert(at).second) {
                    found.push_back(at);
                }
            }
        }
        CHECK(flood(size, start, [&](Point from, int) { return open.bits_at(from); }, edges) == Region::of(found));
    }
    CHECK(art_of(flood(Bytes{1, 1, 0, 0, 1, 0, 1, 0, 1}, {3, 3}, {0, 0})) == Art{"##", ".#"});
    CHECK(without_holes(frame(Rect{2, 3, 5, 5})) == Region(Rect{2, 3, 5, 5}));
}

TEST_CASE("drags snap, and are held square, centred or at 45 degrees", "[shapes]") {
    CHECK(snapped({4, 5}, {3, 3}) == Point{3, 6});
    CHECK(at_45_degrees({0, 0}, {10, 3}) == Point{10, 0});
    CHECK(at_45_degrees({0, 0}, {-7, 5}) == Point{-6, 6});
    CHECK(dragged_box({5, 5}, {2, 6}) == Rect{2, 5, 4, 2});
    CHECK(dragged_box({5, 5}, {2, 6}, {.square = true}) == Rect{2, 5, 4, 4});
    CHECK(dragged_box({5, 5}, {2, 6}, {.from_centre = true}) == Rect{2, 4, 7, 3});
    CHECK(dragged_box({5, 5}, {2, 6}, {.from_centre = true, .even = true}) == Rect{2, 3, 6, 4});
    CHECK(dragged_box({5, 5}, {2, 6}, {.grid = {4, 4}}) == Rect{0, 4, 8, 4});
}

} // namespace plonk::test
