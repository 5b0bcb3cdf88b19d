#include "edit/generating.hpp"
#include "rules/kit_lookup.hpp"
#include "rules/objects.hpp"
#include "rules/problems.hpp"
#include "shapes/flood.hpp"
#include "support/kits.hpp"
#include "support/test.hpp"

using namespace plonk;
using namespace plonk::test;

namespace {

Project generated_bolo(std::string_view kind, const Record& values, const Region& selection = {}) {
    static const Project empty = bolo_project();
    Project project = empty;
    const Generator generator = generator_named(kind);
    paint_generated(project, {1, 1}, {.selection = selection}, generator, Options(options_of(generator), values));
    return project;
}

Region squares_holding(const Project& project, const std::set<int>& tiles) {
    std::array<Cell, row_bits> row;
    return region_where({0, 0, 256, 256}, [&](Point start, int count) {
        project.maps[0].layers[0].cells.read_row(start, row);
        return bits_where(
            count, [&](int x) { return row[x].tile() != 16 && (tiles.empty() || tiles.contains(row[x].tile())); });
    });
}

std::vector<Point> squares_of_type(const Project& project, std::string_view type) {
    std::vector<Point> squares;
    for (const Object& object : project.maps[0].objects) {
        if (object.type == type) {
            squares.push_back(square_of(object, {16, 16}));
        }
    }
    return squares;
}

} // namespace

TEST_CASE("a starter map is 104x52 of grass framed with water, with evenly spaced starts", "[kits]") {
    const Project project = generated_bolo("starter", {});
    CHECK(squares_holding(project, {}) == Region(Rect{76, 102, 104, 52}));
    CHECK(squares_holding(project, {7}) == Region(Rect{77, 103, 102, 50}));
    CHECK(kit_problems(project).empty());
    const std::vector<Point> starts = squares_of_type(project, "start");
    REQUIRE(starts.size() == 16);
    for (std::size_t index = 0; index < starts.size(); ++index) {
        // The ring three squares out is 332 long.
        const Point step = starts[(index + 1) % 16] - starts[index];
        CHECK(Range{20, 21}.contains(std::abs(step.x) + std::abs(step.y)));
    }
    CHECK(project.maps[0].objects[0].fields["direction"] == Value(12));
}

TEST_CASE("a whole map is made in the selection, or at the extent asked for", "[kits]") {
    CHECK(squares_holding(generated_bolo("starter", {}, Rect{30, 40, 20, 10}), {}) == Region(Rect{30, 40, 20, 10}));
    CHECK(squares_holding(generated_bolo("starter", {{"extent", "216x216"}}), {}).bounds() == Rect{20, 20, 216, 216});
    CHECK(squares_holding(generated_bolo("starter", {}, Rect{20, 20, 216, 216}), {}).area() == 216 * 216);
    CHECK_REFUSED(generated_bolo("starter", {{"extent", "217x9"}}), "does not fit");
    CHECK_REFUSED(generated_bolo("random-map", {{"bases", 17}}), "may have 16");
    const Rect room{30, 40, 60, 50};
    CHECK(squares_holding(generated_bolo("random-map", {{"deep-inside", false}}, room), {}) == Region(room));
    for (const int side : {1, 2, 3, 7, 12}) {
        CHECK(kit_problems(generated_bolo("random-map", {}, Rect{99, 99, side, side})).empty());
    }
}

TEST_CASE("random maps break no rule, and their bases are joined by roads", "[kits]") {
    for (int seed = 1; seed <= 100; ++seed) {
        INFO("seed " << seed);
        const Project project = generated_bolo("random-map", {{"seed", seed}});
        REQUIRE(kit_problems(project).empty());
        for (const char* type : {"pillbox", "base", "start"}) {
            REQUIRE(count_objects(project.maps[0], type) == 16);
        }
        const std::vector<Point> bases = squares_of_type(project, "base");
        REQUIRE((Region::of(bases) - part_at(squares_holding(project, {4}), bases[0])).empty());
        for (const Point pillbox : squares_of_type(project, "pillbox")) {
            REQUIRE(is_in_class(project, project.maps[0].layers[0].cells.at(pillbox).tile(), "open ground"));
        }
    }
}

TEST_CASE("a random map follows its seed and its options", "[kits]") {
    CHECK(generated_bolo("random-map", {{"seed", 4}}) == generated_bolo("random-map", {{"seed", 4}}));
    CHECK(generated_bolo("random-map", {{"seed", 4}}) != generated_bolo("random-map", {{"seed", 5}}));
    const Project bare = generated_bolo("random-map", {{"bases", 3}, {"guards", 0}, {"starts", 2}, {"roads", false}});
    CHECK(bare.maps[0].objects.size() == 5);
    CHECK(squares_holding(bare, {4}).area() == 3 * 9);
}
