// Where one command's options meet another format's.
#include "support/programs.hpp"
#include "support/test.hpp"
#include "support/tiled_files.hpp"

namespace plonk::test {
namespace {

/// t.png has three tiles of 2x2, all of colour 0, 1 and 2, and t.plonk is its grab.
struct GrabbedFolder : Scratch {
    GrabbedFolder() {
        write_picture(*this, "t.png", counting_sheet({3, 1}));
        plonk_output(*this, {"grab", "t.png", "--tile", "2x2", "-o", "t.plonk"});
    }

    void check_fails(const Arguments& arguments, int status, std::string_view message) const {
        const Outcome outcome = run_plonk(*this, arguments);
        CHECK_CONTAINS(outcome.err, message);
        CHECK(outcome.status == status);
    }

    std::string words_from(const Arguments& arguments) const {
        return words(as_bytes(plonk_output(*this, arguments + Arguments{"-o", "-"})));
    }
};

} // namespace

TEST_CASE("an export, a render or a disk is never written over what it is made from", "[mixed]") {
    const GrabbedFolder folder;
    const Bytes picture = folder.read("t.png");
    for (const Arguments& call :
         std::vector<Arguments>{{"export", "tiles", "t.png", "-o", "./t.png"},
                                {"export", "tiles", "t.png", "-o", "t.bin", "--include", "t.png"},
                                {"export", "map", "t.plonk", "--header-file", "t.png", "-o", "t.png"},
                                {"render", "t.png", "-o", "t.png"},
                                {"disk", "t.png", "-o", "t.png"}}) {
        folder.check_fails(call, 2, "t.png is an input");
        CHECK(folder.read("t.png") == picture);
    }
    CHECK(run_plonk(folder, {"convert", "t.plonk", "-o", "t.plonk"}).status == 0);
}

TEST_CASE("an option that would do nothing is refused", "[mixed]") {
    const GrabbedFolder folder;
    for (const Arguments& command : std::vector<Arguments>{{"export", "tiles", "t.plonk", "-o", "out"},
                                                           {"convert", "t.plonk", "-o", "out.tmx"},
                                                           {"convert", "t.plonk", "-o", "out.png"},
                                                           {"render", "t.plonk", "-o", "out.png"},
                                                           {"info", "t.plonk"}}) {
        folder.check_fails(command + Arguments{"--colour-base", "1"}, 2, "--colour-base would do nothing");
        folder.check_fails(command + Arguments{"--tile", "4x2"}, 2, "--tile would do nothing");
        CHECK(run_plonk(folder, command + Arguments{"--tile", "2x2", "--depth", "4", "--reduce"}).status == 0);
    }
    folder.check_fails({"convert", "t.plonk", "-o", "u.plonk", "--depth", "5"}, 2, "--depth would do nothing");
    folder.check_fails({"convert", "t.plonk", "-o", "u.csv", "--compress-layers"}, 2, "for writing tmx");
    folder.check_fails({"info", "t.plonk", "--columns", "2"}, 2, "does not take --columns 2");
    folder.check_fails({"grab", "t.png", "-o", "t.tmx"}, 2, "a grab writes a project");
}

TEST_CASE("convert cuts a picture when it is given the options of a grab", "[mixed]") {
    const GrabbedFolder folder;
    plonk_output(folder, {"convert", "t.png", "--tile", "1x1", "--unique", "-o", "u.png"});
    CHECK(folder.words_from({"export", "tiles", "u.png", "--crop", "0,0,3x1", "--tile", "1x1", "--layout", "chunky"}) ==
          words(from_hex("00 01 02")));
}

TEST_CASE("a raw map of words exports, and saves back by way of a project", "[mixed]") {
    const GrabbedFolder folder;
    folder.write("w.map", from_hex("0001 0002 0003 0004"));
    const Arguments as_words{"w.map", "--from", "screen", "--size", "2x2", "--cell", "word"};
    CHECK(folder.words_from(Arguments{"export", "map"} + as_words) == "0001 0002 0003 0004");
    CHECK(folder.words_from({"export", "map", "w.map", "--from", "screen", "--size", "8x1", "--cell", "word"}) ==
          "0000 0001 0000 0002 0000 0003 0000 0004");
    folder.check_fails(Arguments{"export", "map"} + as_words + Arguments{"--order", "columns", "-o", "-"}, 0,
                       "--order was taken to describe the output");
    plonk_output(folder,
                 Arguments{"convert"} + as_words + Arguments{"--order", "columns", "--base", "1", "-o", "w.plonk"});
    CHECK(folder.words_from({"convert", "w.plonk", "--to", "screen"}) == "0001 0002 0003 0004");
    CHECK(folder.words_from({"convert", "w.plonk", "--to", "screen", "--cell", "byte"}) == "0102 0304");
}

TEST_CASE("the maps after --with are read as the input is", "[mixed]") {
    const GrabbedFolder folder;
    folder.write("a.csv", "2,-2147483646\n0,0\n");
    folder.write("b.csv", "-2147483647,0\n0,0\n");
    // Tile 1 flipped is baked as 3, so tile 2 flipped is 4.
    CHECK(folder.words_from({"export", "map", "a.csv", "--sheet", "t.png", "--tile", "2x2", "--with", "b.csv"}) ==
          "0204 0000");
}

TEST_CASE("a map is not exported in the numbers of a tileset that its layer does not use", "[mixed]") {
    const Scratch folder;
    const std::string kept = to_text(source_path("tests/data/version-1.plonk"));
    const Outcome outcome = run_plonk(folder, {"export", "map", kept, "--tileset", "art", "--base", "1", "-o", "-"});
    CHECK(outcome.status == 1);
    CHECK_CONTAINS(outcome.err, "the layer draws from tileset \"ground\"");
}

TEST_CASE("convert writes a picture to standard output", "[mixed]") {
    const GrabbedFolder folder;
    CHECK(plonk_output(folder, {"convert", "t.png", "--to", "iff", "-o", "-"}).substr(8, 4) == "ILBM");
    CHECK(plonk_output(folder, {"convert", "t.plonk", "--to", "png", "-o", "-"}).substr(1, 3) == "PNG");
}

TEST_CASE("the options that cut a HAM picture into tiles give the palette of those tiles", "[mixed]") {
    const GrabbedFolder folder;
    // One row of 16 pixels, all of base colour 1, which is red.
    folder.write("ham.iff",
                 from_hex("464F524D 0000004E 494C424D 424D4844 00000014 0010 0001 00000000 06000000 0000 0101"
                          "0140 0100 43414D47 00000004 00000800 434D4150 00000006 0000FF FF0000"
                          "424F4459 0000000C FFFF 0000 0000 0000 0000 0000"));
    CHECK(folder.words_from({"export", "palette", "ham.iff", "--range", "0-0"}) == "000F");
    CHECK(folder.words_from({"export", "palette", "ham.iff", "--range", "0-0", "--unique"}) == "0F00");
}

TEST_CASE("generate writes a project to standard output", "[mixed]") {
    CHECK_CONTAINS(plonk_output(Scratch(), {"generate", "maze", "-o", "-"}), "\"plonk\": 1");
}

} // namespace plonk::test
