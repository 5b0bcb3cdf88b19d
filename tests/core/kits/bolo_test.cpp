#include "base/random.hpp"
#include "base/text.hpp"
#include "formats/formats.hpp"
#include "rules/objects.hpp"
#include "rules/problems.hpp"
#include "support/kits.hpp"
#include "support/programs.hpp"
#include "support/test.hpp"

using namespace plonk;
using namespace plonk::test;

namespace {

Project read_bolo(ByteView bytes, const std::string& format = "bolo", Warnings* kept = nullptr) {
    Warnings warnings;
    return read_input(bytes, "x", Options(input_options(), {{"from", format}}), kept ? *kept : warnings).project;
}

Bytes write_bolo(const Project& project, const std::string& format = "bolo") {
    Warnings losses;
    return encode_project(project, format_named(format), "x", {}, losses).front().bytes;
}

Bytes bolo_file(std::string_view hex) {
    Bytes bytes = to_bytes("BMAPBOLO");
    put_bytes(bytes, from_hex(hex));
    return bytes;
}

std::string terrain_hash(Project project) {
    Bytes grid;
    for (const Cell cell : first_cells(project).read({0, 0, 256, 256})) {
        put_u8(grid, cell.tile() == 16 ? 255 : cell.tile());
    }
    return sha256(grid);
}

std::vector<int> terrain_row(Project project, Point start, int count) {
    std::vector<int> tiles;
    for (const Cell cell : first_cells(project).read(Rect::at(start, {count, 1}))) {
        tiles.push_back(cell.tile());
    }
    return tiles;
}

} // namespace

TEST_CASE("Bolo runs are grouped as the game groups them", "[kits][bolo]") {
    const std::vector<std::pair<std::vector<int>, std::string>> examples{
        {{7}, "051E1415 07"},
        {{7, 7}, "051E1416 87"},
        {std::vector(10, 7), "061E141E F707"},
        {std::vector(11, 7), "061E141F F787"},
        {{1, 4, 5, 5, 5, 7}, "081E141A 11495070"},
        {{1, 2, 3, 4, 5, 6, 7, 8, 9}, "0A1E141D 712345678090"}};
    for (const auto& [tiles, run] : examples) {
        Project project = bolo_project();
        for (int x = 0; x < std::ssize(tiles); ++x) {
            first_cells(project).set({20 + x, 30}, Cell::of(tiles[x]));
        }
        const Bytes expected = bolo_file("01 000000" + run + "04FFFFFF");
        CHECK(words(write_bolo(project)) == words(expected));
        CHECK(terrain_row(read_bolo(expected), {20, 30}, static_cast<int>(tiles.size())) == tiles);
    }
}

TEST_CASE("any Bolo terrain reads back as it was written", "[kits][bolo]") {
    Random random(5);
    Project project = bolo_project();
    for (int y = 0; y < 256; ++y) {
        for (int x = 0, tile = 0; x < 255; ++x) {
            tile = random.percent(y % 4 * 25) ? tile : random.below(y % 2 == 0 ? 16 : 17);
            first_cells(project).set({x, y}, Cell::of(tile));
        }
    }
    CHECK(read_bolo(write_bolo(project)) == project);
}

TEST_CASE("odd values in a Bolo map are kept and reported", "[kits][bolo]") {
    const Bytes file = bolo_file("01 010101 6464 1010FF 6564 00FF5A5A 0505 03 05 0A 05 06 07 04FFFFFF");
    Warnings warnings;
    const Project project = read_bolo(file, "bolo", &warnings);
    CHECK(project.maps[0].objects[0].fields == Record{{"owner", 16}, {"armour", 16}, {"interval", 255}});
    CHECK(project.maps[0].objects[0].position == Point{1600, 1600});
    CHECK(write_bolo(project) == file);
    CHECK_CONTAINS(warnings.at(0), "5 places");
    std::string report;
    for (const Problem& problem : kit_problems(project)) {
        report += place_of(project, problem) + " " + problem.message + "\n";
    }
    CHECK_CONTAINS(report, "main 5,10 layer \"terrain\" has terrain on 1 square outside");
    CHECK_CONTAINS(report, "main 100,100 pillbox 1: owner is 16");
    CHECK_CONTAINS(report, "pillbox 1: armour is 16");
    CHECK_CONTAINS(report, "base 1: armour is 255");
    CHECK_CONTAINS(report, "main 5,5 start 1: it is outside 10,10 to 245,245");
}

TEST_CASE("Bolo files may end in the ways that real ones do", "[kits][bolo]") {
    const Project plain = read_bolo(bolo_file("01 000000 051E1415 07 04FFFFFF"));
    for (const std::string ending : {"04999999", "04FFFFFF 04FFFFFF", "04FFFFFF 53796D6D"}) {
        Warnings warnings;
        CHECK(read_bolo(bolo_file("01 000000 051E1415 07" + ending), "bolo", &warnings) == plain);
        CHECK(warnings.size() == (ending.ends_with("6D") ? 1 : 0));
    }
    Bytes wrapped(128);
    wrapped[86] = 21;
    put_bytes(wrapped, write_bolo(plain));
    wrapped.resize(256);
    CHECK(read_bolo(wrapped) == plain);
}

TEST_CASE("a damaged Bolo file is refused with the place", "[kits][bolo]") {
    const Bytes whole = bolo_file("01 010000 6464FF0F32 081E141A 11495070 04FFFFFF");
    for (std::size_t length = 8; length < whole.size(); ++length) {
        CHECK_REFUSED(read_bolo(ByteView(whole).first(length)), "cut short");
    }
    CHECK_REFUSED(read_bolo(bolo_file("02 000000 04FFFFFF")), "version 2");
    CHECK_REFUSED(read_bolo(bolo_file("01 000000 051E1420 07 04FFFFFF")), "byte 12");
    CHECK_REFUSED(read_bolo(bolo_file("01 000000 051E1415 F7 04FFFFFF")), "damaged");
    CHECK_REFUSED(read_bolo(bolo_file("01 000000 001E1415 04FFFFFF")), "damaged");
}

TEST_CASE("what a Bolo file cannot hold is an error", "[kits][bolo]") {
    Project project = bolo_project();
    SECTION("a field past a byte") {
        put_object(project, "pillbox", {30, 30}, {{"interval", 256}});
        CHECK_REFUSED(write_bolo(project), "interval is \"256\"");
    }
    SECTION("a seventeenth base") {
        for (int x = 0; x < 17; ++x) {
            put_object(project, "base", {30 + x, 30});
        }
        CHECK_REFUSED(write_bolo(project), "holds 16");
    }
    SECTION("terrain in the last column") {
        first_cells(project).set({255, 9}, Cell::of(7));
        CHECK_REFUSED(write_bolo(project), "square 255,9");
    }
}

TEST_CASE("Bolo text is read by the rules of its characters", "[kits][bolo]") {
    const Project project = read_bolo(as_bytes(";:s +#cr%ObXxt?\xC3\xA9\r\n@1234*7890S\r\n"), "bolo-text");
    CHECK(terrain_row(project, {120, 127}, 16) == std::vector{16, 1, 2, 7, 4, 5, 3, 6, 8, 0, 9, 15, 15, 7, 7, 7});
    std::string objects;
    for (const Object& object : project.maps[0].objects) {
        objects += text("{} {} {}; ", object.type, object.position.x / 16, object.fields["owner"].display());
    }
    CHECK(objects == "pillbox 125 255; pillbox 126 0; pillbox 127 1; pillbox 128 2; pillbox 129 3; "
                     "base 120 255; base 121 0; base 122 1; base 123 2; base 124 3; start 130 ; ");
    CHECK(terrain_row(project, {130, 128}, 1) == std::vector{16});
    Warnings warnings;
    read_bolo(as_bytes(";: \n;: \n"), "bolo-text", &warnings);
    CHECK_CONTAINS(warnings.at(0), "read as grass");
    CHECK_REFUSED(read_bolo(as_bytes(";;\n;\t;"), "bolo-text"), "line 2: a tab");
    CHECK_REFUSED(read_bolo(as_bytes(std::string(257, ';')), "bolo-text"), "line 1");
}

TEST_CASE("a tank in a boat is in deep sea with more than three deep squares around it", "[kits][bolo]") {
    CHECK(terrain_row(read_bolo(as_bytes(";;;\n:T:\n:::"), "bolo-text"), {127, 127}, 1) == std::vector{1});
    CHECK(terrain_row(read_bolo(as_bytes(";;;\n;T:\n:::"), "bolo-text"), {127, 127}, 1) == std::vector{16});
}

TEST_CASE("Bolo text keeps a map's place, hides its mines and ends no line in a space", "[kits][bolo]") {
    Project project = bolo_project();
    first_cells(project).fill({127, 127, 3, 2}, Cell::of(7));
    first_cells(project).set({127, 128}, Cell::of(12));
    put_object(project, "pillbox", {128, 127}, {{"owner", 9}});
    put_object(project, "base", {128, 128}, {{"owner", 16}});
    const Bytes written = write_bolo(project, "bolo-text");
    CHECK(as_text(written) == ";; 0 ;\n;;x@ ;\n");
    CHECK(input_format(as_bytes(";;:::;;\n;:## :;\n"), "x", {})->name == "bolo-text");
    CHECK(terrain_row(read_bolo(written, "bolo-text"), {126, 128}, 5) == std::vector{16, 15, 7, 7, 16});
}

TEST_CASE("the Bolo corpus opens and saves back as its manifest says", "[kits][bolo]") {
    const std::optional<Path> folder = corpus("bolo");
    for (ManifestRow row : folder ? read_manifest(*folder) : std::vector<ManifestRow>()) {
        INFO(row["file"]);
        const Bytes original = read_file(*folder / row["file"]);
        const Project project = read_bolo(original);
        CHECK(terrain_hash(project) == row["terrain_sha256"]);
        CHECK(count_objects(project.maps[0], "pillbox") == std::stoi(row["pillboxes"]));
        CHECK(count_objects(project.maps[0], "base") == std::stoi(row["bases"]));
        CHECK(count_objects(project.maps[0], "start") == std::stoi(row["starts"]));
        const Bytes saved = write_bolo(project);
        CHECK((saved == original) == (row["reencodes_identically"] == "yes"));
        CHECK(read_bolo(saved) == project);
        CHECK(write_bolo(read_bolo(write_bolo(project, "plonk"), "plonk")) == saved);
    }
}

TEST_CASE("saving as a Bolo file says what it leaves out, and nothing when it holds all", "[kits][bolo]") {
    Project project = bolo_project();
    put_object(project, "base", {30, 30});
    const auto losses_of = [&] {
        Warnings losses;
        encode_project(project, format_named("bolo"), "x", {}, losses);
        return join(losses, "; ");
    };
    CHECK(losses_of() == "");
    project.maps.edit(0).objects.edit(0).name = "home";
    add_with_id(project.maps.edit(0).objects, Object{.type = "flag"});
    project.tilesets.edit(0).tiles.edit(7).overview = Rgb{1, 2, 3};
    for (const char* lost : {"1 object", "names", "colours"}) {
        CHECK_CONTAINS(losses_of(), lost);
    }
}
