#include "base/text.hpp"
#include "edit/generating.hpp"
#include "generate/noise.hpp"
#include "shapes/flood.hpp"
#include "support/cell_art.hpp"
#include "support/programs.hpp"
#include "support/test.hpp"

namespace plonk::test {
namespace {

/// On a map of tile 9, with tile 1 as the foreground and tile 0 as the background.
Project generated(std::string_view name, Size size, const Record& values, const Region& selection = {}) {
    Project project = project_of(Art(size.height, std::string(size.width, '9')));
    const Generator generator = generator_named(name);
    paint_generated(project, first_layer,
                    {.brush = Brush::of(Cell::of(1)), .background = Cell::of(0), .selection = selection}, generator,
                    Options(options_of(generator), values));
    return project;
}

bool is_one_piece(const Region& region) {
    return !region.empty() && part_at(region, region.spans().front().start()) == region;
}

/// Counts cells, less joins, plus 2x2 blocks: by Euler's formula, pieces less holes.
std::ptrdiff_t pieces_less_holes(const Region& region) {
    const Region across = region & region.moved({1, 0});
    const Region down = region & region.moved({0, 1});
    return static_cast<std::ptrdiff_t>(region.area() + (across & across.moved({0, 1})).area() - across.area() -
                                       down.area());
}

} // namespace

TEST_CASE("a maze is perfect, with one door on each of two opposite sides", "[generate]") {
    Random random(1);
    for (int seed = 0; seed < 40; ++seed) {
        const int path = random.between(1, 3);
        const int wall = random.between(1, 3);
        const Size size{random.between(9, 40), random.between(9, 40)};
        const bool across = seed % 2 == 0;
        const Record values{{"seed", seed},
                            {"path-width", path},
                            {"wall-width", wall},
                            {"doors", across ? "left-right" : "top-bottom"}};
        const Project project = generated("maze", size, values);
        const Region paths = cells_holding(project, 0);
        CHECK(is_one_piece(paths));
        CHECK(pieces_less_holes(paths) == 1);
        CHECK((paths | cells_holding(project, 1)) == Region(Rect::of(size)));
        const Rect first = across ? Rect{0, 0, 1, size.height} : Rect{0, 0, size.width, 1};
        const Rect last = first.moved(across ? Point{size.width - 1, 0} : Point{0, size.height - 1});
        CHECK(static_cast<int>((paths & first).area()) == path);
        CHECK(static_cast<int>((paths & last).area()) == path);
        CHECK(static_cast<int>((paths & frame(Rect::of(size))).area()) == 2 * path);
    }
}

TEST_CASE("a maze uses every room, and is perfect in an oval too", "[generate]") {
    // 10x7 rooms, the 69 passages of a tree that joins them, and two doors.
    CHECK(cells_holding(generated("maze", {21, 15}, {}), 0).area() == 70 + 69 + 2);
    const Region area = oval({2, 2, 35, 25});
    const Region paths = cells_holding(generated("maze", {40, 30}, {}, area), 0);
    CHECK(is_one_piece(paths));
    CHECK(pieces_less_holes(paths) == 1);
    CHECK((paths & outline(area)).area() == 2);
    CHECK_REFUSED(generated("maze", {2, 9}, {}), "needs 3x3");
}

TEST_CASE("an island is one piece without pinholes, framed by its shore", "[generate]") {
    for (int seed = 0; seed < 15; ++seed) {
        const Project project = generated("island", {60, 40}, {{"seed", seed}, {"roughness", 40 + 4 * seed}});
        const Region land = Region(Rect{0, 0, 60, 40}) - cells_holding(project, 0);
        CHECK(is_one_piece(land));
        CHECK(without_holes(land) == land);
        CHECK(cells_holding(project, 2) == frame(land));
        CHECK(land.area() > 300);
        CHECK((land & frame(Rect{0, 0, 60, 40})).empty());
    }
    const Region shape = polygon(std::vector<Point>{{1, 1}, {18, 4}, {7, 17}});
    const Project kept = generated("island", {20, 20}, {{"keep-shape", true}, {"scatter", "nothing"}}, shape);
    CHECK((cells_holding(kept, 1) | cells_holding(kept, 2)) == shape);
}

TEST_CASE("a clumped scatter takes the share that was asked for", "[generate]") {
    CHECK(std::abs(static_cast<int>(clumped(Rect{0, 0, 100, 100}, 30, 6, 1).area()) - 3000) < 100);
}

TEST_CASE("a city's roads are all joined, and a park takes four blocks", "[generate]") {
    for (int seed = 0; seed < 10; ++seed) {
        const Project project = generated("city", {41, 31}, {{"seed", seed}, {"road-width", 1 + seed % 2}});
        CHECK(is_one_piece(cells_holding(project, 0)));
        CHECK((Region(frame(Rect{0, 0, 41, 31})) - cells_holding(project, 0)).empty());
        CHECK(cells_holding(project, 9).empty());
        CHECK(!cells_holding(project, 2).empty());
    }
    const Project park = generated("city", {9, 9}, {{"parks", 100}, {"block-size", "3x3"}, {"lawn", 2}});
    CHECK(cells_holding(park, 2) == Region(Rect{1, 1, 7, 7}));
}

TEST_CASE("a walk joins its ends by a path that can be walked", "[generate]") {
    for (int seed = 0; seed < 20; ++seed) {
        const Record values{{"seed", seed}, {"start", "0,3"}, {"end", "39,17"}, {"wander", 5 * seed + 5}};
        const Region path = cells_holding(generated("walk", {40, 20}, values), 1);
        CHECK(is_one_piece(path));
        CHECK((path.contains({0, 3}) && path.contains({39, 17})));
    }
}

TEST_CASE("a blob grows only over the tile that it starts on", "[generate]") {
    Project project = project_of({"00200", "00200", "22200"});
    const Generator generator = generator_named("blob");
    paint_generated(project, first_layer, {}, generator, Options(options_of(generator), {{"at", "1,1"}, {"fill", 5}}));
    CHECK(art_of(project) == Art{"55200", "55200", "22200"});
    CHECK(cells_holding(generated("blob", {30, 30}, {{"cells", 77}}), 1).area() == 77);
}

TEST_CASE("generators keep inside the selection, and follow their seed", "[generate]") {
    const Region selection = oval({3, 2, 30, 24}) - Rect{0, 0, 12, 9};
    for (const char* name : {"island", "maze", "city", "blob", "walk"}) {
        INFO(name);
        const Project project = generated(name, {36, 28}, {{"seed", 5}}, selection);
        CHECK((Region(Rect{0, 0, 36, 28}) - selection - cells_holding(project, 9)).empty());
        CHECK(project == generated(name, {36, 28}, {{"seed", 5}}, selection));
        CHECK(project != generated(name, {36, 28}, {{"seed", 6}}, selection));
    }
}

TEST_CASE("a seed gives the same map with any compiler and standard library", "[generate]") {
    // These came from Clang 19 with libc++. Users keep seeds, so a change to one is a change to their maps.
    const std::pair<const char*, const char*> hashes[] = {{"island", "11a557337f58f80e"},
                                                          {"maze", "8a290123afc38cad"},
                                                          {"city", "c79e004a0b4a2389"},
                                                          {"blob", "f578e9401ce14bfa"},
                                                          {"walk", "fafa1800eef25d88"}};
    for (const auto& [name, hash] : hashes) {
        INFO(name);
        const Art art = art_of(generated(name, {90, 70}, {{"seed", 12345}}, oval({0, 0, 90, 70})));
        CHECK(sha256(as_bytes(join(art, ""))).starts_with(hash));
    }
}

TEST_CASE("generators take an area of any small size, or refuse it", "[generate]") {
    for (const char* name : {"island", "maze", "city", "blob", "walk"}) {
        for (const Size size : {Size{1, 1}, Size{2, 7}, Size{7, 1}, Size{3, 3}, Size{4, 5}}) {
            const std::string outcome = error_of([&] { generated(name, size, {}); });
            CHECK((outcome == "(no error)" || outcome.starts_with("there is no room")));
        }
    }
}

TEST_CASE("a kit's preset gives a generator's defaults", "[generate]") {
    Project project = project_of({"000", "000", "000"});
    project.kit.edit().presets.set("maze", Record{{"wall", 7}, {"path", 4}});
    const Generator maze = generator_named("maze");
    paint_generated(project, first_layer, {}, maze, Options(options_of(maze), {{"path", 5}}));
    CHECK(art_of(project) == Art{"777", "555", "777"});
}

} // namespace plonk::test
