#include "editor/window.hpp"
#include "picture/picture_file.hpp"
#include "support/test.hpp"
#include "support/test_pictures.hpp"

namespace plonk::test {
namespace {

void paint_sheet(const Scratch& folder, const std::string& name, const std::vector<std::string>& rows) {
    folder.write(name, encode_picture(lettered_sheet(rows), name));
}

Bytes pixels_in(Window& window, int tile) {
    return window.project().tilesets[0].tiles[tile].pixels;
}

} // namespace

TEST_CASE("the grab dialog previews, and grabs into a new project or the open tileset", "[pictures]") {
    const Scratch folder;
    paint_sheet(folder, "art.iff", {"abab", "cccd"});
    paint_sheet(folder, "cave.png", {"dxa"});
    Window window(folder, {"art.iff"});
    const auto summary_has = [&](const char* part) {
        window.wait_until([&] { return window.note("summary").contains(part); });
    };
    summary_has("4x2 cells, 8 tiles, 4 planes");
    const Rect picture = window.place("grab picture");
    window.hold("shift")
        .drag(picture.origin() + Point{1, 1}, picture.origin() + Point{picture.width / 2 - 1, picture.height / 2 - 1})
        .let_go("shift");
    summary_has("2x1 cells");
    window.click("Crop").keys("ctrl+a BackSpace").fill("Depth", "2");
    CHECK_CONTAINS(window.note("problem"), "does not fit 2 planes; choose Depth 4, or Reduce colours");
    window.fill("Depth", "4").fill("Tile budget", "3");
    summary_has("1 cell changed to meet the budget");
    window.keys("ctrl+a BackSpace").click("Unique tiles").click("tab:Tiles");
    summary_has("4 tiles");
    window.click("Grab");
    CHECK(window.project().tilesets[0].tiles.size() == 4);

    window.command("tiles.grab").choose_file("cave.png").choose("Into", "A new map");
    summary_has("5 tiles (1 new)");
    window.click("Grab");
    CHECK(window.project().maps.back().layers[0].cells.read({0, 0, 3, 1}) ==
          std::vector{Cell::of(3), Cell::of(4), Cell::of(0)});
    window.keys("ctrl+z")
        .command("tiles.grab")
        .choose_file("cave.png")
        .choose("Into", "Replace the tiles")
        .click("Grab");
    CHECK(pixels_in(window, 1) == lettered_tile('x'));
    CHECK(window.project().maps.size() == 1);
}

TEST_CASE("the editor takes in a saved picture as one step, asks about moves and ignores half a file", "[pictures]") {
    const Scratch folder;
    paint_sheet(folder, "art.iff", {"abc"});
    plonk_output(folder, {"grab", "art.iff", "-o", "level.plonk"});
    Window window(folder, {"level.plonk"});
    const Bytes repainted = encode_picture(lettered_sheet({"axc"}), "art.iff");
    folder.write("art.iff", ByteView(repainted).first(repainted.size() / 2));
    window.wait_until([&] { return !window.note("link trouble").empty(); });
    CHECK(window.note("dialog").empty());
    CHECK(pixels_in(window, 1) == lettered_tile('b'));

    folder.write("art.iff", repainted);
    window.wait_until([&] { return pixels_in(window, 1) == lettered_tile('x'); });
    CHECK_CONTAINS(window.note("notices"), "1 tile repainted");
    CHECK(pixels_in(window.keys("ctrl+z"), 1) == lettered_tile('b'));
    CHECK(pixels_in(window.command("tiles.update"), 1) == lettered_tile('x'));

    paint_sheet(folder, "art.iff", {"cax"});
    window.wait_until([&] { return window.note("dialog") == "art.iff has changed"; });
    CHECK(window.note("moved") == "tiles 0, 1 and 2 have moved in the sheet");
    window.click("Update");
    CHECK(window.project().maps[0].layers[0].cells.read({0, 0, 3, 1}) ==
          std::vector{Cell::of(1), Cell::of(2), Cell::of(0)});

    window.command("tiles.save-sheet").choose_file("sheet.png").click("Follow it");
    Warnings warnings;
    CHECK(open_picture(folder / "sheet.png", warnings).indices == lettered_sheet({"cax"}).indices);
    paint_sheet(folder, "sheet.png", {"cay"});
    window.wait_until([&] { return pixels_in(window, 2) == lettered_tile('y'); });
    CHECK_FALSE(window.command("tiles.unlink").is_enabled("tiles.update"));
}

} // namespace plonk::test
