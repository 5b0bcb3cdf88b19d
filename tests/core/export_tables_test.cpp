#include "base/text.hpp"
#include "formats/raw/raw_formats.hpp"
#include "support/exports.hpp"
#include "support/random_project.hpp"
#include "support/test.hpp"

#include <set>

namespace plonk::test {
namespace {

Project six_cells() {
    return numbered_project(40, {3, 2},
                            {Cell::of(0), Cell::of(1), Cell::of(2), Cell::of(3), Cell::of(4), Cell::of(39)});
}

Project with_colours(Target target, const std::vector<std::uint32_t>& colours) {
    Project project = drawn_project({1, 1}, 1, {"0"});
    project.target = target;
    std::ranges::transform(colours, project.palettes.edit(0).colours.begin(), from_rgb8);
    return project;
}

} // namespace

TEST_CASE("a map's cells are written in the size, order and numbering asked for", "[export]") {
    const auto map = [](const Record& options) { return exported_words("map", six_cells(), options); };
    CHECK(map({}) == "0001 0203 0427");
    CHECK(map({{"order", "columns"}}) == "0003 0104 0227");
    CHECK(map({{"cell", "word"}, {"multiply", 4}, {"base", "$100"}}) == "0100 0104 0108 010C 0110 019C");
    CHECK(map({{"cell", "word"}, {"endian", "little"}, {"terminator", -2}}) == "0000 0100 0200 0300 0400 2700 FEFF");
    CHECK(map({{"cell", "long"}}).ends_with("0000 0004 0000 0027"));
    CHECK(map({{"header", "4D415031 {width:word} {height:word}"}}) == "4D41 5031 0003 0002 0001 0203 0427");
    CHECK(map({{"header", "'A', $42, {size:byte} {7:byte}"}}) == "4142 0607 0001 0203 0427");
    CHECK_REFUSED(map({{"header", "ABC"}}), "pairs of hex digits");
    CHECK_REFUSED(map({{"header", "{colour:word}"}}), "choose size, width, height");
    CHECK_REFUSED(map({{"header", "{width}"}}), "needs a size");
    CHECK_REFUSED(map({{"multiply", 7}}), "cell 2,1: tile 39 has the value 273, which does not fit in a byte");
    CHECK_REFUSED(map({{"base", -1}}), "does not fit");
    CHECK_REFUSED(map({{"terminator", 256}}), "the terminator is 256");
}

TEST_CASE("offsets are those of the tiles in an interleaved sheet", "[export]") {
    Random random(1);
    Project project = random_project(random, {.map_size = {3, 1}, .depth = 3, .tiles = 400});
    edit_layer(project, {1, 1}).cells = CellGrid({3, 1}, std::array{Cell::of(1), Cell::of(21), Cell::of(399)});
    // A row of tiles is 40 bytes x 3 planes x 16 lines = 1920 bytes.
    CHECK(exported_words("map", project, {{"cell", "word"}, {"offsets", 20}, {"base", 2}}) == "0004 0784 8EA8");
    CHECK(exported_words("map", project, {{"cell", "word"}, {"offsets", 20}, {"depth", 4}}) == "0002 0A02 BE26");
    CHECK_REFUSED(exported("map", project, {{"cell", "word"}, {"offsets", 20}, {"signed", true}}),
                  "36518, which does not fit in a signed word");
    CHECK_REFUSED(exported("map", project, {{"offsets", 20}, {"multiply", 2}}), "cannot go together");
}

TEST_CASE("an empty cell is 0 only where no visible tile in use has that value", "[export]") {
    Project project = numbered_project(2, {2, 1}, {Cell{}, Cell::of(0)});
    CHECK_REFUSED(exported("map", project), "give --empty");
    CHECK(exported_words("map", project, {{"empty", 255}}) == "FF00");
    CHECK(exported_words("map", project, {{"empty", 0}}) == "0000");
    CHECK(exported_words("map", project, {{"base", 1}}) == "0001");
    CHECK(exported_words("map", numbered_project(2, {2, 1}, {Cell{}, Cell::of(1)})) == "0001");
    project.tilesets.edit(0).tiles.set(0, Tile{Bytes{0}});
    CHECK(exported_words("map", project) == "0000");
}

TEST_CASE("flips, cell flags and tile flags go in their bits, which no value may reach", "[export]") {
    Project project = numbered_project(200, {3, 1}, {Cell::of(1, flip_x), Cell::of(2, 0, 0b101), Cell::of(130)});
    project.kit.edit().cell_flags = {{"blocked", 0}, {"facing", 1, {"n", "e", "s", "w"}}};
    project.tilesets.edit(0).tiles.edit(130).properties.set("solid", true);
    const auto map = [&](const char* cell, const Array& bits, int multiply = 1) {
        return exported_words("map", project, {{"cell", cell}, {"bit", bits}, {"multiply", multiply}});
    };
    CHECK(map("word", {"flip-x=15", "blocked=14", "solid=13", "facing=8"}) == "8001 4202 2082");
    CHECK(map("word", {"flip-x=0", "solid=1"}, 4) == "0005 0008 020A");
    CHECK_REFUSED(map("byte", {"flip-x=7"}), "tile 130 reaches bit 7");
    CHECK_REFUSED(map("word", {"flip-x=6"}), "reaches bit 6");
    CHECK_REFUSED(map("byte", {"flip-x=8"}), "a byte has bits 0 to 7");
    CHECK_REFUSED(map("word", {"facing=8", "solid=9"}), "both use bit 9");
    CHECK_REFUSED(map("word", {"sold=9"}), "choose solid, blocked");
}

TEST_CASE("baked flips follow the last tile, sorted by tile and flip over all maps", "[export]") {
    Project project = drawn_project({2, 2}, 1, {"10 00", "11 10"});
    edit_layer(project, {1, 1}).cells = CellGrid({2, 1}, std::array{Cell::of(1, flip_y), Cell::of(1, flip_x)});
    add_with_id(project.maps, make_map("two", 1, CellGrid({1, 1}, Cell::of(0, flip_x | flip_y))));
    project.tilesets.edit(0).tiles.edit(1).properties.set("solid", true);
    CHECK(exported("map", project) == Bytes{4, 3});
    CHECK(exported("map", project, {{"map", "two"}}) == Bytes{2});
    CHECK(exported_words("tiles", project, {{"align", "byte"}}) == "8000 C080 0040 C040 80C0");
    CHECK(exported_words("masks", project, {{"align", "byte"}, {"range", "3-4"}}) == "C040 80C0");
    CHECK(exported("attributes", project) == Bytes{0, 1, 0, 1, 1});
    CHECK(exported("map", project, {{"bit", "flip-x=7"}}) == Bytes{3, 0x81});
    CHECK_REFUSED(exported("tiles", project, {{"range", "0-5"}}), "exports 5 tiles");
}

TEST_CASE("whichever flips the engine does itself, its picture is the map's", "[export]") {
    const auto in_bits = static_cast<Flips>(GENERATE(range(0, 8)));
    Random random(in_bits);
    const Project project =
        random_project(random, {.map_size = {9, 7}, .tile_size = {3, 3}, .tiles = 60, .flips = true});
    Array bits;
    for (const auto& [flip, bit] :
         {std::pair{flip_x, "flip-x=13"}, {flip_y, "flip-y=14"}, {flip_diagonal, "flip-diagonal=15"}}) {
        if (in_bits & flip) {
            bits.emplace_back(bit);
        }
    }
    const bool pruned = in_bits % 3 == 0;
    const Bytes tiles = exported("tiles", project, {{"layout", "chunky"}, {"bit", bits}, {"drop-unused", pruned}});
    const Bytes map = exported("map", project, {{"cell", "word"}, {"bit", bits}, {"drop-unused", pruned}});
    ByteReader values(map);
    for (const Cell cell : layer_of(project, {1, 1}).cells.read({0, 0, 9, 7})) {
        const unsigned value = values.u16();
        CHECK(flipped(ByteView(tiles).subspan((value & 0x1FFF) * 9, 9), {3, 3}, value >> 13) ==
              flipped(project.tilesets[0].tiles[cell.tile()].pixels, {3, 3}, cell.flips()));
    }
}

TEST_CASE("dropping unused tiles keeps locked numbers and the frames of animations", "[export]") {
    Project project = numbered_project(10, {2, 1}, {Cell::of(9), Cell::of(4)});
    CHECK(exported("map", project, {{"drop-unused", true}}) == Bytes{1, 0});
    project.tilesets.edit(0).locked = {{1, 2}};
    project.tilesets.edit(0).tiles.edit(4).animation = {{4, 100}, {6, 30}};
    CHECK(exported("map", project, {{"drop-unused", true}}) == Bytes{5, 3});
    CHECK(exported_words("attributes", project, {{"table", "animations"}, {"drop-unused", true}}) ==
          "0001 0003 0002 0003 0005 0004 0002");
    edit_layer(project, {1, 1}).cells.set({0, 0}, Cell::of(4, flip_x));
    CHECK_REFUSED(exported("attributes", project, {{"table", "animations"}}), "--bake-frames");
    CHECK(exported("attributes", project,
                   {{"table", "animations"}, {"bake-frames", true}, {"cell", "byte"}, {"rate", 60}}) ==
          Bytes{2, 4, 2, 4, 6, 6, 2, 10, 2, 10, 6, 11, 2});
}

TEST_CASE("attributes hold flags, numbers and the kit's choices", "[export]") {
    Project project = numbered_project(3, {1, 1}, {Cell::of(0)});
    project.kit.edit().tile_properties = {flag_option("solid", ""),
                                          choice_option("slope", {"flat", "up", "down"}, "flat", "")};
    project.tilesets.edit(0).tiles.edit(1).properties = {{"solid", true}, {"slope", "down"}};
    project.tilesets.edit(0).tiles.edit(2).properties = {{"deadly", true}, {"score", 300}};
    CHECK(exported("attributes", project) == Bytes{0, 1, 2});
    CHECK(exported_words("attributes", project,
                         {{"cell", "word"}, {"bit", Array{"solid=15", "slope=12", "score=0-9"}}}) == "0000 A000 012C");
    CHECK_REFUSED(exported("attributes", project, {{"bit", "score=0-7"}}),
                  "score of tile 2 is 300, which does not fit in 8 bits");
    CHECK_CONTAINS(as_text(exported("attributes", project, {}, "flags.c")), "#define FLAGS_BIT_DEADLY 1\n");
}

TEST_CASE("metatiles put together again give the map", "[export]") {
    const bool in_columns = GENERATE(false, true);
    Random random(5);
    const Project project = random_project(random, {.map_size = {31, 20}, .tile_size = {1, 1}, .tiles = 2});
    Record options{{"block", "2x3"}, {"order", in_columns ? "columns" : "rows"}, {"base", 1}, {"part", "blocks"}};
    const Bytes blocks = exported("metatiles", project, options);
    options.set("part", "map");
    const Bytes map = exported("metatiles", project, options);
    REQUIRE(map.size() == 16 * 7);
    std::set<Bytes> different;
    for (std::size_t at = 0; at < blocks.size(); at += 6) {
        CHECK(different.emplace(&blocks[at], &blocks[at] + 6).second);
    }
    int wrong = 0;
    for (int y = 0; y < 21; ++y) {
        for (int x = 0; x < 32; ++x) {
            const int block = map[in_columns ? x / 2 * 7 + y / 3 : y / 3 * 16 + x / 2];
            wrong += blocks.at(block * 6 + (in_columns ? x % 2 * 3 + y % 3 : y % 3 * 2 + x % 2)) !=
                     layer_of(project, {1, 1}).cells.at({x, y}).tile() + 1;
        }
    }
    CHECK(wrong == 0);
}

TEST_CASE("maps can share one set of blocks, which must be few enough to number", "[export]") {
    Project project = numbered_project(3, {2, 1}, {Cell::of(1), Cell::of(1)});
    add_with_id(project.maps, make_map("two", 1, CellGrid({2, 1}, Cell::of(2))));
    CHECK(exported("metatiles", project, {{"block", "2x1"}, {"map", "two"}}) == Bytes{2, 2, 0});
    CHECK(exported("metatiles", project, {{"block", "2x1"}, {"map", "two"}, {"shared-blocks", true}}) ==
          Bytes{1, 1, 2, 2, 1});
    Random random(2);
    CHECK_REFUSED(exported("metatiles", random_project(random, {.map_size = {40, 40}})), "wider --block-cell");
}

TEST_CASE("palettes are written in the formats of the hardware and the system", "[export]") {
    const Project project = with_colours(Target::ocs, {0xF0E090, 0x123456});
    const auto palette = [&](const Record& options) { return exported_words("palette", project, options); };
    CHECK(palette({}) == "0FE9 0135");
    CHECK(palette({{"format", "rgb8"}}) == "00F0 E090 0012 3456");
    CHECK(palette({{"format", "loadrgb32"}, {"range", "1"}, {"first", 9}}) ==
          "0001 0009 1212 1212 3434 3434 5656 5656 0000 0000");
    CHECK(palette({{"format", "copper"}}) == "0180 0FE9 0182 0135");
    CHECK(palette({{"format", "copper"}, {"range", "1"}}) == "0182 0135");
    CHECK(palette({{"format", "copper-aga"}, {"first", 31}}) ==
          "0106 0000 01BE 0FE9 0106 0200 01BE 0000 0106 2000 0180 0135 0106 2200 0180 0246");
    CHECK(palette({{"format", "atari-ste"}}) == "0F7C 089A");
    CHECK(exported("palette", project, {{"format", "ace"}}) == from_hex("00 0002 0FE9 0135"));
    CHECK(exported("palette", with_colours(Target::aga, {0xF0E090, 0x123456}), {{"format", "ace"}}) ==
          from_hex("01 0002 00F0E090 00123456"));
    CHECK(as_text(exported("palette", project, {{"format", "gpl"}})).starts_with("GIMP Palette"));
    CHECK_CONTAINS(as_text(exported("palette", project, {{"format", "jasc"}})), "18 52 86");
    CHECK_CONTAINS(words(exported("palette", project, {{"format", "iff"}})), "434D 4150 0000 0006 F0E0 9012 3456");
    CHECK(palette({{"fade", 4}, {"range", "0"}}) == "0000 0553 0A96 0FE9");
    CHECK(palette({{"fade", 3}, {"fade-from", "FFF"}, {"range", "1"}}) == "0FFF 089A 0135");
    CHECK_REFUSED(palette({{"format", "copper"}, {"first", 31}}), "32 registers");
    CHECK_REFUSED(palette({{"format", "gpl"}, {"fade", 2}}), "one palette");
}

TEST_CASE("a palette has the colours that the planes show, and 32 for half-brite", "[export]") {
    Project project = blank_project({1, 1}, {8, 8}, 6);
    CHECK(exported("palette", project).size() == 128);
    project.target = Target::ehb;
    CHECK(exported("palette", project).size() == 64);
    project = blank_project({1, 1}, {8, 8}, 3);
    edit_layer(project, {1, 1}).colour_offset = 8;
    CHECK(exported_words("palette", project, {{"format", "copper"}}).starts_with("0190"));
}

TEST_CASE("a raw screen map reads back as it was written", "[export]") {
    Random random(GENERATE(range(0, 12)));
    const Project project = random_project(random, {.map_size = {70, 5}, .tile_size = {1, 1}, .gaps = true});
    Record options{{"empty", -1}};
    options.set("cell", std::array{"byte", "word", "long"}[random.below(3)]);
    options.set("order", random.percent(50) ? "rows" : "columns");
    options.set("endian", random.percent(50) ? "big" : "little");
    options.set("base", random.below(20));
    options.set("multiply", random.between(1, 8));
    const Bytes bytes = exported("map", project, options);
    options.set("size", "70x5");
    CHECK(read_screen_cells(bytes, {screen_cell_options(), options}) == layer_of(project, {1, 1}).cells);
    options.set("size", "70x6");
    CHECK_REFUSED(read_screen_cells(bytes, {screen_cell_options(), options}), "but 70x6");
}

} // namespace plonk::test
