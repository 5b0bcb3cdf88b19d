#include "formats/project/project_file.hpp"
#include "support/dungeon.hpp"
#include "support/programs.hpp"
#include "support/test.hpp"

namespace plonk::test {

TEST_CASE("plonk check names a script's faults and fails, and export scripts refuses it", "[dungeon]") {
    const Scratch folder;
    Project project = small_dungeon();
    put_scripts(project, {2, 3}, "JUMP IF SET 7 9");
    folder.write("game.plonk", write_project(project, "game.plonk"));
    const Outcome checked = run_plonk(folder, {"check", "game.plonk"});
    CHECK(checked.status == 1);
    CHECK_CONTAINS(checked.err, "main 2,3: error: motion script, line 1: JUMP IF SET jumps to line 9");
    CHECK_CONTAINS(checked.err, "state bit 7 is read but never set");
    CHECK(run_plonk(folder, {"export", "scripts", "game.plonk", "-o", "game.bin"}).status == 1);
    CHECK_FALSE(folder.has("game.bin"));
}

TEST_CASE("export scripts writes bytecode with its opcodes as constants, and render a report", "[dungeon]") {
    const Scratch folder;
    Project project = small_dungeon();
    put_scripts(project, {2, 3}, "SET STATE 19");
    folder.write("game.plonk", write_project(project, "game.plonk"));
    plonk_output(folder, {"export", "scripts", "game.plonk", "-o", "s.bin", "--include", "s.h", "--label", "s"});
    CHECK(words(folder.read("s.bin")) == "0001 0002 0003 000A 0000 0513 0000");
    for (const char* constant : {"S_OP_SET_STATE ", "S_LENGTH_MAP_EXIT ", "S_FACING_WEST ", "S_LEVEL_DEFAULT "}) {
        CHECK_CONTAINS(folder.read_text("s.h"), constant);
    }
    plonk_output(folder, {"render", "game.plonk", "-o", "game.txt"});
    CHECK_CONTAINS(folder.read_text("game.txt"), "01: SET STATE 19\n02: END\n");
}

TEST_CASE("an RPG map's binary form has a header and the blocked bit", "[dungeon]") {
    const Scratch folder;
    folder.write("town.txt", "1,1\n0,0,0\n0,32,1\n32,0,1\n32,32,0\n");
    const std::string bytes = plonk_output(folder, {"export", "map", "town.txt", "-o", "-", "--order", "columns",
                                                    "--bit", "blocked=7", "--header", "{width:byte} {height:byte}"});
    CHECK(words(as_bytes(bytes)) == "0202 0082 8103");
}

TEST_CASE("the samples of the three kits have no faults, and the keymap is its project's", "[dungeon]") {
    const Scratch folder;
    for (const char* name : {"dungeon.plonk", "village.plonk", "village.txt", "ridge.plonk", "ridge.map"}) {
        CHECK(run_plonk(folder, {"check", "--strict", to_text(source_path("assets/samples") / name)}).err.empty());
    }
    plonk_output(folder, {"convert", to_text(source_path("assets/samples/ridge.plonk")), "-o", "ridge.map"});
    CHECK(folder.read("ridge.map") == read_file(source_path("assets/samples/ridge.map")));
}

} // namespace plonk::test
