#include "editor/window.hpp"
#include "formats/formats.hpp"
#include "formats/project/project_file.hpp"
#include "rules/objects.hpp"
#include "support/kits.hpp"
#include "support/test.hpp"

using namespace plonk;
using namespace plonk::test;

namespace {

Project opened(const Path& path) {
    Warnings warnings;
    return open_input(path, {}, warnings).project;
}

/// A field of grass in the middle of the sea, with a crater and a boat.
Project bolo_field() {
    Project project = bolo_project();
    first_cells(project).fill({120, 120, 16, 16}, Cell::of(7));
    first_cells(project).set({121, 121}, Cell::of(3));
    first_cells(project).set({119, 121}, Cell::of(9));
    return project;
}

std::string objects_text(const Project& project) {
    std::string listed;
    for (const Object& object : project.maps[0].objects) {
        const Point square = square_of(object, {16, 16});
        listed += text("{} {},{}; ", object.type, square.x, square.y);
    }
    return listed;
}

int tile_at(Project project, Point at) {
    return first_cells(project).at(at).tile();
}

} // namespace

TEST_CASE("objects are placed, pointed, moved, edited and removed with the mouse", "[kits]") {
    const Scratch folder;
    folder.write("field.plonk", write_project(bolo_field(), "field.plonk"));
    Window window(folder, {"field.plonk"});
    window.keys("p").click_cell({124, 124}).click_cell({130, 124});
    window.keys("s").drag_cells({128, 142}, {128, 138});
    CHECK(window.project().maps[0].objects[2].fields["direction"] == Value(4));
    CHECK(window.note("count:pillbox") == "2/16");

    window.click_cell({128, 130});
    CHECK_CONTAINS(window.note("notices"), "starts must be in deep sea");
    window.drag_cells({130, 124}, {124, 124});
    CHECK_CONTAINS(window.note("notices"), "cannot share a square");
    window.drag_cells({124, 124}, {122, 132});
    CHECK(objects_text(window.project()) == "pillbox 122,132; pillbox 130,124; start 128,142; ");

    window.double_click(window.cell({130, 124})).choose("Owner", "player 2").fill("Armour", "16");
    CHECK_CONTAINS(window.note("problem"), "from 0 to 15");
    window.fill("Armour", "3").fill("Number", "1").click("OK");
    CHECK(window.project().maps[0].objects[0].fields == Record{{"owner", 1}, {"armour", 3}, {"interval", 50}});
    window.command("objects.reset");
    CHECK(window.project().maps[0].objects[0].fields["owner"] == Value(255));

    window.click_cell({128, 142}, Mouse::right).click_cell({122, 132}).keys("Delete");
    CHECK(objects_text(window.project()) == "pillbox 130,124; ");
    window.keys("ctrl+z");
    CHECK(objects_text(window.project()) == "pillbox 130,124; pillbox 122,132; ");
    window.command("objects.remove-all").command("objects.scatter").fill("Base", "5").keys("Return");
    CHECK(window.note("count:base") == "5/16");
    CHECK(window.note("count:pillbox") == "0/16");
}

TEST_CASE("the editor asks before an object goes where the kit advises against, and lists it as a problem", "[kits]") {
    const Scratch folder;
    Project project = bolo_field();
    put_object(project, "base", {3, 128}, {{"shells", 200}});
    put_object(project, "start", {128, 100});
    folder.write("field.plonk", write_project(project, "field.plonk"));
    Window window(folder, {"field.plonk"});
    window.click("problem count").click("problem 1");
    CHECK(window.note("problems") == "2");
    CHECK(window.place("canvas").contains(window.cell({3, 128})));

    window.keys("b").click_cell({6, 120});
    CHECK_CONTAINS(window.note("message"), "outer minefield");
    window.keys("Escape");
    CHECK(window.project() == project);
    window.click_cell({6, 124}).click("Put it here");
    CHECK(window.note("problems") == "3");

    // The odd value is no bar to changing another field.
    window.double_click(window.cell({3, 128})).fill("Mines", "7").click("OK");
    CHECK(window.project().maps[0].objects[0].fields ==
          Record{{"owner", 255}, {"armour", 90}, {"shells", 200}, {"mines", 7}});
}

TEST_CASE("a Bolo map is drawn on with the kit's keys and commands, and saved as a Bolo file", "[kits]") {
    const Scratch folder;
    if (const std::optional<Path> real = corpus("bolo")) {
        folder.write("island.map", read_file(*real / "baringi.map"));
    } else {
        plonk_output(folder, {"generate", "random-map", "--kit", "bolo", "-o", "island.map"});
    }
    Project expected = opened(folder / "island.map");
    Window window(folder, {"island.map"});
    window.keys("c").drag_cells({120, 110}, {123, 110}).keys("w").click_cell({124, 110});
    window.keys("m").drag_cells({122, 110}, {124, 110});
    CHECK(tile_at(window.project(), {122, 110}) == 11);
    window.command("remap.Pave craters with road");
    window.keys("ctrl+s");
    CHECK(window.note("saved") == "saved");

    CellGrid& cells = first_cells(expected);
    cells.change_runs(cells.bounds(), [](Point, std::span<Cell> run) {
        std::ranges::replace(run, Cell::of(3), Cell::of(4));
        std::ranges::replace(run, Cell::of(11), Cell::of(12));
    });
    cells.write_row({120, 110}, std::array{Cell::of(4), Cell::of(4), Cell::of(12), Cell::of(12), Cell::of(1)});
    CHECK(folder.read_text("island.map").starts_with("BMAPBOLO"));
    CHECK(opened(folder / "island.map") == expected);

    window.keys("alt+r");
    CHECK(window.note("tool") != "tool.pencil");
    window.click("Colour of grass from far away").click("colour picker").keys("Escape");
    CHECK(window.project().tilesets[0].tiles[7].overview != expected.tilesets[0].tiles[7].overview);
}

TEST_CASE("types, flags and properties are defined in the editor, used, and exported", "[kits]") {
    const Scratch folder;
    folder.write("level.plonk", write_project(blank_project({12, 8}, {16, 16}, 4), "level.plonk"));
    Window window(folder, {"level.plonk"});
    const auto add = [&](const std::string& noun, std::string_view name) {
        window.click("Add " + noun).fill("Name", name).click("Add");
    };
    window.command("kit.edit");
    add("object type", "bat");
    window.click("tab:Fields");
    add("field", "speed");
    window.fill("Default", "3").click("tab:Cell flags");
    add("cell flag", "deadly");
    window.click("tab:Map properties");
    add("map property", "music");
    window.choose("Kind", "text").click("tab:Tile properties");
    add("tile property", "friction");
    window.click("Apply");

    window.keys("o").click_cell({2, 1}).click("deadly").click_cell({1, 0});
    window.show_panel("Properties").fill("Music", "caves").fill("Friction", "12").keys("Return");
    window.command("kit.edit").click("Rename object type").fill("Name", "moth").click("Rename").click("Apply");
    window.command("kit.save").choose_file("moths.json").keys("ctrl+s");

    const Project saved = opened(folder / "level.plonk");
    CHECK(objects_text(saved) == "moth 2,1; ");
    CHECK(saved.maps[0].properties == Record{{"music", "caves"}});
    CHECK(saved.tilesets[0].tiles[0].properties == Record{{"friction", 12}});
    CHECK(words(as_bytes(plonk_output(folder, {"export", "objects", "level.plonk", "-o", "-"}))) ==
          "0000 0020 0010 0003");
    CHECK(words(as_bytes(
              plonk_output(folder, {"export", "map", "level.plonk", "--bit", "deadly=7", "-o", "-"}).substr(0, 4))) ==
          "0080 0000");

    window.command("kit.load").choose("Kit", "amiga").click("Load");
    CHECK(window.project().kit->object_types.empty());
    window.command("kit.load").click("Load").choose_file("moths.json");
    CHECK(window.project().kit->object_types == saved.kit->object_types);
}
