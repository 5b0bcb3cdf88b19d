#include "base/text.hpp"
#include "formats/formats.hpp"
#include "support/cell_art.hpp"
#include "support/test.hpp"
#include "support/tiled_files.hpp"

namespace plonk::test {
namespace {

Project csv_project(std::string_view content, const Record& options = {}) {
    Warnings warnings;
    return read_input(as_bytes(content), "a.csv", {input_options(), options}, warnings).project;
}

std::vector<OutputFile> csv_output(const Project& project, const Record& options = {}) {
    Warnings losses;
    return encode_project(project, format_named("csv"), "a.csv", {output_options(), options}, losses);
}

} // namespace

TEST_CASE("CSV is read and written as Tiled does it, with -1 for empty and flips in the top bits", "[tiled]") {
    const std::string content = "0,-1,300\n-2147483646,1073741826,536870914\n";
    const Project project = csv_project(content);
    CHECK(project.maps[0].layers[0].cells.read({0, 0, 3, 2}) == std::vector{Cell::of(0), Cell{}, Cell::of(300),
                                                                            Cell::of(2, flip_x), Cell::of(2, flip_y),
                                                                            Cell::of(2, flip_diagonal)});
    CHECK(as_text(csv_output(project)[0].bytes) == content);
}

TEST_CASE("CSV is read as spreadsheets save it", "[tiled]") {
    const std::string content = GENERATE("\xEF\xBB\xBF"
                                         "1,2,3,4\r\n5,-1,7,8",
                                         "sep=;\n1;2;3,0;4\n5;-1;7;8\n", "1\t2\t3\t4\r5\t\t7\t8\r",
                                         "\"1\",\"2\",\"3\",\"4\"\n\"5\",\"\",\"7\",\"8\"\n",
                                         "1, 2, 3.00, 4,\n\n5, -1, 7, 8,\n,,,,\n", ",,,,\n,1,2,3,4\n,5,-1,7,8\n");
    CAPTURE(content);
    CHECK(art_of(csv_project(content)) == Art{"1234", "5.78"});
}

TEST_CASE("a CSV that leaves empty cells blank keeps its blank rows and columns", "[tiled]") {
    CHECK(art_of(csv_project(",,,\n,1,,\n,2,3,\n,,,\n")) == Art{"....", ".1..", ".23.", "...."});
}

TEST_CASE("a CSV that is not a grid of tiles is refused by line", "[tiled]") {
    CHECK_REFUSED(csv_project("My level\n1,2\n"), "line 1: field 1 is \"My level\"");
    CHECK_REFUSED(csv_project("1,2,3,4\n5,6,7\n"), "line 2: it has 3 cells, but the longest row has 4");
    CHECK_REFUSED(csv_project("1,70000\n"), "field 2 is 70000");
    CHECK_REFUSED(csv_project("1,-2\n"), "field 2 is -2");
    CHECK_REFUSED(csv_project("1;1.000\n"), "field 2 is \"1.000\"");
    CHECK_REFUSED(csv_project(",,\n"), "no tile numbers");
}

TEST_CASE("a CSV layer takes its tiles from a sheet", "[tiled]") {
    const Scratch folder;
    write_picture(folder, "art.png", counting_sheet({4, 2}));
    const Project project = csv_project("6,1\n", {{"sheet", to_text(folder / "art.png")}, {"tile", "2x2"}});
    CHECK(art_of(project) == Art{"61"});
    CHECK(project.tilesets[0].tiles[6].pixels == Bytes(4, 6));
}

TEST_CASE("a joined layer goes to CSV in its tiles' own numbers, or as global ids", "[tiled]") {
    const Scratch folder;
    write_picture(folder, "art.png", counting_sheet({4, 2}));
    write_picture(folder, "few.png", counting_sheet({2, 1}));
    Warnings warnings;
    const Project project = open_tmx(folder,
                                     tmx_map({3, 1}, tmx_tileset(1, "few") + tmx_tileset(11, "art") +
                                                         tmx_layer("low", "14,2,0") + tmx_layer("a/b", "0,0,11")),
                                     warnings);
    CHECK(as_text(csv_output(project)[0].bytes) == "3,1,-1\n");
    CHECK(as_text(csv_output(project, {{"global-ids", true}})[0].bytes) == "14,2,-1\n");
    CHECK(as_text(csv_output(project, {{"tileset", "few"}})[0].bytes) == "-1,1,-1\n");
    const std::vector<OutputFile> all = csv_output(project, {{"all-layers", true}});
    REQUIRE(all.size() == 2);
    CHECK(all[1].path == "a_a_b.csv");
    CHECK(as_text(all[1].bytes) == "-1,-1,0\n");
}

} // namespace plonk::test
