#include "edit/floating.hpp"
#include "edit/history.hpp"
#include "edit/selection.hpp"
#include "edit/strokes.hpp"
#include "shapes/flood.hpp"
#include "support/cell_art.hpp"
#include "support/random_project.hpp"
#include "support/test.hpp"

namespace plonk::test {
namespace {

const Brush ones = Brush::of(Cell::of(1));

Point some_cell(Random& random, Size map) {
    const int x = random.between(-3, map.width + 2);
    return {x, random.between(-3, map.height + 2)};
}

Drawing some_drawing(Random& random, Size map) {
    const std::array brushes{ones, Brush{cells_of({"12", "3."})}, random_set_of({cells_of({"456"})})};
    Drawing drawing{.brush = brushes[random.below(3)]};
    drawing.line_width = random.between(1, 4);
    drawing.pattern = built_in_patterns()[random.below(3)].pattern;
    drawing.mirror = {random.percent(30), random.percent(30)};
    drawing.snap = {random.between(1, 3), 1};
    drawing.seed = random.next();
    const Point corner{random.below(map.width), random.below(map.height)};
    drawing.selection = oval(Rect::spanning(corner, some_cell(random, map)).intersected(Rect::of(map)));
    return drawing;
}

void some_stroke(Project& project, const Drawing& drawing, Random& random) {
    const Map& map = project.map(1);
    const Point from = some_cell(random, map.size);
    const Point to = some_cell(random, map.size);
    switch (random.below(7)) {
    case 0: return Pencil(drawing, Pencil::Tip::brush, 2, from).drag_to(project, first_layer, to);
    case 1: return draw_line(project, first_layer, drawing, from, to);
    case 2: return draw_walk(project, first_layer, drawing, from, to);
    case 3: return draw_blob(project, first_layer, drawing, from, 20);
    case 4: return clear_selection(project, first_layer, drawing);
    case 5: return paint_selection(project, first_layer, drawing, static_cast<Paint>(random.below(4)));
    default: draw(project, first_layer, drawing, joined_cells(map, map.layer(1), from), foreground_ink(drawing));
    }
}

} // namespace

TEST_CASE("nothing is drawn outside the selection", "[selection]") {
    Random random(1);
    Project project = random_project(random, {.map_size = {70, 12}, .tiles = 8});
    for (int round = 0; round < 200; ++round) {
        project.edit_map(1).wraps = round % 2 == 0;
        const Drawing drawing = some_drawing(random, {70, 12});
        const CellGrid before = layer_of(project, first_layer).cells;
        some_stroke(project, drawing, random);
        CellGrid after = layer_of(project, first_layer).cells;
        copy_cells(after, drawing.selection, before);
        CHECK(after == before);
    }
}

TEST_CASE("undo and redo restore exactly after any sequence of edits", "[selection]") {
    Random random(2);
    History history(random_project(random, {.map_size = {70, 12}, .tiles = 8, .flips = true, .gaps = true}));
    // Plain copies, which no later edit could reach through a shared chunk.
    const auto cells = [&] { return layer_of(history.project(), first_layer).cells.read({0, 0, 70, 12}); };
    std::map<int, std::vector<Cell>> states{{history.revision(), cells()}};
    for (int round = 0; round < 120; ++round) {
        const Drawing drawing = some_drawing(random, {70, 12});
        Transaction transaction(history, "Edit");
        if (round % 4 == 0) {
            Floating floating = Floating::lift(history.project(), first_layer, drawing);
            floating.move_to(some_cell(random, {70, 12}));
            floating.turn(history.project(), {1.0 * random.below(360)}, floating.middle(), true);
            floating.lay_down(transaction.project());
        } else {
            some_stroke(transaction.project(), drawing, random);
        }
        transaction.commit();
        states.emplace(history.revision(), cells());
    }
    REQUIRE(states.size() > 60);
    for (; history.can_undo(); history.undo()) {
        CHECK(cells() == states.at(history.revision()));
    }
    for (; history.can_redo(); history.redo()) {
        CHECK(cells() == states.at(history.revision()));
    }
}

TEST_CASE("a stroke replaces only the chunks that it touches", "[selection]") {
    Project project = blank_project({4096, 4096}, {16, 16}, 1);
    const CellGrid before = layer_of(project, first_layer).cells;
    Pencil({}, Pencil::Tip::eraser, 1, {2000, 2000}).drag_to(project, first_layer, {2060, 2000});
    CHECK(layer_of(project, first_layer).cells.changed_since(before).size() == 2);
}

TEST_CASE("the pencil leaves no gaps, lays blocks side by side and keeps to the grid", "[selection]") {
    Project project = project_of(Art(2, "........"));
    Pencil({.brush = ones}, Pencil::Tip::brush, 1, {0, 0}).drag_to(project, first_layer, {7, 1});
    CHECK(art_of(project) == Art{"1111....", "....1111"});
    project = project_of(Art(2, "........"));
    Drawing drawing{.brush = {cells_of({"12", "34"})}};
    Pencil(drawing, Pencil::Tip::brush, 1, {1, 0}).drag_to(project, first_layer, {5, 0});
    CHECK(art_of(project) == Art{".121212.", ".343434."});
    project = project_of(Art(2, "........"));
    drawing.snap = {3, 3};
    Pencil(drawing, Pencil::Tip::brush, 1, {1, 0}).drag_to(project, first_layer, {6, 1});
    CHECK(art_of(project) == Art{"12.12.12", "34.34.34"});
}

TEST_CASE("a line of a traversable tile has no diagonal steps", "[selection]") {
    Project project = project_of(Art(3, "..."));
    project.kit.edit().classes.push_back({"traversable", {2}});
    draw_line(project, first_layer, {.brush = ones}, {0, 0}, {2, 2});
    CHECK(art_of(project) == Art{"1..", ".1.", "..1"});
    draw_line(project, first_layer, {.brush = Brush::of(Cell::of(2))}, {0, 0}, {2, 2});
    CHECK(art_of(project) == Art{"22.", ".22", "..2"});
}

TEST_CASE("the bucket's way stays inside the selection, and crosses a seam", "[selection]") {
    Project project = project_of({"000", "010", "010"});
    const Map& map = project.map(1);
    CHECK(joined_cells(map, map.layer(1), {0, 2}).area() == 7);
    CHECK(joined_cells(map, map.layer(1), {0, 2}, Rect{0, 1, 3, 2}) == Region(Rect{0, 1, 1, 2}));
    project.edit_map(1).wraps = true;
    CHECK(joined_cells(map, map.layer(1), {0, 2}, Rect{0, 1, 3, 2}).area() == 4);
    CHECK(same_tile_cells(map.layer(1), {1, 1}) == Region(Rect{1, 1, 1, 2}));
}

TEST_CASE("Select All bounds what is drawn", "[selection]") {
    Project project = project_of({".....", ".1.00", "..2.."});
    CHECK(drawn_bounds(project, first_layer, {}) == Rect{1, 1, 4, 2});
    CHECK(drawn_bounds(project, first_layer, {.background = Cell::of(0)}) == Rect{1, 1, 2, 2});
    CHECK(drawn_bounds(blank_project({6, 4}, {8, 8}, 2), first_layer, {}) == Rect{0, 0, 6, 4});
}

TEST_CASE("an open polygon is framed along its lines, at the line width", "[selection]") {
    const std::vector<Point> there{{0, 0}, {3, 0}, {3, 3}};
    const std::vector<Point> there_and_back{{0, 0}, {3, 0}, {3, 3}, {3, 0}};
    for (const auto& corners : {there, there_and_back}) {
        Project project = project_of(Art(5, "....."));
        Drawing drawing{.brush = ones, .line_width = 2};
        select_polygon(drawing, project.map(1), corners, corners == there);
        paint_selection(project, first_layer, drawing, Paint::frame);
        CHECK(art_of(project) == Art{"11111", "11111", "...11", "...11", "...11"});
    }
}

TEST_CASE("a random fill takes its percentage, and a random frame is a closed ring", "[selection]") {
    Project project = project_of(Art(60, std::string(60, '0')));
    Drawing drawing{.brush = ones, .random_percent = 30};
    Project filled = project;
    paint_selection(filled, first_layer, drawing, Paint::random_fill);
    CHECK(std::abs(static_cast<int>(cells_holding(filled, 1).area()) - 1080) < 100);
    paint_selection(project, first_layer, drawing, Paint::random_frame);
    const Region ring = cells_holding(project, 1);
    CHECK(ring != frame(ring.bounds()));
    CHECK(without_holes(main_part(ring)).contains({30, 30}));
}

TEST_CASE("text is lettered in the built-in font or from a sheet of tiles", "[selection]") {
    CHECK(art_of(lettering("Hi!", Typeface::small)) ==
          Art{"#.#.###.#", "#.#..#..#", "###..#..#", "#.#..#...", "#.#.###.#"});
    CHECK(lettering("T\nT", Typeface::large, 2).bounds() == Rect{0, 0, 10, 34});
    CHECK_REFUSED(lettering("é", Typeface::large), "no \"é\"");
    Tileset tileset = project_of({"0"}).tileset(1);
    CHECK(art_of(lettering_from_sheet(tileset, {3, "ABÉ"}, "ab É\nB").cells) == Art{"34.5", "4..."});
    tileset.columns = 4;
    CHECK(art_of(lettering_from_sheet(tileset, {0, "XYZ", {2, 2}}, "YX").cells) == Art{"2301", "6745"});
    CHECK_REFUSED(lettering_from_sheet(tileset, {0, "XYZ", {2, 2}}, "Z"), "no \"Z\"");
}

} // namespace plonk::test
