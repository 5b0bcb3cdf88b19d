#include "formats/formats.hpp"
#include "formats/project/project_file.hpp"
#include "picture/picture_file.hpp"
#include "support/places.hpp"
#include "support/random_project.hpp"
#include "support/test.hpp"

namespace plonk::test {
namespace {

const std::string two_by_three = "1,2\n0,0,0\n16,0,1\n32,0,0\n0,16,1\n16,16,0\n32,16,0\n";

Project from_rpgmap(std::string_view content, const Record& values = {}) {
    Warnings warnings;
    const Input input = read_input(as_bytes(content), "a.txt", Options(input_options(), values), warnings);
    REQUIRE(input.format->name == "rpgmap");
    return input.project;
}

std::string to_rpgmap(const Project& project) {
    Warnings losses;
    const Options options(output_options(), {});
    return std::string(as_text(encode_project(project, format_named("rpgmap"), "a.txt", options, losses)[0].bytes));
}

/// Row by row; a star marks a blocked square.
std::string rpg_cells(const Project& project) {
    std::string shown;
    const CellGrid& cells = project.maps[0].layers[0].cells;
    for (int index = 1; const Cell cell : cells.read(cells.bounds())) {
        shown +=
            text("{}{}{}", cell.tile(), cell.flags() != 0 ? "*" : "", index++ % cells.size().width == 0 ? "/" : " ");
    }
    return shown;
}

TEST_CASE("an rpgmap runs column by column, and its header gives the highest indices", "[dungeon]") {
    const Project project = from_rpgmap(two_by_three);
    CHECK(rpg_cells(project) == "0 3*/1* 4/2 5/");
    CHECK((project.kit->name == "rpg" && project.tilesets[0].tiles[0] != project.tilesets[0].tiles[1]));
    CHECK(to_rpgmap(project) == two_by_three);
    CHECK(rpg_cells(from_rpgmap(two_by_three, {{"tile", "8x16"}})) == "0 5*/2* 7/4 9/");
}

TEST_CASE("an rpgmap reads the same however it was typed", "[dungeon]") {
    for (const char* typed :
         {"\357\273\2770,1\r\n0,0,0\r\n16,0,1", "// a map\r\r 0 , 1 // size\r\t0,  0,0  \r\r16,0,1//wall\r\r",
          "\"0,1\"\n\"0,0,0\"\n\"16,0,1\"\n", "0;1;\n0;0;FALSE\n;;\n16;0;True\n", "# x\n0\t1\n0\t0\t0\n16\t0\t1\n"}) {
        CHECK(rpg_cells(from_rpgmap(typed)) == "0/1*/");
    }
}

TEST_CASE("an rpgmap's comments stay with their squares", "[dungeon]") {
    const std::string typed = "// Town\r\n0, 1 //size\r\n\r\n 0,0,0 //gate\r\n16,0,1\r\n// done";
    Warnings warnings;
    Project project = read_project(write_project(from_rpgmap(typed), "a.plonk"), "a.plonk", warnings);
    CHECK(to_rpgmap(project) == typed);
    project.maps.edit(0).layers[0].cells.set({0, 0}, Cell::of(1, 0, 1));
    CHECK(to_rpgmap(project) == "// Town\r\n0, 1 //size\r\n\r\n16,0,1 //gate\r\n16,0,1\r\n// done");
}

TEST_CASE("an rpgmap's faults name their line", "[dungeon]") {
    CHECK_REFUSED(from_rpgmap("0,1\n0,0,0\n\n0,x,0\n"), "line 4: \"x\" is not a whole number");
    CHECK_REFUSED(from_rpgmap("0,1\n0,0,0\n-16,0,0\n"), "line 3: \"-16\"");
    CHECK_REFUSED(from_rpgmap("0,1\n0,0,0\n0,0\n"), "line 3: the line has 2 numbers");
    CHECK_REFUSED(from_rpgmap("O,1\n0,0,0\n0,0,0\n"), "line 1: \"O\"");
    CHECK_REFUSED(from_rpgmap("0,0\n0,0,2\n"), "line 2: blocked is 2");
    CHECK_REFUSED(from_rpgmap("0,0\n0,0,0\n0,0,0\n"), "line 3: this is a square too many");
    CHECK_REFUSED(from_rpgmap("1,2\n0,0,0\n0,0,0\n"), "so write 0,1");
    CHECK_REFUSED(from_rpgmap("8192,1\n0,0,0\n"), "line 1");
    CHECK_REFUSED(from_rpgmap("8191,8191\n0,0,0\n"), "ends after 1 square");
    CHECK_REFUSED(from_rpgmap(two_by_three, {{"tile", "32x32"}}), "line 3: 16,0 is not the corner of a tile of 32x32");
    CHECK_REFUSED(from_rpgmap("0,0\n16000000,16000000,0\n", {{"tile", "16x16"}}), "65535");
}

TEST_CASE("with a sheet, tiles are numbered by their place in it", "[dungeon]") {
    const Scratch folder;
    Picture sheet{.size = {64, 32}, .indices = Bytes(64 * 32), .depth = 2, .palette = default_palette(2)};
    sheet.indices[sheet.size.index({16, 16})] = 3;
    const std::string path = to_text(folder.write("sheet.png", encode_picture(sheet, "sheet.png")));
    const Project project = from_rpgmap(two_by_three, {{"sheet", path}, {"tile", "16x16"}});
    CHECK(rpg_cells(project) == "0 4*/1* 5/2 6/");
    CHECK(project.tilesets[0].tiles[5].pixels[0] == 3);
    CHECK(to_rpgmap(project) == two_by_three);
    const std::string spaced = "0,0\n19,1,1\n";
    CHECK(to_rpgmap(from_rpgmap(spaced, {{"sheet", path}, {"margin", 1}, {"spacing", 2}})) == spaced);
    CHECK_REFUSED(from_rpgmap("0,0\n0,32,0\n", {{"sheet", path}}), "line 2: 0,32 lies outside the sheet");
}

TEST_CASE("random maps keep their cells as rpgmaps", "[dungeon]") {
    Random random(5);
    for (int round = 0; round < 5; ++round) {
        const int width = random.between(20, 70);
        const Project project =
            random_project(random, {.map_size = {width, 90 - width}, .tile_size = {8, 4}, .tiles = 45});
        CHECK(from_rpgmap(to_rpgmap(project), {{"tile", "8x4"}}).maps[0].layers[0].cells ==
              project.maps[0].layers[0].cells);
    }
}

TEST_CASE("the RPG examples give a 3x3 map and save back as they were", "[dungeon]") {
    if (const auto folder = corpus("rpgmap")) {
        for (const char* name : {"example.txt", "example-commented.txt"}) {
            const std::string typed(as_text(read_file(*folder / name)));
            CHECK(rpg_cells(from_rpgmap(typed)) == "0 1 2/2* 0* 2*/1 0 3/");
            CHECK(to_rpgmap(from_rpgmap(typed)) == typed);
        }
    }
}

} // namespace
} // namespace plonk::test
