#include "editor/drawing_board.hpp"
#include "picture/compose.hpp"
#include "picture/picture_file.hpp"
#include "support/test.hpp"

namespace plonk::test {

TEST_CASE("boxes select, add and subtract, and the selection is filled, framed and cleared", "[toolbox]") {
    DrawingBoard board(Art(5, "0000000"));
    Window& window = board.window;
    const auto filled = [&] {
        window.keys("shift+f");
        return board.art_then_undo();
    };
    window.click_tile(1).command("tool.select-oval");
    board.drag_with("alt", {2, 2}, {4, 4});
    CHECK(filled() == Art{"0111000", "1111100", "1111100", "1111100", "0111000"});
    window.command("tool.select-rectangle").drag_cells({0, 0}, {2, 2}, Mouse::right);
    board.drag_with("ctrl", {6, 0}, {6, 1});
    CHECK(filled() == Art{"0001001", "0001101", "0001100", "1111100", "0111000"});
    window.command("select.invert");
    CHECK(filled() == Art{"1110110", "1110010", "1110011", "0000011", "1000111"});
    window.keys("Tab")
        .command("tool.select-rounded")
        .fill("Corners", "2")
        .keys("Return")
        .drag_cells({0, 0}, {6, 4})
        .click("Frame");
    CHECK(board.art_then_undo() == Art{"0111110", "1100011", "1000001", "1100011", "0111110"});
    window.command("selection.random-fill").fill("Percent", "100").keys("Return");
    CHECK(board.art_then_undo()[0] == "0111110");
    window.command("selection.random-frame");
    CHECK(board.art_then_undo() != Art(5, "0000000"));
    window.keys("Delete Tab ctrl+a");
    CHECK(board.art()[0] == "0.....0");
    CHECK(window.note("selection") == "selected 7x5 at 0,0");
    window.keys("Escape r");
    board.drag_with("shift", {1, 1}, {3, 2});
    CHECK(window.note("selection") == "selected 3x3 at 1,1");
}

TEST_CASE("polygons take points back and can stay open; the wand and same-tile select by tile", "[toolbox]") {
    DrawingBoard board(Art{"0000022", "0000000", "0000000", "0000020"});
    Window& window = board.window;
    window.click_tile(1).command("tool.select-polygon");
    window.click_cell({0, 0})
        .click_cell({6, 2})
        .click_cell({6, 2}, Mouse::right)
        .click_cell({3, 3})
        .double_click(window.cell({0, 3}));
    CHECK(window.keys("shift+f").note("selection") == "selected 4x4 at 0,0");
    CHECK(board.art_then_undo() == Art{"1000022", "1100000", "1110000", "1111020"});
    window.click_cell({0, 0}).click_cell({3, 0}).click_cell({3, 3}).keys("shift+Return").click("Frame");
    CHECK(board.art_then_undo() == Art{"1111022", "0001000", "0001000", "0001020"});
    CHECK(window.command("tool.select-wand").click_cell({5, 0}).note("selection") == "selected 2x1 at 5,0");
    window.command("tool.select-same").click_cell({5, 0}).keys("shift+f");
    CHECK(board.art() == Art{"0000011", "0000000", "0000000", "0000010"});
}

TEST_CASE("a selection stays wet through moves, turns and undo, until it is set", "[toolbox]") {
    const Art start{"123000", "456000", "000077", "000077"};
    DrawingBoard board(start);
    Window& window = board.window;
    window.keys("r").drag_cells({0, 0}, {2, 1}).drag_cells({0, 0}, {3, 2});
    CHECK(board.art() == Art{"...000", "...000", "000123", "000456"});
    window.command("tool.move").drag_cells({3, 2}, {0, 2});
    CHECK(board.art_then_undo() == Art{"...000", "...000", "123077", "456077"});
    CHECK(window.note("selection") == "floating 3x2 at 3,2");
    window.keys("Up Up");
    CHECK(board.art() == Art{"...123", "...456", "000077", "000077"});
    window.keys("Escape");
    CHECK(board.art() == start);

    window.command("tool.reflect").drag(window.cell({3, 0}), window.cell({3, 3}));
    CHECK(board.art_then_undo() == Art{"...032", "...065", "000077", "000077"});
    window.command("tool.rotate").hold("shift").drag_cells({5, 0}, {1, 3}).let_go("shift");
    CHECK(board.art_then_undo() != start);
    window.keys("shift+r shift+r");
    CHECK(board.art() == Art{"654000", "321000", "000077", "000077"});
    window.keys("shift+h shift+v");
    CHECK(window.project() == project_of(start));

    window.command("edit.clone").drag_cells({0, 0}, {3, 2}).keys("b v").drag_cells({3, 2}, {3, 0}).keys("Tab");
    CHECK(board.art() == Art{"123123", "456456", "000...", "000..."});
    CHECK(!window.has("selection"));
}

TEST_CASE("a large selection reaches another editor too", "[toolbox]") {
    DrawingBoard board(Art(300, std::string(300, '7')));
    board.folder.write("other.plonk",
                       write_project(project_of(Art(300, std::string(300, '0'))), board.folder / "other.plonk"));
    board.window.keys("ctrl+a ctrl+c");
    const std::unique_ptr<Child> first_editor = board.window.start_another({"other.plonk"});
    CHECK(cells_holding(board.window.keys("ctrl+v").project(), 7).area() == 90000);
}

TEST_CASE("the rotate tool turns by the angle that is dragged", "[toolbox]") {
    DrawingBoard board(Art{".....", ".....", ".123.", ".....", "....."});
    Window& window = board.window;
    window.keys("ctrl+a")
        .command("tool.rotate")
        .move(window.cell({4, 2}))
        .press()
        .hold("shift")
        .move(window.cell({2, 4}));
    CHECK(window.note("measure") == "90\u00B0");
    window.release().let_go("shift");
    CHECK(board.art() == Art{".....", "..1..", "..2..", "..3..", "....."});
}

TEST_CASE("cells are cut and pasted, and the system clipboard takes them and their tiles to another editor",
          "[toolbox]") {
    DrawingBoard board(Art{"89000", "00000"});
    Window& window = board.window;
    window.keys("r").drag_cells({0, 0}, {1, 0}).keys("ctrl+x").move(window.cell({3, 1})).keys("ctrl+v");
    CHECK(board.art() == Art{"..000", "00089"});
    window.keys("Left Delete");
    CHECK(board.art() == Art{"..000", "00000"});

    Project other = project_of({"00"});
    other.edit_tileset(1).tiles.resize(2);
    board.folder.write("other.plonk", write_project(other, board.folder / "other.plonk"));
    const std::unique_ptr<Child> first_editor = window.start_another({"other.plonk"});
    window.keys("ctrl+v");
    CHECK(board.art() == Art{"23"});
    CHECK(window.project().tileset(1).tiles[3] == project_of({"0"}).tileset(1).tiles[9]);
}

TEST_CASE("a selection is saved and copied as a picture, and a picture is pasted as cells", "[toolbox]") {
    DrawingBoard board(Art{"1200", "0000"});
    Window& window = board.window;
    window.keys("r").drag_cells({0, 0}, {1, 0}).command("edit.save-picture").choose_file("piece.png");
    Warnings warnings;
    const Project start = window.project();
    CHECK(open_picture(board.folder / "piece.png", warnings).indices ==
          render_map(start, start.map(1), {0, 0, 2, 1}).indices);
    window.command("edit.paste-picture").choose_file("piece.png").click("Match tiles");
    CHECK(window.note("selection").starts_with("floating 2x1"));
    CHECK(cells_holding(window.project(), 2).area() == 2);
    window.keys("Escape");
    CHECK(window.project() == start);
    if (have_program("xclip")) {
        window.drag_cells({0, 0}, {0, 0}).keys("ctrl+shift+c").keys("ctrl+v").click("A cell a pixel");
        CHECK(window.note("selection") == "floating 4x2 at 0,0");
    }
}

} // namespace plonk::test
