#include "edit/kit_edits.hpp"
#include "rules/cell_flags.hpp"
#include "rules/kit_faults.hpp"
#include "rules/problems.hpp"
#include "support/kits.hpp"
#include "support/test.hpp"

using namespace plonk;
using namespace plonk::test;

TEST_CASE("a project follows the renaming of its kit's parts", "[kits]") {
    Project project = project_of_kit(platform_kit);
    first_cells(project).set({1, 2}, Cell::of(1));
    put_object(project, "beetle", {1, 1}, {{"speed", 5}});
    rename_object_type(project, "beetle", "crab");
    rename_object_field(project, "crab", "speed", "pace");
    rename_tile_property(project, "solid", "firm");
    rename_map_property(project, "time", "seconds");
    validate_kit(*project.kit);
    CHECK(kit_problems(project).empty());
    CHECK(project.maps[0].objects[0].type == "crab");
    CHECK(project.maps[0].objects[0].fields == Record{{"pace", 5}, {"facing", 0}, {"drops", "coin"}});
    CHECK(project.tilesets[0].tiles[1].properties == Record{{"firm", true}});
    CHECK(project.maps[0].properties == Record{{"seconds", 300}});
    CHECK_REFUSED(rename_object_type(project, "crab", "door"), "\"door\" is taken");
}

TEST_CASE("a kit stays whole when a class is renamed or a type removed", "[kits]") {
    Project project = bolo_project();
    rename_class(project, "deep sea", "ocean");
    remove_object_type(project, "base");
    validate_kit(*project.kit);
    CHECK(project.kit->object_types[1].rules[0].stands_on == "ocean");
    CHECK(project.kit->object_types[0].rules[0].apart_from == std::vector<std::string>{"pillbox"});
}

TEST_CASE("cells keep their flags when a flag's choices change", "[kits]") {
    Project project = project_of_kit(platform_kit);
    define_cell_flag(project, "secret", {});
    CHECK(cell_flag_named(*project.kit, "secret").first_bit == 3);
    first_cells(project).set({0, 0}, Cell::of(0, 0, 0b1'10'1));
    define_cell_flag(project, "wind", {"none", "up", "down", "left", "right"});
    CHECK(first_cells(project).at({0, 0}).flags() == 0b100'1'00'1);
    define_cell_flag(project, "wind", {"none", "up", "down", "left", "east"});
    remove_cell_flag(project, "blocked");
    CHECK(first_cells(project).at({0, 0}).flags() == 0b100'1'00'0);
    CHECK_REFUSED(define_cell_flag(project, "many", std::vector<std::string>(200, "x")), "no room");
}
