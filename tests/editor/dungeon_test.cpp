#include "editor/window.hpp"
#include "formats/project/project_file.hpp"
#include "picture/picture_file.hpp"
#include "script/walls.hpp"
#include "support/dungeon.hpp"
#include "support/test.hpp"

namespace plonk::test {
namespace {

Arguments saved_as_game(const Scratch& folder, const Project& project) {
    folder.write("game.plonk", write_project(project, folder / "game.plonk"));
    return {"game.plonk"};
}

std::string wall_characters(const Project& project, int y, int map = 0) {
    std::string row;
    for (int x = 0; x < project.maps[map].size.width; ++x) {
        row += square_readout(project, {project.maps[map].id, 1}, {x, y}).character;
    }
    return row;
}

} // namespace

TEST_CASE("a dungeon of two maps is made with the keyboard alone, and played", "[dungeon]") {
    const Scratch folder;
    Window window(folder);
    window.keys("ctrl+n Down Down Return").type("R").type("9\t5\n").type("G").type("4,0\n").type("DjjjjM");
    window.type("G").type("4,2\n").type("W").type("11\n");
    CHECK(window.note("cursor wall") == "11 L VO-- b-- Locked door");

    // The door: TAKE OBJECT jumps to END, and goes on doing so when a line is added before that.
    window.type(".").type(".").type("take o\n").type("1\tthe key\n");
    window.type(".").type("set bl\n").type("of\n").type("q");
    window.type("hhh").type("W").type("37\n").type("x").type(".").type("i").type("give o\n").type("1\n");
    window.type(".").type("mes\n").type("37\t5").type("\tHere is @o.\n").keys("Escape");
    window.keys("KP_Right KP_Right Right Right l").type("W").type("14\n").type("x").type(".");
    window.type(".").type("map\n").type("1\t2").type("\t2\n").type("q");
    window.type("N").type("GATEHOUSE\n").type("f").type("bfff").type("g").type("2\n").type("\n");
    window.keys("ctrl+shift+n").type("cellar\n").type("S").type("game.plonk\n");

    Warnings warnings;
    const Project project = read_project(folder.read("game.plonk"), "game.plonk", warnings);
    CHECK(wall_characters(project, 2) == "#k..L.>..");
    CHECK(scripts_at(project.maps[0], {4, 2}).motion == Listing{"TAKE OBJECT 0001 003", "SET BLOCKING OFF", "END"});
    CHECK(project.maps[0].properties["name"] == Value("GATEHOUSE"));
    CHECK(project.maps[0].properties["floor"] == Value("town"));
    CHECK(map_property(project, project.maps[0], "ambient-light") == Value(2));
    CHECK(run_plonk(folder, {"check", "--strict", "game.plonk"}).status == 0);

    window.keys("F6").type("lljll");
    CHECK(window.note("party") == "main 3,2, facing east");
    window.type("hh");
    CHECK(window.note("play messages") == "Here is the key.\n");
    CHECK(window.note("inventory") == "the key");
    window.type("llllll");
    CHECK(window.note("party") == "cellar 2,2, facing north");
    CHECK(window.note("inventory").empty());
    window.keys("Escape");
    CHECK(window.note("tool") == "tool.pencil");
    CHECK(window.project() == project);
}

TEST_CASE("the chest is pasted as text, and runs with room and without", "[dungeon]") {
    if (!have_program("xclip")) {
        return;
    }
    const Scratch folder;
    Window window(folder, saved_as_game(folder, small_dungeon()));
    folder.write("chest.txt", chest_listing);
    const Child clipboard({"xclip", "-quiet", "-selection", "clipboard", "chest.txt"},
                          {folder.path(), {window.display()}});
    window.type("l.").type("t").type("GIVE");
    CHECK_CONTAINS(window.note("problem"), "line 1");
    window.keys("Escape ctrl+v ctrl+Return");
    CHECK_CONTAINS(window.note("script fault"), "item 209 is not in the item table");
    window.keys("Escape").show_panel("Items").fill("New item", "209").click("Add item").type("ROBE\n");
    window.show_panel("Messages").fill("New message", "125").click("Add message").type("No room for @o\n");
    CHECK(window.note("special") == "Map 0, 1 special square");

    window.keys("F6").fill("Room for", "0").keys("Return Up");
    CHECK(window.note("play messages") == "No room for ROBE\n");
    CHECK(window.note("state bits").empty());
    window.fill("Room for", "1").keys("Return Up");
    CHECK((window.note("inventory") == "ROBE" && window.note("state bits") == "19"));
    window.keys("Escape").show_panel("State").click("sets 1,0");
    CHECK(window.note("cursor") == "1,0");
}

TEST_CASE("lines are changed, moved and deleted in the script editor, each as one undo step", "[dungeon]") {
    const Scratch folder;
    Project project = small_dungeon();
    put_scripts(project, {0, 0}, "JUMP IF SET 1 3\nGIVE GOLD 1\nGIVE GOLD 2\nDISPLAY SCRIPT\nDISPLAY WALL 4");
    Window window(folder, saved_as_game(folder, project));
    const auto scripts = [&] { return scripts_at(window.project().maps[0], {0, 0}); };
    window.type(".").type("jj\n").type("7\n").type("K");
    CHECK(scripts().motion == Listing{"JUMP IF SET 001 002", "GIVE GOLD 7", "GIVE GOLD 1", "END"});
    window.type("d\tD");
    CHECK(scripts() == SquareScripts{{"JUMP IF SET 001 002", "GIVE GOLD 1", "END"}, {}});
    window.keys("ctrl+z ctrl+z ctrl+z ctrl+z");
    CHECK(window.project() == project);
}

TEST_CASE("registers outlast the editor, a rectangle is stamped, and p writes the report", "[dungeon]") {
    const Scratch folder;
    Project project = small_dungeon();
    put_scripts(project, {0, 0}, "GIVE GOLD 5");
    const Arguments game = saved_as_game(folder, project);
    Window window(folder, game);
    window.type("cd");
    window.restart(game);
    window.type("jjllvd").type("Clcll q").type("?");
    CHECK(window.note("dialog") == "Keyboard mode");
    window.keys("Escape").type("p").keys("Return");
    CHECK(wall_characters(window.project(), 2) == "#.#.#..#");
    CHECK_CONTAINS(folder.read_text("main-report.txt"), "SQUARE 4,2: Brick wall\nMOTION SCRIPT\n01: GIVE GOLD 5");
}

TEST_CASE("walls are edited in their table, and the mouse draws them with their defaults", "[dungeon]") {
    const Scratch folder;
    Window window(folder, saved_as_game(folder, small_dungeon()));
    window.click_cell({2, 2}).show_panel("Walls").fill("description 1", "Old brick").fill("character 1", "W");
    window.click("blocking 1").click_cell({3, 2});
    CHECK(window.note("cursor wall") == "1 W VOS- --- Old brick");
    CHECK(is_blocking(window.project(), window.project().maps[0], {2, 2}));
}

TEST_CASE("in an RPG map the left button draws walkable squares and the right one blocked", "[dungeon]") {
    const Scratch folder;
    folder.write("town.txt", "2,0 // size\n0,0,1\n0,0,0\n16,0,0\n");
    Window window(folder, {"town.txt"});
    window.click_tile(1).drag_cells({0, 0}, {1, 0}, Mouse::right).click_cell({0, 0}).command("file.save");
    CHECK(folder.read_text("town.txt") == "2,0 // size\n16,0,0\n16,0,1\n16,0,0\n");

    std::filesystem::copy_file(source_path("assets/samples/village.png"), folder / "sheet.png");
    window.command("map.sheet").fill("Sheet", "sheet.png").fill("Tile size", "8x8").keys("Return");
    const Project project = window.project();
    CHECK(project.tilesets[0].tiles.size() == 256);
    CHECK(project.maps[0].layers[0].cells.at({1, 0}) == Cell::of(2, 0, 1));
}

TEST_CASE("a wrapping keymap is shown and drawn across its seam, and its key is edited", "[dungeon]") {
    const Scratch folder;
    const std::string key = "\n[key]\n; soil\ncharacter #\ngraphics grass-flat\n";
    folder.write("hill.map", "wrap true\n[layout]\n......\n#.....\n" + key);
    for (const char* name : {"grass-flat.png", "grass-flat-damaged.png"}) {
        const auto colour = static_cast<std::uint8_t>(std::string_view(name).size() % 15 + 1);
        folder.write(name, encode_picture({{16, 16}, Bytes(256, colour), 4, default_palette(4)}, name));
    }
    Window window(folder, {"hill.map"});
    window.keys("ctrl+0");
    const auto shown_at = [&](Point square) {
        window.move({640, 2}).screenshot(folder / "shot.png");
        Warnings warnings;
        const Picture shot = open_picture(folder / "shot.png", warnings);
        const Bytes rgba = to_rgba(shot);
        const Point corner = window.cell(square) - Point{8, 8};
        Bytes pixels;
        for (int y = 0; y < 16; ++y) {
            put_bytes(pixels, ByteView(rgba).subspan(4 * shot.size.index(corner + Point{0, y}), 4 * 16));
        }
        return sha256(pixels);
    };
    const std::string soil = shown_at({0, 1});
    const std::string repeated = shown_at({6, 1});
    CHECK((shown_at({-6, 1}) == repeated && shown_at({7, 1}) != repeated && shown_at({6, 3}) != repeated));
    window.command("key.damage");
    CHECK(shown_at({0, 1}) != soil);
    window.command("key.damage");
    CHECK(shown_at({0, 1}) == soil);

    window.click_tile(0).drag_cells({4, 0}, {7, 0});
    window.show_panel("Key").click("explodable 0").fill("owner 0", "2").keys("Return").command("file.save");
    CHECK(folder.read_text("hill.map") == "wrap true\n[layout]\n##..##\n#.....\n" + key + "explodable\nowner 2\n");
}

} // namespace plonk::test
