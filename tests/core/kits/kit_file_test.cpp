#include "formats/kit_file.hpp"
#include "formats/project/project_file.hpp"
#include "model/validate.hpp"
#include "rules/kit_lookup.hpp"
#include "rules/problems.hpp"
#include "rules/tile_list.hpp"
#include "support/kits.hpp"
#include "support/places.hpp"
#include "support/random_project.hpp"
#include "support/test.hpp"

using namespace plonk;
using namespace plonk::test;

TEST_CASE("every built-in kit starts a project that saves and opens unchanged", "[kits]") {
    CHECK(built_in_kit_names().front() == "amiga");
    for (const std::string& name : built_in_kit_names()) {
        INFO(name);
        const Project project = new_project(open_kit(name));
        CHECK(project.kit->name == name);
        validate(project);
        Warnings warnings;
        CHECK(read_project(write_project(project, "a.plonk"), "a.plonk", warnings) == project);
        CHECK(!std::ranges::contains(kit_problems(project), Severity::error, &Problem::severity));
    }
}

TEST_CASE("a new map has the kit's background, border and size", "[kits]") {
    Project project = project_of_kit(
        R"({"plonk-kit": 1, "name": "k", "map_size": "4x3", "tiles": {"count": 3}, "background": 2, "border": 1})");
    CHECK(first_cells(project).read({0, 1, 4, 1}) == std::vector{Cell::of(1), Cell::of(2), Cell::of(2), Cell::of(1)});
    CHECK(first_cells(project).at({2, 2}) == Cell::of(1));
    CHECK_REFUSED(new_project(open_kit("bolo"), Size{40, 40}), "always 256x256");
}

TEST_CASE("faults in a kit file are named", "[kits]") {
    const auto fault = [](const std::string& members) {
        return error_of([&] { project_of_kit(R"({"plonk-kit": 1, "name": "k", )" + members + "}"); });
    };
    CHECK_CONTAINS(fault(R"("objects": [])"), "kit.json: \"objects\" means nothing here");
    CHECK_CONTAINS(fault(R"("object_types": [{"name": "a"}, {"name": "a"}])"), "more than one object type");
    CHECK_CONTAINS(fault(R"("object_types": [{"name": "a", "rules": [{"stands_on": "ice"}]}])"), "neither a class");
    CHECK_CONTAINS(
        fault(R"("cell_flags": [{"name": "a", "bit": 0, "choices": ["x", "y", "z"]}, {"name": "b", "bit": 1}])"),
        "shares a bit");
    CHECK_CONTAINS(fault(R"("remaps": [{"name": "r", "from": "1-3", "to": "4"}])"), "as long");
    CHECK_CONTAINS(fault(R"("classes": [{"name": "c", "tiles": "1 two"}])"),
                   "classes[0].tiles: expected a tile number");
    CHECK_CONTAINS(fault(R"("tiles": {"sheet": "lost.png"})"), "lost.png");
    CHECK_REFUSED(project_of_kit(R"({"name": "k"})"), "not a Plonk kit");
    CHECK_REFUSED(open_kit("chess"), "choose amiga");
}

TEST_CASE("tile lists are typed with ranges", "[kits]") {
    CHECK(parse_tile_list("0, 2-4 $10 Empty") == std::vector{0, 2, 3, 4, 16, -1});
    CHECK(tile_list_text(std::vector{-1, 0, 1, 2, 7, 5}) == "empty 0-2 7 5");
}

TEST_CASE("a kit given to a project leaves its tiles and maps as they are", "[kits]") {
    Random random(2);
    const Project before = random_project(random);
    Project project = before;
    apply_kit(project, open_kit("bolo"));
    validate(project);
    CHECK(project.maps == before.maps);
    CHECK(kit_tileset(project).tiles[5].pixels == before.tilesets[0].tiles[5].pixels);
    CHECK(kit_tileset(project).tiles[16].name == "deep sea");
    CHECK(kit_art(project).tiles.size() == 367);
    apply_kit(project, open_kit("amiga"));
    CHECK(project.tilesets.size() == 1);
}

TEST_CASE("a project's kit saves as a kit file that starts the same project", "[kits]") {
    for (const Project& project : {bolo_project(), project_of_kit(platform_kit)}) {
        const Scratch folder;
        write_files(encode_kit(project, folder / "mine.json"), Durability::remakeable);
        const Project again = new_project(open_kit(to_text(folder / "mine.json")));
        CHECK(again.kit == project.kit);
        CHECK(again.maps == project.maps);
        CHECK(kit_tileset(again).tiles == kit_tileset(project).tiles);
        CHECK(kit_art(again).tiles == kit_art(project).tiles);
    }
}
