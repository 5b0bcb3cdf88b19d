#include "editor/window.hpp"
#include "formats/project/project_file.hpp"
#include "support/random_project.hpp"
#include "support/test.hpp"

namespace plonk::test {
namespace {

Project write_level(const Scratch& folder, const ProjectShape& shape = {}) {
    Random random(7);
    Project project = random_project(random, shape);
    folder.write("level.plonk", write_project(project, folder / "level.plonk"));
    return project;
}

Project saved_level(const Scratch& folder, std::string_view name = "level.plonk") {
    Warnings warnings;
    return read_project(folder.read(name), folder / name, warnings);
}

} // namespace

TEST_CASE("a new project has the size, depth and tile size that were typed, and they can be changed", "[shell]") {
    const Scratch folder;
    Window window(folder);
    window.click("New project...")
        .fill("Width", "30")
        .fill("Height", "$0C")
        .fill("Tile size", "8x8")
        .fill("Depth", "9");
    CHECK_CONTAINS(window.note("problem"), "must be from 1 to 8");
    window.fill("Depth", "3").keys("Return");
    Project project = window.project();
    CHECK(project.map(1).size == Size{30, 12});
    CHECK(project.tileset(1).tile_size == Size{8, 8});
    CHECK(project.tileset(1).depth == 3);

    window.choose("Depth", "5 planes, 32 colours").click("Tile size").fill("Tile size", "16x8").click("Change");
    project = window.project();
    CHECK(project.tileset(1).depth == 5);
    CHECK(project.tileset(1).tile_size == Size{16, 8});
}

TEST_CASE("resizing keeps the anchored corner, and twenty quick undos are all seen", "[shell]") {
    const Scratch folder;
    const Project before = write_level(folder);
    Window window(folder, {"level.plonk"});
    window.command("map.resize").fill("Width", "25").fill("Height", "10").click("Bottom right").click("Resize");
    const CellGrid cells = layer_of(window.project(), {1, 1}).cells;
    CHECK(cells.size() == Size{25, 10});
    CHECK(cells.cropped({5, 0, 20, 10}) == layer_of(before, {1, 1}).cells.cropped({0, 6, 20, 10}));

    window.send({"key", "--delay", "0", "--repeat", "19", "ctrl+shift+l"});
    CHECK(window.project().map(1).layers.size() == 20);
    window.send({"key", "--delay", "0", "--repeat", "20", "ctrl+z"});
    CHECK(window.project() == before);
    CHECK(window.note("saved") == "saved");
}

TEST_CASE("unsaved work is not lost without a question, and a saved file is remembered", "[shell]") {
    const Scratch folder;
    write_level(folder);
    Window window(folder, {"level.plonk"});
    window.fill("Name", "cave").keys("Return ctrl+q");
    CHECK(window.note("dialog") == "Save the changes?");
    window.keys("Escape ctrl+w").click("Save");
    CHECK(window.note("document").empty());
    CHECK(saved_level(folder).map(1).name == "cave");

    window.reopen({});
    window.click("level.plonk");
    CHECK(window.project().map(1).name == "cave");
    std::filesystem::create_directory(folder / "deeper");
    window.keys("ctrl+shift+s").choose_file("deeper/copy");
    CHECK(saved_level(folder, "deeper/copy.plonk").map(1).name == "cave");
    window.keys("ctrl+o");
    CHECK(window.has("copy.plonk"));
    window.keys("Escape").send({"key", "ctrl+q"});
    CHECK(window.process().wait() == 0);
}

TEST_CASE("a file that another program has changed is not overwritten unasked", "[shell]") {
    const Scratch folder;
    write_level(folder);
    Window window(folder, {"level.plonk"});
    const Project theirs = write_level(folder, {.map_size = {5, 5}});
    window.command("layer.add").keys("ctrl+s");
    CHECK(window.note("dialog") == "The file has changed on disk");
    CHECK(saved_level(folder) == theirs);
    window.click("Overwrite");
    CHECK(saved_level(folder).map(1).layers.size() == 2);
}

TEST_CASE("a damaged file gets a message that names the cause", "[shell]") {
    const Scratch folder;
    write_level(folder);
    folder.write("cut.plonk", folder.read_text("level.plonk").substr(0, 2000));
    Window window(folder, {"cut.plonk"});
    CHECK_CONTAINS(window.note("message"), "cut short");
    CHECK(window.keys("Return").note("dialog").empty());
}

TEST_CASE("the view zooms about the pointer, pans, goes to a cell and fits the map", "[shell]") {
    const Scratch folder;
    write_level(folder, {.map_size = {200, 200}});
    Window window(folder, {"level.plonk"});
    const Point aim = window.cell({20, 9});
    window.wheel(aim, 2);
    CHECK(window.note("zoom") == "300%");
    CHECK_CONTAINS(window.note("pointer"), "x 20  y 9 ");
    const Point before = window.cell({20, 9});
    window.drag(aim, aim + Point{-60, 30}, Mouse::middle);
    window.hold("space").drag(aim, aim + Point{-10, 5}).let_go("space");
    CHECK(window.cell({20, 9}) - before == Point{-70, 35});
    CHECK(window.note("saved") == "saved");

    window.command("view.go-to").fill("X", "150").fill("Y", "120").keys("Return").move(window.middle("canvas"));
    CHECK_CONTAINS(window.note("pointer"), "x 150  y 120 ");
    window.click("minimap");
    CHECK(window.place("canvas").contains(window.cell({100, 100})));
    window.keys("ctrl+1");
    CHECK(window.place("canvas").contains(window.cell({0, 0})));
    CHECK(window.place("canvas").contains(window.cell({199, 199})));
}

TEST_CASE("layers and maps are added, ordered, hidden, merged and deleted", "[shell]") {
    const Scratch folder;
    write_level(folder, {.layers = 2, .gaps = true});
    Window window(folder, {"level.plonk"});
    window.show_panel("Layers")
        .click("layer.add")
        .fill("Name", "front")
        .keys("Return")
        .click("layer.raise")
        .click("Hide front");
    window.fill("Parallax across", "50").keys("Return").click("Lock ground");
    const Map map = window.project().map(1);
    REQUIRE(map.layers.size() == 3);
    CHECK((map.layers[2].name == "front" && !map.layers[2].visible && map.layers[2].parallax_x == 0.5));
    window.click("layer.delete").click("layer.merge");
    CHECK_CONTAINS(window.note("message"), "locked");
    window.keys("Return").click("Unlock ground").click("layer.merge");
    CHECK(window.project().map(1).layers.size() == 1);

    window.click("map.new").fill("Name", "cave").fill("Width", "9").keys("Return").command("map.earlier");
    CHECK(window.project().maps[0].size == Size{9, 16});
    window.click("tab:main").command("map.delete");
    CHECK(window.project().maps.size() == 1);
}

TEST_CASE("the command palette runs commands, and a key that is rebound stays so", "[shell]") {
    const Scratch folder;
    write_level(folder);
    Window window(folder, {"level.plonk"});
    window.keys("ctrl+shift+p").type("dupl map").keys("Return");
    CHECK(window.project().maps.size() == 2);
    window.keys("F1").fill("Search", "duplicate map").click("Duplicate map").keys("F9").click("Close");
    window.keys("ctrl+z").reopen({"level.plonk"});
    CHECK(window.keys("F9").project().maps.size() == 2);
}

} // namespace plonk::test
