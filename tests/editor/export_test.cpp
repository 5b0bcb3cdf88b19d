#include "editor/window.hpp"
#include "formats/project/project_file.hpp"
#include "support/exports.hpp"
#include "support/test.hpp"

namespace plonk::test {
namespace {

void keep_game(const Scratch& folder, const Project& project) {
    folder.write("game.plonk", write_project(project, folder / "game.plonk"));
}

} // namespace

TEST_CASE("the export dialog previews the bytes that it and the command line write", "[export]") {
    const Scratch folder;
    keep_game(folder, probe_project());
    Window window(folder, {"game.plonk"});
    window.keys("ctrl+e");
    CHECK(window.note("export start") == "0F0F FF00 00FF FF00");
    window.click("Interleaved + mask");
    CHECK(window.note("export start") == "0F0F 00FF FF00 FF00 0FFF FF00");
    CHECK(window.note("export size") == "12 bytes");
    window.choose("Pack", "zx0");
    CHECK_CONTAINS(window.note("export size"), "12 bytes, packed to");
    window.click("Export...").choose_file("tiles.zx0");
    CHECK(folder.read_text("tiles.zx0") == plonk_output(folder, {"export", "tiles", "game.plonk", "-o", "-", "--layout",
                                                                 "interleaved", "--mask", "after", "--pack", "zx0"}));

    window.command("export.map").choose("Cell size", "word").fill("Header", "4D4");
    CHECK_CONTAINS(window.note("export failure"), "pairs of hex digits");
    window.fill("Header", "4D41 {width:word}");
    CHECK(window.note("export start") == "4D41 0001 0000");
}

TEST_CASE("a recipe that is kept runs on one key and at each save, and asks before it writes elsewhere", "[export]") {
    const Scratch folder;
    const Scratch outside;
    keep_game(folder, probe_project());
    Window window(folder, {"game.plonk"});
    window.command("export.map").click("Keep as a recipe").click("Keep recipe").keys("F7");
    CHECK(window.project().recipes[0] == Recipe{"map", "map", "data/{map}.map"});
    CHECK(folder.read("data/main.map") == Bytes{0});

    window.click("Edit recipe")
        .choose("Cell size", "word")
        .click("Run at each save")
        .click("Keep recipe")
        .keys("ctrl+s");
    CHECK(folder.read("data/main.map") == Bytes{0, 0});

    window.click("Edit recipe").fill("Writes to", to_text(outside / "far.map")).click("Keep recipe").keys("F7");
    CHECK(window.note("dialog") == "Allow this recipe?");
    CHECK(!outside.has("far.map"));
    window.click("Allow");
    CHECK(outside.has("far.map"));

    window.click("Delete recipe").click("Screen Designer").keys("F7");
    CHECK(words(folder.read("data/tiles.bin")) == "0F0F FF00 00FF FF00 0FFF FF00");
}

TEST_CASE("raw tiles and maps load into the project, and the status bar follows the memory", "[export]") {
    const Scratch folder;
    keep_game(folder, probe_project());
    folder.write("tiles.raw", Bytes(300 * 8, 0xF0));
    folder.write("room.raw", Bytes{0, 1, 2, 3, 4, 5});
    Window window(folder, {"game.plonk"});
    CHECK(window.note("memory") == "1 tile, 40 KB chip RAM");
    window.command("raw.tiles").choose_file("tiles.raw").click("Load");
    CHECK_CONTAINS(window.note("memory"), "300 tiles (a byte holds 256)");
    window.command("raw.screen").choose_file("room.raw").click("Load");
    CHECK_CONTAINS(window.note("problem"), "it has 6 bytes");
    window.fill("Map size", "3x2").click("Load");
    CHECK(exported("map", window.project(), {{"map", "room"}}) == folder.read("room.raw"));
    CHECK(exported("tiles", window.project()) == folder.read("tiles.raw"));
}

} // namespace plonk::test
