#include "edit/depth.hpp"
#include "support/test.hpp"

namespace plonk::test {

TEST_CASE("more planes bring more colours, and a machine that can show them", "[workshop]") {
    Project project = blank_project({2, 2}, {2, 2}, 2);
    set_depth(project, 1, 5);
    CHECK(project.palette(1).colours.size() == 32);
    CHECK(project.target == Target::ocs);
    set_depth(project, 1, 7);
    CHECK(project.palette(1).colours.size() == 128);
    CHECK(project.target == Target::aga);
}

TEST_CASE("half-brite colours keep their look when the depth outgrows EHB", "[workshop]") {
    Project project = blank_project({2, 2}, {2, 2}, 5);
    project.target = Target::ehb;
    project.edit_palette(1).colours[1] = from_rgb4(0xF84);
    set_depth(project, 1, 6);
    set_depth(project, 1, 7);
    CHECK(to_text(shown_colours(project.palette(1), project.target)[33]) == "774422");
}

TEST_CASE("fewer planes are refused while a colour does not fit", "[workshop]") {
    Project project = blank_project({2, 2}, {2, 2}, 4);
    project.edit_tileset(1).tiles.edit(0).pixels = {0, 1, 7, 2};
    CHECK_REFUSED(set_depth(project, 1, 2), "tile 0 uses colour 7, which does not fit 2 planes");
    set_depth(project, 1, 3);
    CHECK(project.tileset(1).depth == 3);
}

} // namespace plonk::test
