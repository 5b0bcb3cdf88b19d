#include "base/json.hpp"
#include "base/text.hpp"
#include "formats/project/project_file.hpp"
#include "picture/picture_file.hpp"
#include "support/exports.hpp"
#include "support/programs.hpp"
#include "support/random_project.hpp"
#include "support/test.hpp"

namespace plonk::test {
namespace {

void keep_level(const Scratch& folder, const Project& project, std::string_view name = "level.plonk") {
    folder.write(name, write_project(project, folder / name));
}

void keep_picture(const Scratch& folder, Size size, int depth, const std::string& digits) {
    const Project drawn = drawn_project(size, depth, {digits});
    folder.write("art.iff",
                 encode_picture({size, drawn.tilesets[0].tiles[0].pixels, depth, drawn.palettes[0]}, "art.iff"));
}

Arguments export_arguments(std::string_view line, const Arguments& more = {}) {
    Arguments arguments{"export"};
    for (const std::string_view word : split_words(line)) {
        arguments.emplace_back(word);
    }
    arguments.insert(arguments.end(), more.begin(), more.end());
    return arguments;
}

std::string words_of_export(const Scratch& folder, std::string_view line) {
    return words(as_bytes(plonk_output(folder, export_arguments(line, {"-o", "-"}))));
}

void run_quietly(const Scratch& folder, const Arguments& command) {
    const Outcome outcome = run(folder, command);
    INFO(join(command, " ") << ": " << outcome.err);
    REQUIRE(outcome.status == 0);
}

/// Its tiles have names that are awkward as symbols, or try to end a comment.
Project awkwardly_named_project() {
    Random random(4);
    Project project = random_project(random, {.map_size = {5, 3}, .tile_size = {8, 3}, .depth = 2, .flips = true});
    int tile = 0;
    for (const char* name :
         {"grass", "Grass", "grass 2", "size", "*/ oops /*", "a\n dc.b 1", "\u00FC", "9", "x;y|z", "width"}) {
        project.tilesets.edit(0).tiles.edit(tile++).name = name;
    }
    return project;
}

constexpr std::array source_cases{"tiles level.plonk --mask after",
                                  "tiles level.plonk --align byte --range 1-1",
                                  "tiles level.plonk --container ace",
                                  "tiles level.plonk --pack zx0",
                                  "map level.plonk --cell word --base -1 --signed",
                                  "map level.plonk --cell word --header 01",
                                  "map level.plonk --cell long",
                                  "map level.plonk --cell word --endian little",
                                  "palette level.plonk --format loadrgb32",
                                  "bobs level.plonk",
                                  "font level.plonk",
                                  "sprites level.plonk --elements word"};

} // namespace

TEST_CASE("assembler output assembles to the binary, whatever the names", "[export]") {
    if (!have_program("m68k-linux-gnu-as")) {
        return;
    }
    const Scratch folder;
    keep_level(folder, awkwardly_named_project());
    const std::array labels{"mask", "d0", "3d", "a b;c", "SP", "acc", "a7u", "*/", "even", "pc", "zd0", "fine"};
    for (std::size_t index = 0; index < source_cases.size(); ++index) {
        INFO(source_cases[index]);
        plonk_output(folder, export_arguments(source_cases[index],
                                              {"-o", "out.bin", "--label", labels[index], "--include", "out.i"}));
        plonk_output(folder, export_arguments(source_cases[index], {"-o", "out.s", "--label", labels[index]}));
        for (const char* source : {"out.i", "out.s"}) {
            run_quietly(folder, {"m68k-linux-gnu-as", "--mri", "-m68000", "--fatal-warnings", "-o", "out.o", source});
        }
        run_quietly(folder, {"m68k-linux-gnu-objcopy", "-O", "binary", "out.o", "assembled.bin"});
        CHECK(words(folder.read("assembled.bin")) == words(folder.read("out.bin")));
    }
}

TEST_CASE("C output compiles beside its header, and holds the binary's values", "[export]") {
    if (!have_program("cc")) {
        return;
    }
    const Scratch folder;
    keep_level(folder, awkwardly_named_project());
    std::string headers = "#include <stdio.h>\n";
    std::string printing;
    std::string sources;
    std::string expected;
    for (std::size_t index = 0; index < source_cases.size(); ++index) {
        const std::string name = text("part{}", index);
        expected += plonk_output(folder, export_arguments(source_cases[index], {"-o", "-"}));
        plonk_output(folder, export_arguments(source_cases[index], {"-o", name + ".c", "--include", name + ".h"}));
        headers += text("#include \"{}.h\"\n", name);
        sources += text("#include \"{}.c\"\n", name);
        printing += text("for (at = 0; at < {1}_SIZE; ++at) putchar({0}[at / sizeof *{0}] >> 8 * (sizeof *{0} - 1 - at "
                         "% sizeof *{0}));\n",
                         name, upper_case(name));
    }
    plonk_output(folder, export_arguments("tiles level.plonk -o int.c"));
    folder.write("main.c",
                 headers + "int main(void) { unsigned at;\n" + printing + "return PART0_TILE_GRASS_2 != 1; }\n");
    folder.write("data.c", sources);
    run_quietly(folder,
                {"cc", "-std=c89", "-pedantic", "-Wall", "-Werror", "main.c", "data.c", "int.c", "-o", "print"});
    const Outcome printed = run(folder, {to_text(folder / "print")});
    CHECK(printed.status == 0);
    CHECK(words(as_bytes(printed.out)) == words(as_bytes(expected)));
    CHECK_CONTAINS(folder.read_text("part4.h"), "extern const uint16_t PLONK_DATA part4[15];");
}

TEST_CASE("options that cannot go together exit with 2, and values that do not fit with 1", "[export]") {
    const Scratch folder;
    keep_level(folder, numbered_project(301, {1, 1}, {Cell::of(300)}));
    folder.write("out", "as it was");
    const auto status = [&](const char* line) {
        return run_plonk(folder, export_arguments(line, {"-o", "out"})).status;
    };
    CHECK(status("tiles level.plonk --mask woven") == 2);
    CHECK(status("tiles level.plonk --order columns") == 2);
    CHECK(status("map level.plonk --cell word --header xyz") == 2);
    CHECK(status("map level.plonk --cell word --include out") == 2);
    CHECK(status("map level.plonk") == 1);
    CHECK(status("map level.plonk --cell word --header-file missing") == 1);
    CHECK(status("map level.plonk --cell word --include no/folder.i") == 1);
    CHECK(folder.read_text("out") == "as it was");
    folder.write("head", "\r\n");
    CHECK(words_of_export(folder, "map level.plonk --cell word --header-file head") == "0D0A 012C");
}

TEST_CASE("a picture is exported whole as a bitmap, sprites, bobs or a palette, and cut if that is asked for",
          "[export]") {
    const Scratch folder;
    keep_picture(folder, {16, 2}, 2, "0000111122223333 3333333300000000");
    CHECK(words_of_export(folder, "bitmap art.iff --layout interleaved --mask after") ==
          "0F0F 00FF FF00 FF00 0FFF FF00");
    CHECK(words_of_export(folder, "bitmap art.iff --crop 4,0,8x1 --align byte") == "F00F");
    CHECK(words_of_export(folder, "tiles art.iff --tile 16x2") == "0F0F FF00 00FF FF00");
    CHECK(words_of_export(folder, "sprites art.iff") == "2C40 2E00 0F0F 00FF FF00 FF00 0000 0000");
    CHECK(words_of_export(folder, "sprites art.iff --tile 16x1 --range 1") == "2C40 2D00 FF00 FF00 0000 0000");
    CHECK(words_of_export(folder, "palette art.iff") == "0000 0FFF 0D43 048E");
    plonk_output(folder, export_arguments("palette art.iff --format gpl -o art.gpl"));
    CHECK(words_of_export(folder, "palette art.gpl --format copper --range 1") == "0182 0FFF");

    keep_picture(folder, {6, 4}, 1, "110001 100001 000000 011100");
    CHECK(words_of_export(folder, "bobs art.iff --part images --mask none") == "C000 8000 8000 8000 E000");
    CHECK(words_of_export(folder, "bobs art.iff --part table --gap 2") == "0001 0004 0006 0000 0000 0000 0000");
}

TEST_CASE("a HAM picture keeps its planes", "[export]") {
    const Scratch folder;
    const std::string body = "1234 5678 9ABC DEF0 0FF0 F00F";
    folder.write(
        "ham.iff",
        from_hex("464F524D 00000078 494C424D 424D4844 00000014 0010 0001 0000 0000 06 00 00 00 0000 0101 0140 0100 "
                 "43414D47 00000004 00000800 434D4150 00000030" +
                 std::string(96, '7') + "424F4459 0000000C" + body));
    CHECK(words_of_export(folder, "bitmap ham.iff") == body);
    CHECK(words_of_export(folder, "palette ham.iff --range 14-15") == "0777 0777");
}

TEST_CASE("the flips of further map files are baked too, so that all the files agree", "[export]") {
    const Scratch folder;
    keep_level(folder, numbered_project(3, {1, 1}, {Cell::of(2, flip_x)}), "a.plonk");
    keep_level(folder, numbered_project(3, {1, 1}, {Cell::of(1, flip_y)}), "b.plonk");
    CHECK(words_of_export(folder, "map a.plonk --cell word") == "0003");
    CHECK(words_of_export(folder, "map a.plonk --cell word --with a.plonk b.plonk") == "0004");
    CHECK(words_of_export(folder, "map b.plonk --cell word --with a.plonk") == "0003");
    CHECK(words_of_export(folder, "masks b.plonk --with a.plonk") == "8000 8000 8000 8000 8000");
}

TEST_CASE("raw tiles, a raw map and a raw palette become the project that they came from", "[export]") {
    const Scratch folder;
    Random random(8);
    const Project project = random_project(random, {.masks = true});
    keep_level(folder, project);
    plonk_output(folder, export_arguments("tiles level.plonk -o tiles.raw --layout interleaved --mask after"));
    plonk_output(folder, export_arguments("palette level.plonk -o colours.raw"));
    const Outcome converted = run_plonk(folder, {"convert", "level.plonk", "-o", "level.map"});
    CHECK_CONTAINS(converted.err, "does not hold the tiles");
    CHECK(folder.read("level.map") == exported("map", project));

    plonk_output(folder,
                 {"convert", "level.map", "--from", "screen", "--size", "20x16", "--tiles", "tiles.raw", "--depth", "4",
                  "--layout", "interleaved", "--mask", "after", "--palette", "colours.raw", "-o", "back.plonk"});
    for (const std::string line : {"tiles {} --mask after", "map {}", "palette {}"}) {
        const auto of = [&](const char* file) {
            return words_of_export(folder, std::string(line).replace(line.find("{}"), 2, file));
        };
        CHECK(of("back.plonk") == of("level.plonk"));
    }
    CHECK(words_of_export(folder, "map level.map --from screen --size 20x16 --cell word --order columns") ==
          exported_words("map", project, {{"cell", "word"}, {"order", "columns"}}));
    CHECK(run_plonk(folder, {"convert", "level.map", "--from", "screen", "-o", "x.plonk"}).status == 2);
    CHECK_CONTAINS(run_plonk(folder, {"info", "tiles.raw", "--from", "tiles", "--depth", "7"}).err,
                   "not a whole number of tiles");
}

TEST_CASE("a raw map saves back unchanged, with its header", "[export]") {
    const Scratch folder;
    folder.write("in.map", from_hex("4D415031 0001 0203"));
    const Outcome outcome =
        run_plonk(folder, {"convert", "in.map", "--from", "screen", "--size", "2x2", "--skip", "4", "-o", "out.map"});
    CHECK(outcome.err.empty());
    CHECK(folder.read("out.map") == folder.read("in.map"));
}

TEST_CASE("info gives the contents and the memory, as text and as JSON", "[export]") {
    const Scratch folder;
    Project project = blank_project({30, 10}, {16, 8}, 3);
    add_with_id(project.maps.edit(0).objects,
                Object{.type = "coin", .position = {40, 9}, .size = {8, 8}, .fields = {{"worth", 5}}});
    keep_level(folder, project);
    const Value info = parse_json(plonk_output(folder, {"info", "level.plonk", "--json", "--buffers", "1"}));
    CHECK(info["format"].text() == "plonk");
    CHECK(info["kit"].text() == "amiga");
    CHECK(json_line(info["tilesets"]) ==
          json_line(parse_json(R"([{"name":"tiles","tile_width":16,"tile_height":8,"depth":3,"tiles":1}])")));
    const Value& map = info["maps"].array().at(0);
    CHECK(map["width"].integer() == 30);
    CHECK(map["layers"] == Value(Array{"ground"}));
    CHECK(map["objects"].array().at(0)["x"].integer() == 40);
    CHECK(map["objects"].array().at(0)["fields"]["worth"].integer() == 5);
    CHECK(info["memory"]["total"].integer() == 48 + 16 + 300 + 40 * 256 * 3);
    CHECK_CONTAINS(plonk_output(folder, {"info", "level.plonk"}), "61440  2 screens of 320x256x3");
}

} // namespace plonk::test
