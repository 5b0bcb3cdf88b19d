#include "base/text.hpp"
#include "edit/playfields.hpp"
#include "editor/canvas/map_renderer.hpp"
#include "editor/window.hpp"
#include "formats/project/project_file.hpp"
#include "support/in_process_editor.hpp"
#include "support/random_project.hpp"
#include "support/test.hpp"

namespace plonk::test {
namespace {

void write_amiga_level(const Scratch& folder, const ProjectShape& shape) {
    Random random(3);
    folder.write("level.plonk", write_project(random_project(random, shape), folder / "level.plonk"));
}

} // namespace

TEST_CASE("a gradient is made, and its stops are added, coloured, dragged and removed", "[amiga]") {
    const Scratch folder;
    write_amiga_level(folder, {});
    Window window(folder, {"level.plonk"});
    window.show_panel("Copper").click("Add a gradient").fill("Stop colour", "00E").keys("Return");
    window.click("stop 1").fill("Stop colour", "E00").keys("Return").fill("Register", "3").keys("Return");
    CHECK(window.project().map(1).copper ==
          std::vector<Gradient>{{3, {{0, from_rgb4(0x00E)}, {255, from_rgb4(0xE00)}}}});

    window.click("gradient").fill("Line", "100").keys("Return");
    CHECK(window.project().map(1).copper[0].stops[1] == ColourStop{100, from_rgb4(0x707)});
    window.drag(window.middle("stop 1"), window.middle("stop 2") + Point{0, 3});
    CHECK(window.project().map(1).copper[0].stops[1].line == 254);
    CHECK(window.keys("ctrl+z").project().map(1).copper[0].stops[1].line == 100);

    CHECK(window.click("Add a gradient").project().map(1).copper[1].colour == 0);
    window.click("stop 1", Mouse::right).click("Remove the stop");
    CHECK(window.project().map(1).copper.size() == 1);
    CHECK(window.click("Remove the gradient").project().map(1).copper.empty());
}

TEST_CASE("the canvas shows a dual playfield's parallax, and the copper's sky where no cell is", "[amiga]") {
    Project project = blank_project({8, 4}, {1, 1}, 1);
    project.edit_tileset(1).tiles.push_back(Tile{.pixels = {1}});
    Map& map = project.edit_map(1);
    map.layers[0].cells = CellGrid(map.size);
    add_with_id(map.layers, map.layers[0]);
    map.layers[0].parallax_x = 0.5;
    map.layers[0].cells.fill({2, 0, 2, 4}, Cell::of(1));
    map.layers[1].cells.fill({5, 0, 1, 4}, Cell::of(1));
    map.copper = {{0, {{0, from_rgb4(0x000)}, {3, from_rgb4(0x003)}}}};
    set_dual_playfield(project, 1, true);
    project.edit_palette(1).colours[1] = from_rgb4(0xF00);
    project.edit_palette(1).colours[9] = from_rgb4(0x0F0);
    InProcessEditor running;
    editor::MapRenderer renderer;
    const editor::MapView view{.size = {3, 1}, .origin = {4, 2}, .parallax = true};
    CHECK(words(renderer.draw(running.editor, project, view).read_rgba()) == "00FF 00FF FF00 00FF 0000 22FF");
}

TEST_CASE("F5 starts the emulator, without a shell, on a disk of the place in view", "[amiga]") {
    if (!have_program("m68k-linux-gnu-as")) {
        return;
    }
    const Scratch folder;
    write_amiga_level(folder, {.map_size = {100, 100}});
    const Path program =
        folder.write("my emulator; x", "#!/bin/sh\ncp \"$3\" seen.adf\necho \"$1,$2\" >log\nmv log seen\nexit 3\n");
    std::filesystem::permissions(program, std::filesystem::perms::owner_all);
    Window window(folder, {"level.plonk"});
    window.keys("ctrl+comma").fill("Emulator", "no-such-emulator").click("OK").keys("F5");
    window.wait_until([&] { return !window.note("message").empty(); });
    CHECK_CONTAINS(window.note("message"), "\"no-such-emulator\" could not be started");

    window.keys("Return ctrl+comma").fill("Emulator", to_text(program));
    window.fill("Emulator arguments", "\"$HOME {model}\" {chip}").click("OK");
    window.command("view.go-to").fill("X", "50").fill("Y", "40").keys("Return F5");
    window.wait_until([&] { return window.note("notices").contains("status 3"); });
    CHECK(folder.read_text("seen") == "$HOME A500,512\n");
    // The middle of cell 50,40, less half a screen.
    plonk_output(folder, {"disk", "level.plonk", "-o", "wanted.adf", "--at", "648,520"});
    CHECK((folder.read("seen.adf") == folder.read("wanted.adf")));
}

TEST_CASE("the editor writes a dual playfield's disk as the command line does, and a starter project", "[amiga]") {
    if (!have_program("m68k-linux-gnu-as")) {
        return;
    }
    const Scratch folder;
    write_amiga_level(folder, {.depth = 3, .layers = 2});
    Window window(folder, {"level.plonk"});
    CHECK(window.command("map.dual-playfield").keys("ctrl+s").project().map(1).layers[0].colour_offset == 8);
    window.command("amiga.disk").click("Choose a name...").choose_file("made");
    window.wait_until([&] { return folder.has("made.adf"); });
    plonk_output(folder, {"disk", "level.plonk", "-o", "wanted.adf"});
    CHECK((folder.read("made.adf") == folder.read("wanted.adf")));
    window.command("amiga.starter").click("Write");
    window.wait_until([&] { return folder.has("engine/Makefile") && folder.has("engine/tiles_2.bin"); });
}

} // namespace plonk::test
