#include "editor/window.hpp"
#include "formats/formats.hpp"
#include "formats/project/project_file.hpp"
#include "rules/objects.hpp"
#include "support/kits.hpp"
#include "support/test.hpp"

using namespace plonk;
using namespace plonk::test;

namespace {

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
