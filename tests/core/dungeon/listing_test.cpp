#include "base/random.hpp"
#include "edit/maps.hpp"
#include "edit/tile_references.hpp"
#include "formats/project/project_file.hpp"
#include "support/dungeon.hpp"
#include "support/test.hpp"

#include <numeric>

namespace plonk::test {
namespace {

const InstructionSet& dungeon_instructions() {
    static const InstructionSet instructions = small_dungeon().kit->instructions;
    return instructions;
}

SquareScripts typed_scripts(std::string_view typed) {
    return parse_scripts(dungeon_instructions(), typed);
}

TEST_CASE("the chest's two scripts are read side by side and listed as they were printed", "[dungeon]") {
    const SquareScripts scripts = typed_scripts(chest_listing);
    CHECK(scripts.motion == Listing{"JUMP IF SET 019 007", "GIVE OBJECT 0209 006", "MESSAGE 003 0124", "SET STATE 19",
                                    "BREAK", "MESSAGE 003 0125", "END"});
    CHECK(scripts.display == Listing{"JUMP IF CLEAR 019 003", "DISPLAY WALL 041", "END"});
    CHECK(typed_scripts(scripts_text(scripts)) == scripts);
}

TEST_CASE("a longer display script stays on its side, with or without its indentation", "[dungeon]") {
    const SquareScripts wanted{{"BREAK", "END"}, {"DISPLAY WALL 001", "DISPLAY WALL 002", "END"}};
    CHECK(typed_scripts("01: BREAK 01: DISPLAY WALL 1\n02: END 02: DISPLAY WALL 2\n03: END") == wanted);
    CHECK(typed_scripts("1: BREAK      1: DISPLAY WALL 1\n              2: DISPLAY WALL 2") == wanted);
}

TEST_CASE("typed listings may use any case, commas, hex, comments and line ending", "[dungeon]") {
    const SquareScripts scripts = typed_scripts(
        "\xEF\xBB\xBF; the trap\r\n  set\xC2\xA0var 2, $10 \r\n\r\nambient light default true ; at 12: dark");
    CHECK(scripts.motion == Listing{"SET VAR 2 16 ; the trap", "AMBIENT LIGHT DEFAULT TRUE ; at 12: dark", "END"});
    CHECK(typed_scripts("END").empty());
    CHECK(parse_scripts(dungeon_instructions(), "DISPLAY WALL 3", ScriptKind::display).display.size() == 2);
}

TEST_CASE("line numbers in typed text are labels, so lines can be added and removed", "[dungeon]") {
    CHECK(typed_scripts("01: JUMP IF SET 1 3\nGIVE GOLD 5\n02: BREAK\n03: END").motion[0] == "JUMP IF SET 001 004");
    CHECK(typed_scripts("10: JUMP 30\n30: BREAK").motion[0] == "JUMP 002");
    CHECK_REFUSED(typed_scripts("01: JUMP 2\n03: END"), "line 1: it jumps to 2, but no line bears that number");
    CHECK_REFUSED(typed_scripts("01: BREAK\n01: BREAK"), "line 2: an earlier line is numbered 1 too");
}

TEST_CASE("a faulty listing is refused with its line and the way out", "[dungeon]") {
    CHECK_REFUSED(typed_scripts("BREAK\n\nGIVE OBJECT 4"),
                  "line 3: GIVE OBJECT takes 2 values, not 1; write GIVE OBJECT item line");
    CHECK_REFUSED(typed_scripts("JUMP IF SAT 1 2"), "JUMP IF SET bit line");
    CHECK_REFUSED(typed_scripts("AUTO MAP SOON"), "must be ON, OFF or LOSE_MAP");
    CHECK_REFUSED(typed_scripts("GIVE GOLD -1"), "must be a number from 0 to 65535");
    CHECK_REFUSED(typed_scripts("01:"), "line 1");
}

TEST_CASE("every instruction of the kit reads back from its listing", "[dungeon]") {
    Random random(1);
    for (const InstructionType& type : dungeon_instructions()) {
        Instruction instruction = new_instruction(type);
        for_each_argument(instruction, [&](const ScriptArgument& argument, int& value) {
            value =
                random.below(argument.choices.empty() ? argument.max + 1 : static_cast<int>(argument.choices.size()));
        });
        CHECK(parse_instruction(dungeon_instructions(), to_text(instruction)) == instruction);
        CHECK_FALSE(range_fault(instruction));
    }
}

TEST_CASE("jumps keep pointing at the same instruction through random edits", "[dungeon]") {
    // Each line is named by its comment, and this records the line that each is meant to jump to.
    const InstructionSet& instructions = dungeon_instructions();
    Random random(7);
    Listing listing;
    std::map<std::string, std::string> targets;
    const auto line = [&](int index) { return parse_instruction(instructions, listing.at(index)); };
    for (int step = 0; step < 300; ++step) {
        const int index = random.below(std::max(static_cast<int>(listing.size()) - 1, 1));
        if (listing.size() < 3 || (listing.size() < 12 && random.percent(50))) {
            const int target = random.between(1, std::max(static_cast<int>(listing.size()), 1) + 1);
            insert_instruction(instructions, listing, index,
                               parse_instruction(instructions, text("JUMP {} ; {}", target, step)));
            targets[std::to_string(step)] = line(target - 1).comment;
        } else if (random.percent(50)) {
            swap_instructions(instructions, listing, index);
        } else {
            for (auto& [name, target] : targets) {
                target = target == line(index).comment ? line(index + 1).comment : target;
            }
            delete_instruction(instructions, listing, index);
        }
        for (int at = 0; at + 1 < std::ssize(listing); ++at) {
            REQUIRE(line(line(at).values[0] - 1).comment == targets[line(at).comment]);
        }
        REQUIRE(listing.back() == "END");
    }
}

TEST_CASE("END cannot be deleted, and goes with the last instruction", "[dungeon]") {
    Listing listing{"BREAK", "END"};
    delete_instruction(dungeon_instructions(), listing, 1);
    CHECK(listing.size() == 2);
    delete_instruction(dungeon_instructions(), listing, 0);
    CHECK(listing.empty());
}

TEST_CASE("scripts follow walls that are renumbered and squares that move", "[dungeon]") {
    Project project = small_dungeon();
    put_scripts(project, {2, 2},
                "ANIMATE LIST 8 9 0 5\nTELEPORT 3 4 SAME\nMAP EXIT 1 3 4 SAME\nDISPLAY SCRIPT\nDISPLAY WALL 9");
    std::vector<int> numbers(project.tilesets[0].tiles.size());
    std::iota(numbers.begin(), numbers.end(), 0);
    std::swap(numbers[9], numbers[20]);
    renumber_tiles(project, 1, numbers);
    shift_destinations(project, 1, {2, -1});
    const SquareScripts& scripts = scripts_at(project.maps[0], {2, 2});
    CHECK(scripts.motion ==
          Listing{"ANIMATE LIST 008 020 000 005", "TELEPORT 005 003 SAME", "MAP EXIT 001 003 004 SAME", "END"});
    CHECK(scripts.display[0] == "DISPLAY WALL 020");
    CHECK(project.maps[0].properties["start-x"] == Value(3));
}

TEST_CASE("exits follow maps that are moved, resized or deleted", "[dungeon]") {
    Project project = small_dungeon();
    const Id cellar = add_map(project, {1, 1}, "cellar", {5, 5});
    const Id crypt = add_map(project, {1, 1}, "crypt", {5, 5});
    put_scripts(project, {2, 2}, "MAP EXIT 1 1 1 SAME\nMAP EXIT 2 2 2 SAME");
    const auto exits = [&] { return scripts_at(project.map(1), {2, 2}).motion; };
    move_map(project, crypt, -2);
    resize_map(project, crypt, {7, 5}, {2, 0});
    CHECK(exits() == Listing{"MAP EXIT 002 001 001 SAME", "MAP EXIT 000 004 002 SAME", "END"});
    remove_map(project, crypt);
    CHECK(exits() == Listing{"MAP EXIT 001 001 001 SAME", "MAP EXIT 255 004 002 SAME", "END"});
    CHECK(project.maps[1].id == cellar);
}

TEST_CASE("a project keeps its instructions, scripts and tables", "[dungeon]") {
    Project project = small_dungeon();
    put_scripts(project, {2, 2}, chest_listing);
    project.tables = ScriptTables{{{124, "Two\n\"lines\" of @o"}}, {{209, "ROBE"}}};
    Warnings warnings;
    CHECK(read_project(write_project(project, "a.plonk"), "a.plonk", warnings) == project);
}

TEST_CASE("an instruction set that cannot be run is refused", "[dungeon]") {
    InstructionSet instructions = dungeon_instructions();
    instructions.push_back({.name = "LEAP", .opcode = 200, .action = ScriptAction::jump});
    CHECK_REFUSED(validate_instructions(instructions), "must begin with these kinds: line");
    instructions.back() = {.name = "LEAP", .opcode = 0};
    CHECK_REFUSED(validate_instructions(instructions), "shares its name or its opcode");
    instructions.back() = {.name = "LEAP", .opcode = 200, .arguments = {{.name = "t", .kind = ArgumentKind::timer}}};
    CHECK_REFUSED(validate_instructions(instructions), "must be from 0 to 7");
}

} // namespace
} // namespace plonk::test
