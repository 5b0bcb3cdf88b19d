#include "editor/drawing_board.hpp"
#include "shapes/flood.hpp"
#include "support/test.hpp"

namespace plonk::test {

TEST_CASE("the pencil paints without gaps, erases, picks, and makes one undo step of each drag", "[toolbox]") {
    const Art start{"12000000", "34000000", "00000000", "00000000"};
    DrawingBoard board(start);
    Window& window = board.window;
    window.click_tile(5).drag_cells({0, 2}, {7, 3});
    CHECK(board.art_then_undo() == Art{"12000000", "34000000", "55550000", "00005555"});
    CHECK(board.art() == start);

    window.move(window.cell({0, 3})).press().move(window.cell({3, 3}));
    CHECK(board.art()[3] == "55550000");
    window.keys("Escape").move(window.cell({5, 3})).release();
    CHECK(board.art() == start);

    window.press().move(window.cell({1, 3})).press(Mouse::right).release(Mouse::right).release();
    window.press(Mouse::right).move(window.cell({5, 3})).press().release().release(Mouse::right);
    CHECK(board.art() == start);

    window.drag_cells({0, 0}, {1, 1}, Mouse::right).keys("x").drag_cells({2, 2}, {4, 2});
    CHECK(board.art_then_undo() == Art{"12000000", "34000000", "00212100", "00434300"});
    window.keys("x z").click_cell({6, 0});
    CHECK(board.art() == Art{"12000031", "34000042", "00000000", "00000000"});
    CHECK(layer_of(window.project(), first_layer).cells.at({6, 0}) == Cell::of(3, flip_diagonal | flip_x));

    window.command("tool.eraser").drag_cells({0, 0}, {2, 0});
    window.command("tool.picker").click_cell({0, 1}, Mouse::right).click_cell({1, 1}).keys("e").click_cell({7, 3});
    CHECK(board.art() == Art{"...00031", "34000042", "00000000", "00000003"});
    window.keys("b").click_cell({0, 2}).hold("shift").click_cell({3, 2}).let_go("shift");
    CHECK(board.art()[2] == "44440000");
    CHECK(art_of(window.command("map.clear").project()) == Art(4, "44444444"));
}

TEST_CASE("with Screen Designer's mouse the left button moves a cursor and the right one plonks", "[toolbox]") {
    DrawingBoard board(Art(3, "000000"));
    Window& window = board.window;
    window.command("edit.preferences").choose("Pencil's buttons", "screen-designer").click("OK");
    window.click_tile(7).drag_cells({0, 0}, {2, 0});
    CHECK(board.art() == Art(3, "000000"));
    window.click_cell({5, 2}, Mouse::right).click_cell({0, 2}).drag_cells({0, 2}, {3, 2}, Mouse::right);
    CHECK(board.art() == Art{"007000", "000000", "777700"});
}

TEST_CASE("lines have a width, a pattern, a mirror and a grid, and can keep to 45 degrees or wander", "[toolbox]") {
    DrawingBoard board(Art(4, "........"));
    Window& window = board.window;
    window.click_tile(1).command("tool.line");
    board.drag_with("shift", {0, 0}, {6, 1});
    CHECK(board.art_then_undo() == Art{"1111111.", "........", "........", "........"});
    window.move(window.cell({0, 1}))
        .press()
        .move(window.cell({2, 1}))
        .keys("r")
        .release()
        .move(window.cell({7, 3}))
        .keys("l");
    CHECK(board.art_then_undo() == Art{"........", "111.....", "........", "........"});
    window.click("Path").drag_cells({0, 0}, {2, 2});
    CHECK(board.art_then_undo() == Art{"11......", ".11.....", "..1.....", "........"});
    board.drag_with("alt", {0, 0}, {7, 3});
    CHECK(part_at(cells_holding(window.project(), 1), {0, 0}).contains({7, 3}));
    window.keys("ctrl+z")
        .fill("Width", "2")
        .keys("Return")
        .click("pattern")
        .click("pattern:Chequer")
        .drag_cells({0, 0}, {4, 0});
    CHECK(board.art_then_undo() == Art{"1.1.1...", ".1.1.1..", "........", "........"});
    window.click("pattern")
        .click("Invert")
        .click("Keep it")
        .click("pattern:Solid")
        .click("pattern")
        .click("pattern:Your pattern 1")
        .click_cell({0, 0});
    CHECK(board.art_then_undo() == Art{".1......", "1.......", "........", "........"});
    window.click("pattern")
        .click("pattern:Solid")
        .fill("Snap", "3")
        .keys("Return")
        .click("mirror.y")
        .click_cell({4, 1});
    CHECK(board.art() == Art(4, "...11..."));
}

TEST_CASE("shapes, the bucket, blobs and text are drawn with the mouse", "[toolbox]") {
    DrawingBoard board(Art(5, "........"));
    Window& window = board.window;
    window.click_tile(1).command("tool.shape").choose("Shape", "Oval").click("Filled");
    board.drag_with("shift", {0, 0}, {4, 2});
    window.click_tile(2).command("tool.bucket").click_cell({2, 2});
    CHECK(board.art() == Art{".111....", "11211...", "12221...", "11211...", ".111...."});
    window.keys("r").drag_cells({4, 0}, {6, 1}).keys("f").click_cell({6, 0}).keys("Tab");
    CHECK(board.art()[1] == "1121122.");
    window.click_tile(3).command("tool.blob").click_cell({2, 2});
    CHECK(board.art() == Art{".111222.", "1131122.", "13331...", "11311...", ".111...."});

    window.click_tile(0)
        .command("map.clear")
        .click_tile(4)
        .command("tool.text")
        .fill("Words", "Hi")
        .keys("Return")
        .click_cell({0, 0});
    CHECK(board.art_then_undo() == Art{"40404440", "40400400", "44400400", "40400400", "40404440"});
    window.choose("Font", "Font sheet").click("Sheet...").fill("Characters", "FGHI").click("OK").click_cell({1, 0});
    CHECK(board.art()[0] == "02300000");
}

TEST_CASE("a weighted random set is kept as a stamp, and a locked layer is not drawn on", "[toolbox]") {
    Project project = project_of({"12000000", "00000000"});
    add_with_id(project.edit_map(1).layers,
                Layer{.name = "frozen", .tileset = 1, .cells = CellGrid({8, 2}), .locked = true});
    DrawingBoard board(project);
    Window& window = board.window;
    window.drag_cells({0, 0}, {1, 0}, Mouse::right)
        .show_panel("Brush")
        .click("brush.random")
        .fill("Weight 1", "0")
        .keys("Return");
    window.click("brush.keep").show_panel("Tileset").click_tile(9).keys("1").drag_cells({0, 1}, {7, 1});
    CHECK(board.art()[1] == "22222222");
    REQUIRE(window.project().stamps.size() == 1);
    CHECK(window.project().stamps[0].weights == std::vector{0, 1});
    window.show_panel("Stamps").click("stamp").click_cell({7, 0}).click("Delete the stamp");
    CHECK(board.art()[0] == "12000002");
    CHECK(window.project().stamps.empty());
    window.show_panel("Layers").click("frozen").click_cell({3, 0});
    CHECK_CONTAINS(window.note("notices"), "is locked");
}

TEST_CASE("a generator is previewed in the selection, and is one undo step", "[toolbox]") {
    const Art start(7, "999999999");
    DrawingBoard board(start);
    Window& window = board.window;
    window.click_tile(1).keys("r").drag_cells({0, 0}, {4, 2}).command("generate.maze");
    CHECK(board.art()[1] == ".....9999");
    window.fill("Wall width", "4");
    CHECK_CONTAINS(window.note("problem"), "no room for a maze");
    CHECK(board.art() == start);
    window.fill("Wall width", "1").click("Cancel");
    CHECK(board.art() == start);
    for (const char* name : {"maze", "island", "city", "blob", "walk"}) {
        window.keys("Tab").command(std::string("generate.") + name);
        const Art previewed = board.art();
        CHECK(previewed != start);
        window.click("Generate");
        CHECK(board.art_then_undo() == previewed);
        CHECK(board.art() == start);
    }
}

} // namespace plonk::test
