#include "editor/window.hpp"
#include "formats/project/project_file.hpp"
#include "support/cell_art.hpp"
#include "support/test.hpp"
#include "support/tiled_files.hpp"

namespace plonk::test {
namespace {

/// Its tiles 0 to 8 lie in a 3x3 block.
void write_terrain_project(const Scratch& folder, const Art& art) {
    Project project = project_of(art);
    project.edit_tileset(1).columns = 3;
    folder.write("a.plonk", write_project(project, folder / "a.plonk"));
}

} // namespace

TEST_CASE("a terrain is set up from a layout and by hand, and then drawn with", "[terrain]") {
    const Scratch folder;
    write_terrain_project(folder, Art(4, "......"));
    Window window(folder, {"a.plonk"});
    window.command("terrain.set-up").choose("Layout", "3x3 box").click(window.grid_point("terrain tile", {0, 0}));
    CHECK(window.note("cover") == "10 of 16 shapes");
    const Rect tile = window.place("terrain tile");
    window.click(tile.origin() + Point{3, 3 * tile.height + 3}).fill("Weight", "25").click("Done");
    const TerrainSet set = window.project().tileset(1).terrain_sets->at(0);
    CHECK(set.tiles.back() == TerrainTile{9, 0, {0, 0, 0, 0, 0, 0, 0, 1}, 0.25});

    window.keys("ctrl+z").command("terrain.set-up").choose("Layout", "3x3 box");
    window.click(window.grid_point("terrain tile", {0, 0})).click("Done");
    window.click("terrain:ground").drag_cells({1, 1}, {3, 1});
    CHECK(art_of(window.project()) == Art{"01112.", "34445.", "67778.", "......"});
    window.keys("ctrl+z");
    CHECK(art_of(window.project()) == Art(4, "......"));
}

TEST_CASE("a terrain is learned from the map, and then drawn with", "[terrain]") {
    const Scratch folder;
    write_terrain_project(folder, {"..........", ".0112.....", ".3445.....", ".3445.....", ".6778.....", ".........."});
    Window window(folder, {"a.plonk"});
    window.command("terrain.learn").click("Learn").click("Done").click("terrain:terrain").click_cell({7, 2});
    CHECK(art_of(window.project()) ==
          Art{"..........", ".0112.012.", ".3445.345.", ".3445.678.", ".6778.....", ".........."});
}

TEST_CASE("a Tiled map opens, and the File menu pictures and prints it as the command line does", "[render]") {
    const Scratch folder;
    write_picture(folder, "art.png", counting_sheet({4, 2}));
    folder.write("a.tmx", tmx_map({3, 1}, tmx_tileset(1, "art") + tmx_layer("a", "2,0,3")));
    Window window(folder, {"a.tmx"});
    window.command("file.picture").click("Grid").click("Save...").choose_file("a.iff");
    window.wait_until([&] { return folder.has("a.iff"); });
    CHECK(folder.read_text("a.iff") == plonk_output(folder, {"render", "a.tmx", "-o", "-", "--to", "iff", "--grid"}));
    window.command("file.print").click("Span pages");
    CHECK(window.note("outcome") == "1 page, portrait, with cells 5.0 mm wide");
    window.click("Save...").choose_file("a.pdf").wait_until([&] { return folder.has("a.pdf"); });
    CHECK(folder.read_text("a.pdf") == plonk_output(folder, {"render", "a.tmx", "-o", "-", "--to", "pdf", "--span"}));
}

} // namespace plonk::test
