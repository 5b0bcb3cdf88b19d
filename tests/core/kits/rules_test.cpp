#include "edit/floating.hpp"
#include "edit/kit_drawing.hpp"
#include "edit/object_edits.hpp"
#include "edit/tile_references.hpp"
#include "generate/scatter.hpp"
#include "rules/appearance.hpp"
#include "rules/cell_flags.hpp"
#include "rules/objects.hpp"
#include "rules/problems.hpp"
#include "support/kits.hpp"
#include "support/test.hpp"

using namespace plonk;
using namespace plonk::test;

namespace {

void paint_tile(Project& project, const Region& region, int tile) {
    draw(project, {1, 1}, {}, region, cell_ink(Cell::of(tile)));
}

int shown_at(const Project& project, Point at) {
    Cell cell;
    read_shown_row(project, project.maps[0], project.maps[0].layers[0], at, {&cell, 1});
    return cell.tile();
}

std::vector<Id> object_order(const Project& project) {
    std::vector<Id> ids;
    for (const Object& object : project.maps[0].objects) {
        ids.push_back(object.id);
    }
    return ids;
}

} // namespace

TEST_CASE("drawing stops at the open area, but may clear what is outside it", "[kits]") {
    Project project = bolo_project();
    first_cells(project).set({5, 5}, Cell::of(4));
    paint_tile(project, Rect{0, 0, 256, 256}, 7);
    CHECK(first_cells(project).at({19, 20}).tile() == 16);
    CHECK(first_cells(project).at({20, 20}).tile() == 7);
    CHECK(first_cells(project).at({235, 235}).tile() == 7);
    CHECK(first_cells(project).at({235, 236}).tile() == 16);
    CHECK(first_cells(project).at({5, 5}).tile() == 4);
    paint_tile(project, Rect{0, 0, 256, 256}, -1);
    CHECK(project == bolo_project());
}

TEST_CASE("a start goes when it is drawn over, while bases and pillboxes float", "[kits]") {
    Project project = bolo_project();
    put_object(project, "start", {30, 30});
    const Id spared = put_object(project, "start", {50, 30});
    const Id base = put_object(project, "base", {31, 30});
    paint_tile(project, Rect{30, 30, 30, 1}, 16);
    CHECK(project.maps[0].objects.size() == 3);
    paint_tile(project, Rect{30, 30, 5, 1}, 1);
    CHECK(object_order(project) == std::vector{spared, base});
}

TEST_CASE("mines go only on the terrains that take them, and the eraser lifts them", "[kits]") {
    Project project = bolo_project();
    for (int tile = 0; tile <= 16; ++tile) {
        first_cells(project).set({20 + tile, 20}, Cell::of(tile));
    }
    const auto row_after = [&](const Ink& ink) {
        Project changed = project;
        draw(changed, {1, 1}, {}, Rect{20, 20, 17, 1}, ink);
        std::string tiles;
        for (const Cell cell : first_cells(changed).read({20, 20, 17, 1})) {
            tiles += "0123456789ABCDEF~"[cell.tile()];
        }
        return tiles;
    };
    const auto ink = [&](std::string_view name) { return remap_ink(*find_named(project.kit->remaps, name)); };
    CHECK(row_after(ink("Mines").paint) == "01ABCDEF89ABCDEF~");
    CHECK(row_after(ink("Mines").erase) == "0123456789234567~");
    CHECK(row_after(ink("Clear mines").paint) == "0123456789234567~");
    CHECK(row_after(ink("Clear boats").paint) == "0123456781ABCDEF~");
    CHECK(row_after(ink("Pave craters with road").paint) == "0124456789ACCDEF~");
    CHECK(row_after(ink("Pave craters with grass").paint) == "0127456789AFCDEF~");
}

TEST_CASE("a kit refuses some places for an object and asks about others", "[kits]") {
    Project project = bolo_project();
    first_cells(project).set({30, 30}, Cell::of(7));
    const auto judged = [&](std::string_view type, Point square) {
        return judge_objects(project, 1, {put_object(project, type, square)});
    };
    CHECK_REFUSED(judged("start", {30, 30}), "it stands on grass, but starts must be in deep sea");
    CHECK_REFUSED(judged("start", {9, 100}), "outer minefield");
    CHECK_FALSE(judged("start", {10, 100}));
    CHECK_FALSE(judged("pillbox", {245, 100}));
    CHECK_CONTAINS(judged("pillbox", {246, 100}).value(), "outer minefield");
    CHECK_REFUSED(judged("base", {245, 100}), "its square has a pillbox");
    CHECK_REFUSED(judged("base", {256, 100}), "outside the map");
}

TEST_CASE("a type's limit and least count are enforced and checked", "[kits]") {
    Project project = project_of_kit(platform_kit);
    const Object door = make_object(object_type_named(*project.kit, "door"), {3, 4}, {16, 16});
    CHECK(door.position == Point{48, 48});
    add_object(project, 1, door);
    CHECK_REFUSED(add_object(project, 1, door), "may have 1");
    put_object(project, "door", {5, 4});
    CHECK(kit_problems(project).at(0).message == "door 2: the map has 2, but may have 1");
    CHECK(kit_problems(bolo_project()).at(0).severity == Severity::warning);
}

TEST_CASE("typed properties and flags are checked", "[kits]") {
    Project project = project_of_kit(platform_kit);
    CHECK(project.maps[0].properties["time"] == Value(300));
    CHECK(kit_problems(project).empty());
    project.maps.edit(0).properties.set("time", 1000);
    project.tilesets.edit(0).tiles.edit(2).properties.set("solid", "rather");
    first_cells(project).set({4, 2}, Cell::of(0, 0, 0b110));
    const std::vector<Problem> problems = kit_problems(project);
    REQUIRE(problems.size() == 3);
    CHECK_CONTAINS(problems[0].message, "tile 2 of \"tiles\": solid is \"rather\"");
    CHECK_CONTAINS(problems[1].message, "time is 1000");
    CHECK(problems[2].square == Point{4, 2});
}

TEST_CASE("cell flags have their own bits, and may follow the tile", "[kits]") {
    Project project = project_of_kit(platform_kit);
    const Kit& kit = *project.kit;
    CHECK(with_tile_defaults(kit, project.tilesets[0], Cell::of(1, 0, 0b100)).flags() == 0b101);
    CHECK(with_tile_defaults(kit, project.tilesets[0], Cell::of(2, 0, 0b101)).flags() == 0b100);
    const SpecialInk wind = flag_ink(cell_flag_named(kit, "wind"), 2);
    first_cells(project).set({1, 1}, Cell::of(2, flip_x, 0b011));
    draw(project, {1, 1}, {}, Region::of({1, 1}), wind.paint);
    CHECK(first_cells(project).at({1, 1}) == Cell::of(2, flip_x, 0b101));
    draw(project, {1, 1}, {}, Region::of({1, 1}), wind.erase);
    CHECK(first_cells(project).at({1, 1}) == Cell::of(2, flip_x, 0b001));
    draw(project, {1, 1}, {}, Region::of({2, 2}), brush_ink(Brush::of(Cell::of(1)), {}, 0));
    CHECK(first_cells(project).at({2, 2}) == Cell::of(1, 0, 0b001));
    CHECK_REFUSED(cell_flag_named(kit, "gale"), "choose blocked or wind");
}

TEST_CASE("objects are renumbered within their type", "[kits]") {
    Project project = bolo_project();
    for (const auto& [type, x] : {std::pair{"base", 50}, {"pillbox", 60}, {"base", 40}, {"base", 30}}) {
        put_object(project, type, {x, 30});
    }
    Map& map = project.maps.edit(0);
    CHECK(number_of_object(map, 3) == 2);
    renumber_object(map, 1, 2);
    CHECK(object_order(project) == std::vector{2, 3, 1, 4});
    renumber_in_reading_order(map);
    CHECK(object_order(project) == std::vector{2, 4, 3, 1});
    CHECK_REFUSED(renumber_object(map, 2, 2), "no number 2");
}

TEST_CASE("a reset gives defaults and keeps directions", "[kits]") {
    Project project = project_of_kit(platform_kit);
    const Id id = put_object(project, "beetle", {1, 1}, {{"speed", 9}, {"facing", 2}, {"note", "mine"}});
    reset_objects(*project.kit, project.maps.edit(0), {id});
    CHECK(project.maps[0].objects[0].fields ==
          Record{{"speed", 2}, {"facing", 2}, {"drops", "coin"}, {"note", "mine"}});
}

TEST_CASE("directions go anticlockwise from east", "[kits]") {
    CHECK(direction_towards({5, 0}, 16) == 0);
    CHECK(direction_towards({5, -5}, 16) == 2);
    CHECK(direction_towards({0, -1}, 16) == 4);
    CHECK(direction_towards({0, 9}, 4) == 3);
    CHECK(direction_towards({50, 1}, 16) == 0);
}

TEST_CASE("scattered objects take free squares that their kit allows", "[kits]") {
    Random random(3);
    Project bolo = bolo_project();
    for (int tile = 0; tile <= 16; ++tile) {
        first_cells(bolo).set({20 + tile, 20}, Cell::of(tile));
    }
    put_object(bolo, "pillbox", {22, 20});
    CHECK(scatter_objects(bolo, 1, bolo.kit->object_types[1], 16, Rect{0, 0, 256, 256}, random) == 5);
    CHECK(objects_within(bolo, bolo.maps[0], Rect{23, 20, 5, 1}).size() == 5);
    CHECK(scatter_objects(bolo, 1, bolo.kit->object_types[2], 99, Rect{0, 0, 256, 256}, random) == 16);
    CHECK(kit_problems(bolo).empty());

    Project burrow = project_of_kit(platform_kit);
    first_cells(burrow).fill({2, 7, 4, 1}, Cell::of(1));
    CHECK(scatter_objects(burrow, 1, burrow.kit->object_types[0], 9, Rect{0, 0, 12, 8}, random) == 4);
    CHECK(objects_within(burrow, burrow.maps[0], Rect{2, 6, 4, 1}).size() == 4);
}

TEST_CASE("the first neighbour rule that suits a square chooses its picture", "[kits]") {
    Project project = project_of_kit(R"({"plonk-kit": 1, "name": "pipes", "map_size": "6x5",
        "tiles": {"count": 3}, "art": {"count": 40},
        "classes": [{"name": "pipe", "tiles": 1}, {"name": "pool", "tiles": 2}],
        "neighbour_rules": [
          {"tiles": 1, "if": [{"class": "pool", "all": "n", "none": "s"}], "art": 30},
          {"tiles": 1, "shapes": "edges", "joins": "pipe", "art": 10},
          {"tiles": 0, "outside": "0,0,6x4", "art": 31}]})");
    first_cells(project).fill({0, 2, 4, 1}, Cell::of(1));
    first_cells(project).set({2, 3}, Cell::of(1));
    first_cells(project).set({1, 1}, Cell::of(2));
    CHECK(shown_tileset(project, project.maps[0].layers[0]).name == "art");
    CHECK(shown_at(project, {0, 2}) == 10 + 2 + 8);
    CHECK(shown_at(project, {1, 2}) == 30);
    CHECK(shown_at(project, {2, 2}) == 10 + 2 + 4 + 8);
    CHECK(shown_at(project, {3, 2}) == 10 + 8);
    CHECK(shown_at(project, {1, 1}) == 2);
    CHECK(shown_at(project, {1, 4}) == 31);
    CHECK(shown_at(project, {-1, 4}) == -1);
    project.maps.edit(0).wraps = true;
    CHECK(shown_at(project, {0, 2}) == 10 + 2);
}

TEST_CASE("a row of Bolo looks the same however it is asked for", "[kits]") {
    Project project = bolo_project();
    Random random(8);
    Region(Rect{0, 60, 256, 3}).for_each_point([&](Point at) {
        first_cells(project).set(at, Cell::of(random.below(17)));
    });
    std::vector<Cell> row(260);
    read_shown_row(project, project.maps[0], project.maps[0].layers[0], {-2, 61}, row);
    for (int x = 0; x < 256; ++x) {
        REQUIRE(row[x + 2].tile() == shown_at(project, {x, 61}));
        REQUIRE_FALSE(row[x + 2].empty());
    }
}

TEST_CASE("a kit's tile numbers follow when tiles move", "[kits]") {
    Project project = project_of_kit(R"({"plonk-kit": 1, "name": "k", "tiles": {"count": 4}, "border": 3,
        "presets": {"maze": {"wall": 3, "path": 1, "path-width": 3}},
        "classes": [{"name": "c", "tiles": "1-3 empty"}], "remaps": [{"name": "r", "from": "1 2", "to": "2 3"}]})");
    renumber_tiles(project, 1, std::vector{0, no_tile, 2, 1});
    CHECK(project.kit->border == 1);
    CHECK(project.kit->presets["maze"] == Value(Record{{"wall", 1}, {"path", "nothing"}, {"path-width", 3}}));
    CHECK(project.kit->classes[0].tiles == std::vector{2, 1, -1});
    CHECK(project.kit->remaps[0].from == std::vector{2});
    CHECK(project.kit->remaps[0].to == std::vector{1});
}

TEST_CASE("a moved selection stops at the open area, and takes its objects along", "[kits]") {
    Project project = bolo_project();
    first_cells(project).fill({30, 30, 2, 2}, Cell::of(7));
    put_object(project, "base", {31, 31});
    put_object(project, "start", {27, 30});
    Floating floating =
        Floating::lift(project, {1, 1}, {.background = Cell::of(16), .selection = Rect{26, 26, 10, 10}});
    floating.move_to({0, 250});
    CHECK(floating.lay_down(project).empty());
    CHECK(first_cells(project).read({20, 234, 2, 2}) == std::vector(4, Cell::of(7)));
    CHECK(first_cells(project).at({30, 30}) == Cell::of(16));
    CHECK(square_of(project.maps[0].objects[0], {16, 16}) == Point{21, 235});
    CHECK(square_of(project.maps[0].objects[1], {16, 16}) == Point{17, 234});
}
