#include "editor/window.hpp"
#include "formats/project/project_file.hpp"
#include "support/looks.hpp"
#include "support/random_project.hpp"
#include "support/test.hpp"

namespace plonk::test {
namespace {

/// Eight tiles of 4x4 in eight colours. Tile 0 is blank, and tile 1 is in three of the map's six cells.
Project write_workbench(const Scratch& folder) {
    Random random(3);
    Project project = random_project(random, {.map_size = {6, 1}, .tile_size = {4, 4}, .depth = 3, .tiles = 8});
    project.edit_tileset(1).tiles.set(0, blank_tile(project.tileset(1)));
    for (int x = 0; const int tile : {0, 1, 1, 1, 2, 5}) {
        edit_layer(project, {1, 1}).cells.set({x++, 0}, Cell::of(tile));
    }
    folder.write("bench.plonk", write_project(project, folder / "bench.plonk"));
    return project;
}

/// A digit a pixel, with spaces between the rows.
std::string in_rows_of_four(const Bytes& values) {
    std::string rows;
    for (const std::uint8_t value : values) {
        rows += text("{}{}", rows.size() % 5 == 4 ? " " : "", value);
    }
    return rows;
}

std::string drawn_pixels(Window& window, int tile) {
    return in_rows_of_four(window.project().tileset(1).tiles[tile].pixels);
}

std::string drawn_mask(Window& window, int tile) {
    return in_rows_of_four(window.project().tileset(1).tiles[tile].mask);
}

Window& drag_pixels(Window& window, Point from, Point to, Mouse button = Mouse::left) {
    return window.drag(window.grid_point("pixel", from), window.grid_point("pixel", to), button);
}

Point swatch_of(const Window& window, int index) {
    const int columns = std::stoi(window.note("swatch columns"));
    return window.grid_point("swatch", {index % columns, index / columns});
}

} // namespace

TEST_CASE("the brush keeps its tile through an insertion, a move, and their undoing", "[workshop]") {
    const Scratch folder;
    const Project before = write_workbench(folder);
    Window window(folder, {"bench.plonk"});
    window.click_tile(2).command("tiles.insert");
    CHECK(window.project().tileset(1).tiles[3] == before.tileset(1).tiles[2]);
    CHECK(window.click_tile(6).keys("ctrl+z").note("current tile") == "5");
    CHECK(window.keys("ctrl+y").note("current tile") == "6");
    CHECK(window.command("tiles.move").fill("To", "1").keys("Return").note("current tile") == "1");
    CHECK(window.project().tileset(1).tiles[1] == before.tileset(1).tiles[5]);
    CHECK(looks_of(window.project()) == looks_of(before));
    CHECK(window.keys("ctrl+z").note("current tile") == "6");

    // Tile 2 is blank, as tile 0 is, so its look alone would lead there.
    window.click_tile(2).click("Oval tool");
    drag_pixels(window, {0, 0}, {3, 3});
    CHECK(drawn_pixels(window, 2) == "0110 1001 1001 0110");
    CHECK(window.keys("ctrl+z").keys("ctrl+y").note("current tile") == "2");
}

TEST_CASE("the tileset's and the palette's dialogs change what they name", "[workshop]") {
    const Scratch folder;
    const Project before = write_workbench(folder);
    Window window(folder, {"bench.plonk"});
    window.command("tiles.locks").fill("Locked", "0 4-6").keys("Return");
    CHECK(window.project().tileset(1).locked == std::vector<Range>{{0, 0}, {4, 6}});
    window.command("tiles.settings").fill("Name", "rocks").fill("Columns", "4").keys("Return");
    CHECK(window.project().tileset(1).name == "rocks");
    CHECK(window.note("sheet columns") == "4");

    window.show_panel("Mask").click_tile(1).click("Store").click_tile(2).click("Recall").click("Use");
    CHECK(window.project().tileset(1).tiles[2].mask == collision_mask(before.tileset(1), before.tileset(1).tiles[1]));
    window.click_tile(4).command("mask.clear");
    CHECK(drawn_mask(window, 4) == "0000 0000 0000 0000");

    window.command("palette.swap").fill("With", "5").keys("Return");
    CHECK(window.project().palette(1).colours[5] == before.palette(1).colours[1]);
    CHECK(looks_of(window.project()) == looks_of(before));
    window.command("palette.merge").fill("Into", "2").keys("Return");
    CHECK_CONTAINS(window.note("colour uses"), ": 0 pixels");
    window.command("palette.add").command("palette.rename").fill("Name", "night").keys("Return");
    CHECK(window.project().palettes[1].name == "night");
    CHECK(window.command("palette.remove").project().palettes.size() == 1);
}

TEST_CASE("the tile editor draws, picks, turns and pastes, a step for each gesture", "[workshop]") {
    const Scratch folder;
    write_workbench(folder);
    Window window(folder, {"bench.plonk"});
    window.show_panel("Tile").click_tile(0).click(swatch_of(window, 5));
    drag_pixels(window, {0, 0}, {3, 0});
    drag_pixels(window, {1, 0}, {1, 0}, Mouse::right);
    CHECK(drawn_pixels(window, 0) == "5055 0000 0000 0000");
    drag_pixels(window.click(swatch_of(window, 2)).click("Rectangle tool"), {1, 1}, {3, 3});
    CHECK(drawn_pixels(window, 0) == "5055 0222 0202 0222");
    window.click("Pick tool").click(window.grid_point("pixel", {0, 0}));
    window.click("Fill tool").click(window.grid_point("pixel", {2, 2}));
    window.click("Rotate right").click("Shift down");
    CHECK(drawn_pixels(window, 0) == "2225 0005 2220 2525");
    window.keys("ctrl+z ctrl+z");
    window.click("Line tool").move(window.grid_point("pixel", {0, 3})).press().move(window.grid_point("pixel", {3, 3}));
    CHECK(drawn_pixels(window, 0) == "5055 0222 0252 5555");
    window.keys("Escape").release().keys("ctrl+c").click_tile(3).command("tiles.paste");
    CHECK(drawn_pixels(window, 3) == "5055 0222 0252 0222");

    drag_pixels(window.click("Select tool"), {2, 0}, {3, 0}).keys("ctrl+c ctrl+v");
    window.click(window.grid_point("pixel", {0, 3}));
    CHECK(drawn_pixels(window, 3) == "5055 0222 0252 5522");
}

TEST_CASE("a mask is used or reverted, and the stored one goes to many tiles", "[workshop]") {
    const Scratch folder;
    const Project before = write_workbench(folder);
    Window window(folder, {"bench.plonk"});
    window.show_panel("Mask").click_tile(0).click("Fill the mask");
    drag_pixels(window, {0, 0}, {3, 0}, Mouse::right).click("Shrink");
    CHECK(drawn_mask(window, 0) == "0000 0000 1111 1111");
    window.keys("ctrl+z");
    CHECK(drawn_mask(window, 0) == "0000 1111 1111 1111");
    window.click("Revert");
    CHECK(window.project() == before);

    drag_pixels(window.click("Slope tool"), {0, 3}, {3, 0}).click("Invert").click("Use").click("Store");
    CHECK(window.note("mask") == "Edited");
    window.command("mask.apply").fill("Tiles", "2-3 9").click("Apply");
    CHECK_CONTAINS(window.note("problem"), "there is no tile 9");
    window.fill("Tiles", "2-3").keys("Return");
    CHECK(drawn_mask(window, 3) == "1110 1100 1000 0000");
    window.click_tile(2).click("From opaque pixels").click_tile(4);
    CHECK(drawn_mask(window, 2).empty());
    window.click("Slopes").click("Half height").click("Use");
    CHECK(drawn_mask(window, 4) == "0000 0000 1111 1111");
    window.keys("ctrl+z ctrl+z ctrl+z ctrl+z");
    CHECK(window.project() == before);
}

TEST_CASE("tiles are dragged into another order around a lock, and the map and brush follow", "[workshop]") {
    const Scratch folder;
    const Project before = write_workbench(folder);
    Window window(folder, {"bench.plonk"});
    window.click_tile(2).command("tiles.lock").click_tile(1).command("tiles.highlight");
    CHECK(window.note("tile uses") == "3 uses");
    CHECK(window.note("highlighted cells") == "3");
    window.click("Reorder").drag(window.tile(1), window.tile(6));
    CHECK(window.note("current tile") == "6");
    CHECK(window.project().tileset(1).tiles[6] == before.tileset(1).tiles[1]);
    window.drag(window.tile(2), window.tile(0));
    CHECK_CONTAINS(window.note("message"), "tile 2 is locked");
    window.keys("Return").command("tiles.duplicate").command("tiles.merge").command("tiles.drop-unused");
    CHECK(window.project().tileset(1).tiles.size() == 4);
    CHECK(looks_of(window.project()) == looks_of(before));

    window.click_tile(3).command("tiles.replace").fill("With", "0").keys("Return");
    CHECK(window.note("tile uses") == "0 uses");
    window.click_tile(0).command("tiles.delete");
    CHECK_CONTAINS(window.note("message"), "4 cells");
    window.click("Delete");
    CHECK(layer_of(window.project(), {1, 1}).cells.at({1, 0}).empty());
}

TEST_CASE("tiles are named, flagged together and animated", "[workshop]") {
    const Scratch folder;
    write_workbench(folder);
    Window window(folder, {"bench.plonk"});
    window.show_panel("Details").click_tile(3).fill("Tile name", "lava").fill("Overview", "$F40");
    window.hold("shift").click_tile(5).let_go("shift").fill("New flag", "hot").keys("Return");
    window.click("tiles.animate").fill("frame 1 time", "250").keys("Return");
    const Tileset tileset = window.project().tileset(1);
    CHECK(tileset.tiles[3].name == "lava");
    CHECK(tileset.tiles[3].overview == from_rgb4(0xF40));
    CHECK(tileset.tiles[3].animation == std::vector<AnimationFrame>{{3, 100}, {4, 250}, {5, 100}});
    CHECK(tileset.tiles[5].properties == Record{{"hot", true}});
}

TEST_CASE("colours are mixed, dragged, ramped, cycled, saved and loaded", "[workshop]") {
    const Scratch folder;
    const Project before = write_workbench(folder);
    Window window(folder, {"bench.plonk"});
    window.drag(swatch_of(window, 1), swatch_of(window, 6)).command("palette.sort-hue");
    CHECK(window.project().palette(1) != before.palette(1));
    CHECK(looks_of(window.project()) == looks_of(before));

    window.click(swatch_of(window, 1)).fill("Colour", "$00F").click(swatch_of(window, 4)).fill("Colour", "$00F");
    const Rect red = window.keys("Return").place("Red");
    window.drag(window.middle("Red"), {red.right() + 5, red.y});
    window.hold("shift").click(swatch_of(window, 1)).let_go("shift").command("palette.ramp");
    CHECK(to_rgb4(window.project().palette(1).colours[2]) == 0x50F);
    window.click("RGB");
    window.drag(window.middle("Hue"), window.place("Hue").origin());
    CHECK(to_rgb4(window.project().palette(1).colours[1]) == 0xF00);

    window.command("palette.cycle").fill("cycle 0 speed", "30").keys("Return");
    const Palette saved = window.project().palette(1);
    CHECK(saved.cycles == std::vector<ColourCycle>{{{1, 4}, 8192}});
    window.command("palette.save").choose_file("mixed.iff").click("Remove the range");
    window.command("palette.sort-brightness").command("palette.load").choose_file("mixed.iff");
    CHECK(window.project().palette(1) == saved);
}

TEST_CASE("a second palette is added, and going down a plane asks before it merges", "[workshop]") {
    const Scratch folder;
    write_workbench(folder);
    Window window(folder, {"bench.plonk"});
    window.command("palette.add");
    CHECK(window.project().tileset(1).palette == 2);
    window.choose("Palette in use", "palette").choose("Depth", "2 planes, 4 colours");
    CHECK_CONTAINS(window.note("message"), "no room for 4 colours");
    window.click("Merge");
    CHECK(window.project().tileset(1).depth == 2);
    window.choose("Depth", "6 planes, 64 colours").keys("Return");
    CHECK(window.project().target == Target::ehb);
}

} // namespace plonk::test
