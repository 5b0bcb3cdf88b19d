#include "edit/playfields.hpp"
#include "formats/formats.hpp"
#include "support/programs.hpp"
#include "support/random_project.hpp"
#include "support/test.hpp"

namespace plonk::test {
namespace {

/// A folder that holds level.plonk.
struct LevelFolder : Scratch {
    explicit LevelFolder(const Project& project) {
        Warnings losses;
        write_files(encode_project(project, format_named("plonk"), *this / "level.plonk", {}, losses),
                    Durability::remakeable);
    }

    std::string exported(const std::string& kind, Arguments options = {}) const {
        options.insert(options.begin(), {"export", kind, "level.plonk", "-o", "-"});
        return plonk_output(*this, options);
    }

    std::string exported_words(const std::string& kind, const Arguments& options = {}) const {
        return words(as_bytes(exported(kind, options)));
    }

    Outcome disk(Arguments options = {}, const std::string& name = "level.adf") const {
        options.insert(options.begin(), {"disk", "level.plonk", "-o", name});
        return run_plonk(*this, options);
    }
};

Project disk_level(const ProjectShape& shape) {
    Random random(5);
    return random_project(random, shape);
}

Project level_with_gradients(std::vector<Gradient> gradients, Target target = Target::ocs) {
    Project project = blank_project({20, 20}, {16, 16}, 4);
    project.target = target;
    project.edit_map(1).copper = std::move(gradients);
    return project;
}

void check_disk_refused(const Project& project, std::string_view part, const Arguments& options = {}) {
    const LevelFolder folder(project);
    const Outcome outcome = folder.disk(options);
    CHECK(outcome.status == 1);
    CHECK_CONTAINS(outcome.err, part);
    CHECK(!folder.has("level.adf"));
}

} // namespace

TEST_CASE("a copper list moves only what changes, and waits for line 255 before any below it", "[copper]") {
    const LevelFolder folder(level_with_gradients({{3, {{210, from_rgb4(0x100)}, {213, from_rgb4(0x400)}}},
                                                   {0, {{1, from_rgb4(0x00F)}, {2, from_rgb4(0x00E)}}}}));
    CHECK(folder.exported_words("copper") == "0180 000F 0186 0100 2E07 FFFE 0180 000E FF07 FFFE 0186 0200 "
                                             "FFDF FFFE 0007 FFFE 0186 0300 0107 FFFE 0186 0400 FFFF FFFE");
    CHECK(folder.exported_words("copper", {"--from-line", "212", "--top", "$40", "--colour", "3", "--no-end"}) ==
          "0186 0300 4107 FFFE 0186 0400");
    CHECK(folder.exported_words("copper", {"--format", "table", "--lines", "3"}) == "000F 0100 000F 0100 000E 0100");
    CHECK(folder.exported("copper", {"--format", "table"}).size() == 320 * 4);
    CHECK(folder.exported_words("copper", {"--format", "moves", "--lines", "1"}) == "0180 000F 0186 0100");
    CHECK_CONTAINS(run_plonk(folder, {"export", "copper", "level.plonk", "-o", "-", "--lines", "270"}).err,
                   "270 lines from raster line 44 do not fit");
}

TEST_CASE("an AGA gradient sets both nibbles in its bank", "[copper]") {
    const LevelFolder folder(level_with_gradients({{33, {{0, from_rgb8(0x123456)}}}}, Target::aga));
    CHECK(folder.exported_words("copper") == "0106 2000 0182 0135 0106 2200 0182 0246 0106 0000 FFFF FFFE");
    CHECK(folder.exported_words("copper", {"--format", "table", "--lines", "1"}) == "0012 3456");
}

TEST_CASE("gradients that the copper cannot reach or keep up with are refused", "[copper]") {
    const Arguments export_list{"export", "copper", "level.plonk", "-o", "-"};
    CHECK_CONTAINS(run_plonk(LevelFolder(level_with_gradients({{32, {{}}}})), export_list).err,
                   "only 32 colour registers");
    std::vector<Gradient> gradients;
    for (int colour = 0; colour < 11; ++colour) {
        gradients.push_back({colour, {{0, from_rgb4(0)}, {1, from_rgb4(1)}}});
    }
    CHECK_CONTAINS(run_plonk(LevelFolder(level_with_gradients(gradients)), export_list).err,
                   "11 copper moves on line 1");
    check_disk_refused(level_with_gradients(gradients), "there is time for only 10");
}

TEST_CASE("the cycling table gives each running range its steps a frame", "[copper]") {
    Project project = blank_project({1, 1}, {16, 16}, 4);
    project.edit_palette(1).cycles = {{{1, 4}, 16384}, {{5, 6}, 4096, false}, {{8, 15}, 4096, true, true}};
    const LevelFolder folder(project);
    CHECK(folder.exported_words("cycles") == "0002 0001 0004 0001 3333 0008 000F FFFF B333");
    CHECK(folder.exported_words("cycles", {"--hertz", "60"}) == "0002 0001 0004 0001 0000 0008 000F FFFF C000");
}

TEST_CASE("a disk is a boot block and the executable, which holds the very bytes of the exports", "[disk]") {
    if (!have_program("m68k-linux-gnu-as")) {
        return;
    }
    const LevelFolder folder(disk_level({.map_size{30, 20}, .flips = true, .masks = true}));
    CHECK(folder.disk().err == "");
    CHECK(folder.disk({}, "level").status == 0);
    const std::string disk = folder.read_text("level.adf");
    const std::string program = folder.read_text("level");
    REQUIRE(disk.size() == 901120);
    CHECK(disk.starts_with(std::string_view("DOS\0", 4)));
    std::uint64_t sum = 0;
    for (ByteReader block(as_bytes(disk).first(1024)); !block.at_end();) {
        sum += block.u32();
    }
    CHECK(sum % 0xFFFFFFFF == 0);
    CHECK(words(as_bytes(program).first(4)) == "0000 03F3");
    CHECK((disk.substr(1024, program.size()) == program));
    for (const std::string& part : {folder.exported("tiles", {"--layout", "interleaved"}), folder.exported("masks"),
                                    folder.exported("map"), folder.exported("palette", {"--format", "copper"})}) {
        CHECK((program.contains(part)));
    }
}

TEST_CASE("what an Amiga cannot show or hold is refused, with the numbers", "[disk]") {
    if (!have_program("m68k-linux-gnu-as")) {
        return;
    }
    check_disk_refused(disk_level({.tile_size{12, 16}}), "the tiles are 12x16");
    Project offset = disk_level({});
    offset.edit_map(1).layers[0].colour_offset = 32;
    check_disk_refused(offset, "needs 6 planes, but OCS shows at most 5");
    check_disk_refused(blank_project({1024, 1024}, {16, 16}, 1), "needs at least 1048576 bytes");
    const ProjectShape large{.map_size{60, 60}, .tile_size{128, 128}, .tiles = 70};
    check_disk_refused(disk_level(large), "(573440 for tiles");
    CHECK(LevelFolder(disk_level(large)).disk({"--chip-ram", "1M"}).status == 0);
    Project larger = disk_level({.map_size{60, 60}, .tile_size{128, 128}, .tiles = 100});
    check_disk_refused(larger, "a disk has room for 900096", {"--chip-ram", "2M"});
    larger.budget.set("chip-ram", "2M");
    CHECK(LevelFolder(larger).disk({}, "level").status == 0);
}

TEST_CASE("a tileset too large for the Amiga gives up the tiles that the map does not show", "[disk]") {
    if (have_program("m68k-linux-gnu-as")) {
        const Outcome outcome = LevelFolder(disk_level({.map_size{3, 2}, .tile_size{128, 128}, .tiles = 70})).disk();
        CHECK(outcome.status == 0);
        CHECK_CONTAINS(outcome.err, "only this map's tiles are kept");
    }
}

TEST_CASE("a dual playfield needs two shallow layers in colours 0-7 and 8-15", "[disk]") {
    Project project = disk_level({.depth = 3, .layers = 2});
    project.edit_map(1).dual_playfield = true;
    check_disk_refused(project, "need the colour offsets 0 and 8");
    set_dual_playfield(project, 1, true);
    CHECK(project.map(1).layers[0].colour_offset == 8);
    CHECK(project.palette(1).colours.size() == 16);
    project.edit_map(1).layers[0].parallax_x = 0.25;
    const LevelFolder folder(project);
    CHECK(folder.exported_words("map", {"--header", "{parallax_x:long}"}).starts_with("0000 4000"));
    CHECK(folder.exported_words("palette", {"--format", "copper"}).starts_with("0190"));
    project.edit_map(1).layers[0].parallax_x = -1;
    check_disk_refused(project, "a parallax of -1");
    project = disk_level({.depth = 4, .layers = 2});
    CHECK_REFUSED(set_dual_playfield(project, 1, true), "has 4 planes");
    project = disk_level({.depth = 2, .layers = 3});
    CHECK_REFUSED(set_dual_playfield(project, 1, true), "needs two layers");
}

TEST_CASE("the starter project builds the same disk, and a second export keeps the user's source", "[disk]") {
    if (!have_program("m68k-linux-gnu-as") || !have_program("make")) {
        return;
    }
    const int layers = GENERATE(1, 2);
    Project project = disk_level({.map_size{21, 17 + layers}, .depth = 3, .layers = layers, .gaps = true});
    project.edit_tileset(1).tiles.edit(2).name = "a | b\nequ";
    set_dual_playfield(project, 1, layers == 2);
    const LevelFolder folder(project);
    const Arguments export_starter{"export", "starter", "level.plonk", "-o", "my engine"};
    plonk_output(folder, export_starter);
    const Outcome made = run(folder, {"make", "-C", "my engine"});
    INFO(made.err);
    REQUIRE(made.status == 0);
    folder.disk();
    CHECK((folder.read("my engine/game.adf") == folder.read("level.adf")));

    folder.write("my engine/input.s", "; mine");
    folder.write("my engine/level.i", folder.read_text("my engine/level.i") + "; stale");
    CHECK_CONTAINS(run_plonk(folder, export_starter).err, "has its own input.s");
    CHECK(folder.read_text("my engine/input.s") == "; mine");
    CHECK(!folder.read_text("my engine/level.i").ends_with("; stale"));
    folder.write("my engine/level.s", "; mine");
    CHECK_CONTAINS(run_plonk(folder, export_starter).err, "level.s was not written by Plonk");
}

} // namespace plonk::test
