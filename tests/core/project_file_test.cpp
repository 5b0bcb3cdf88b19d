#include "base/json.hpp"
#include "base/text.hpp"
#include "formats/project/project_file.hpp"
#include "support/programs.hpp"
#include "support/random_project.hpp"
#include "support/test.hpp"

namespace plonk::test {
namespace {

std::string project_text(const Project& project) {
    return std::string(as_text(write_project(project, "level.plonk")));
}

Project project_from(std::string_view characters) {
    Warnings warnings;
    return read_project(as_bytes(characters), "level.plonk", warnings);
}

std::string with_replaced(std::string characters, std::string_view old_part, std::string_view new_part) {
    REQUIRE(characters.contains(old_part));
    return characters.replace(characters.find(old_part), old_part.size(), new_part);
}

constexpr std::string_view typed_project = R"({
  "plonk": 1, "target": "ocs",
  "palettes": [{"id": 1, "name": "p", "colours": {"0": "000000", "1": "F0E090"}}],
  "tilesets": [{"id": 1, "name": "t", "tile_width": 2, "tile_height": 2, "depth": 1, "palette": 1, "columns": 2,
                "tiles": {"0": {"pixels": "00 00"}, "1": {"pixels": "01 11", "mask": "10 00"}}}],
  "maps": [{"id": 1, "name": "m", "width": 3, "height": 2,
            "layers": [{"id": 1, "name": "l", "tileset": 1, "rows": {"0": "00 01 ..", "1": "01+xd 01:03 ..:01"}}]}]
})";

void run_git(const Scratch& folder, Arguments arguments, int expected_status = 0) {
    arguments.insert(arguments.begin(), {"git", "-c", "user.name=test", "-c", "user.email=test@example.org"});
    const Outcome outcome = run(folder, arguments, {"GIT_CONFIG_GLOBAL=/dev/null"});
    INFO(outcome.out << outcome.err);
    REQUIRE(outcome.status == expected_status);
}

/// Commits `base`, then each of the two on a branch of its own, and merges them.
void merge_in_git(const Scratch& folder, const Project& base, const Project& ours, const Project& theirs, int status) {
    const auto commit = [&](const Project& project) {
        folder.write("level.plonk", project_text(project));
        run_git(folder, {"add", "."});
        run_git(folder, {"commit", "-m", "change"});
    };
    run_git(folder, {"init", "-b", "ours"});
    commit(base);
    run_git(folder, {"branch", "theirs"});
    commit(ours);
    run_git(folder, {"checkout", "theirs"});
    commit(theirs);
    run_git(folder, {"merge", "--no-edit", "ours"}, status);
}

} // namespace

TEST_CASE("a project that is typed as the manual describes it reads as meant", "[project]") {
    const Project project = project_from(typed_project);
    CHECK(project.palette(1).colours[1] == Rgb{0xF0, 0xE0, 0x90});
    CHECK(project.tileset(1).tiles[1].pixels == Bytes{0, 1, 1, 1});
    CHECK(project.tileset(1).tiles[1].mask == Bytes{1, 0, 0, 0});
    CHECK(layer_of(project, {1, 1}).cells.read({0, 0, 3, 2}) == std::vector{Cell::of(0), Cell::of(1), Cell{},
                                                                            Cell::of(1, flip_x | flip_diagonal),
                                                                            Cell::of(1, 0, 3), Cell::of(-1, 0, 1)});
}

TEST_CASE("any project comes back the same, and is written the same way every time", "[project]") {
    Random random(3);
    for (int round = 0; round < 20; ++round) {
        ProjectShape shape{.flips = true, .gaps = true, .masks = true};
        for (int* part : {&shape.map_size.width, &shape.map_size.height, &shape.tiles}) {
            *part = random.between(1, 90);
        }
        for (int* part : {&shape.tile_size.width, &shape.tile_size.height, &shape.depth, &shape.layers}) {
            *part = random.between(1, 8);
        }
        Project project = random_project(random, shape);
        Map& map = project.edit_map(1);
        map.name = "a \"name\"\\ with\n\tall sorts: \u00FC\u65E5 <<<<<<<";
        map.properties = {{"7", 1.0}, {"list", Array{1, "two", false}}};
        map.layers[0].cells.set({}, Cell::of(0, 0, 0x1FFF));
        map.layers[0].parallax_x = 0.1;
        const std::string saved = project_text(project);
        REQUIRE(project_from(saved) == project);
        REQUIRE(project_text(project_from(saved)) == saved);
    }
}

TEST_CASE("line endings and a byte-order mark do not change a project", "[project]") {
    std::string windows = "\xEF\xBB\xBF";
    for (const std::string_view line : split_lines(typed_project)) {
        windows += std::string(line) + "\r\n";
    }
    CHECK(project_format().recognise(as_bytes(windows)));
    CHECK(project_from(windows) == project_from(typed_project));
}

TEST_CASE("a fault in a project is named with its place", "[project]") {
    const auto changed = [](std::string_view from, std::string_view to) {
        return project_from(with_replaced(std::string(typed_project), from, to));
    };
    CHECK_REFUSED(changed("\"plonk\": 1", "\"plonk\": 2"), "open it with a newer Plonk");
    CHECK_REFUSED(changed("00 01 ..", "00 01"), "maps[0].layers[0].rows.0: the row ends after 2 cells");
    CHECK_REFUSED(changed("00 01 ..", "00 01 .. 00"), "more than the map's 3 cells");
    CHECK_REFUSED(changed("00 01 ..", "00 G1 .."), "cell 1 is not a tile number");
    CHECK_REFUSED(changed("00 01 ..", "00 FFFF .."), "cell 1 is not a tile number");
    CHECK_REFUSED(changed("01 11", "01 21"), "tilesets[0].tiles.1.pixels: pixel 0,1");
    CHECK_REFUSED(changed("\"tileset\": 1", "\"tileset\": 4"), "tileset 4, which does not exist");
    CHECK_REFUSED(changed("\"columns\": 2", "\"columns\": 2, \"colums\": 2"), "\"colums\" means nothing");
    CHECK_REFUSED(changed("\"width\": 3", "\"width\": 8193"), "from 1 to 8192");
    CHECK_REFUSED(changed("\"palettes\":", "\"palettes\""), "line 3: not valid JSON");
    CHECK_REFUSED(project_from(typed_project.substr(0, 200)), "cut short");
    CHECK_REFUSED(parse_json(std::string(100000, '[')), "nested too deeply");
}

TEST_CASE("a project reads the same after a script or a hand has rewritten it", "[project]") {
    std::string loose = "// Level 1\n" + std::string(typed_project);
    loose = with_replaced(loose, R"("0": "000000", "1": "F0E090")", R"("1": "F0E090", "0": "000000",)");
    loose = with_replaced(loose, R"("0": "00 01 ..", "1": "01+xd 01:03 ..:01")",
                          R"("1": "01+xd 01:03 ..:01", "0": "00 01 ..")");
    loose = with_replaced(loose, "\"width\": 3", "\"width\": 3.0");
    CHECK(project_format().recognise(as_bytes(loose)));
    CHECK(project_from(loose) == project_from(typed_project));
    CHECK_REFUSED(project_from(with_replaced(loose, "3.0", "3.5")), "expected a whole number");
    CHECK_REFUSED(project_from(with_replaced(loose, "\"1\": \"F0", "\"0\": \"F0")), "number 0 is given twice");
    CHECK_REFUSED(project_from(with_replaced(loose, "\"1\": \"F0", "\"2\": \"F0")), "from 0 without a gap");
}

TEST_CASE("real numbers are written as people would type them, and read back exactly", "[project]") {
    const Array numbers{100000.0, 0.1, -0.0001, 1.5e-7, 1e21};
    CHECK(json_line(numbers) == "[100000.0, 0.1, -0.0001, 1.5e-07, 1e+21]");
    CHECK(parse_json(json_line(numbers)) == Value(numbers));
}

TEST_CASE("cells that use a tile past the end of the tileset keep their numbers", "[project]") {
    Warnings warnings;
    const Project project =
        read_project(as_bytes(with_replaced(std::string(typed_project), "00 01 ..", "00 05 ..")), "", warnings);
    CHECK(project.tileset(1).tiles.size() == 6);
    CHECK(warnings.size() == 1);
}

TEST_CASE("branches that edit different rows, tiles and colours merge cleanly, even neighbouring ones", "[project]") {
    Project base = blank_project({40, 30}, {16, 16}, 4);
    base.edit_tileset(1).tiles.resize(20, blank_tile(base.tileset(1)));
    const auto change = [](Project project, int place) {
        edit_layer(project, {1, 1}).cells.fill({0, place, 40, 1}, Cell::of(3));
        edit_layer(project, {1, 1}).cells.set({5, place + 10}, Cell::of(place));
        project.edit_tileset(1).tiles.edit(place).pixels[0] = 1;
        project.edit_palette(1).colours[place] = {1, 2, 3};
        return project;
    };
    const Scratch folder;
    merge_in_git(folder, base, change(base, 7), change(base, 8), 0);
    CHECK(project_from(folder.read_text("level.plonk")) == change(change(base, 7), 8));
}

TEST_CASE("an unresolved conflict is reported by its line", "[project]") {
    const Project base = blank_project({4, 4}, {8, 8}, 1);
    Project ours = base;
    Project theirs = base;
    edit_layer(ours, {1, 1}).cells.set({0, 2}, Cell{});
    edit_layer(theirs, {1, 1}).cells.set({3, 2}, Cell{});
    const Scratch folder;
    merge_in_git(folder, base, ours, theirs, 1);
    const std::string merged = folder.read_text("level.plonk");
    const auto line = std::count(merged.begin(), merged.begin() + static_cast<int>(merged.find("<<<<<<<")), '\n') + 1;
    CHECK_REFUSED(project_from(merged), text("line {}: a merge conflict marker", line));
}

} // namespace plonk::test
