#include "base/text.hpp"
#include "rules/new_map.hpp"
#include "script/bytecode.hpp"
#include "script/report.hpp"
#include "script/script_check.hpp"
#include "support/dungeon.hpp"
#include "support/test.hpp"

namespace plonk::test {
namespace {

std::string fault_lines(const Project& project) {
    std::string lines;
    for (const ScriptFault& fault : check_scripts(project)) {
        lines += text("{} {}: {}\n", to_text(fault.where.square), line_text(fault.where), fault.message);
    }
    return lines;
}

Project dungeon_with(std::string_view typed) {
    Project project = small_dungeon();
    project.tables = ScriptTables{{{124, "Yes"}, {125, "N\xC3\xB6"}}, {{209, "ROBE"}}};
    put_scripts(project, {2, 3}, typed);
    return project;
}

TEST_CASE("the chest has no faults", "[dungeon]") {
    CHECK(fault_lines(dungeon_with(chest_listing)).empty());
}

TEST_CASE("each kind of fault is found once, at its line", "[dungeon]") {
    const std::map<std::string, std::string> faults{
        {"BREAK\nJUMP 4", "line 2: JUMP jumps to line 4, but the script has lines 1 to 3"},
        {"JUMP 0", "jumps to line 0"},
        {"SET STATE 256", "the bit of SET STATE is 256, but must be a number from 0 to 255"},
        {"SET TIMER 8 1", "must be a number from 0 to 7"},
        {"AMBIENT LIGHT 5 FALSE", "from 0 to 4 or DEFAULT"},
        {"ANIMATE 9 8 1", "runs backwards"},
        {"DISPLAY WALL 1", "motion script, line 1: DISPLAY WALL is not allowed in a motion script"},
        {"DISPLAY SCRIPT\nGIVE GOLD 1", "display script, line 1: GIVE GOLD is not allowed"},
        {"DISPLAY SCRIPT\nDISPLAY WALL 50", "the walls run from 0 to 49"},
        {"JUMP 4\nGIVE GOLD 1\nGIVE GOLD 2", "line 2: this line is unreachable"},
        {"GIVE GOLD 1\nJUMP 1", "endless"},
        {"MAP EXIT 1 1 1 SAME", "leads nowhere: there is no map 1"},
        {"MAP EXIT 0 8 1 SAME", "leads nowhere: 8,1 is outside"},
        {"TELEPORT 0 0 SAME", "leads into a wall"},
        {"MESSAGE 0 7", "message 7 is not in the message table"},
        {"CLEAR STATE 70\nJUMP IF SET 70 3", "line 2: state bit 70 is read but never set"},
        {"JUMP IF TOGGLE ON 2 2", "toggle 2 is read but never set"},
    };
    for (const auto& [typed, fault] : faults) {
        const std::string found = fault_lines(dungeon_with(typed));
        CHECK_CONTAINS(found.c_str(), fault);
        CHECK(split_lines(found).size() == 1);
    }
}

TEST_CASE("lines that were mistyped in the project file are faults, not crashes", "[dungeon]") {
    Project project = small_dungeon();
    project.maps.edit(0).scripts =
        ScriptsBySquare{{{1, 1}, {{"JUMP 2", "", "FLY"}, {"BREAK"}}}, {{90, 1}, {{"END"}, {}}}};
    const std::string found = fault_lines(project);
    CHECK_CONTAINS(found.c_str(), "line 3: \"FLY\" is not one of the kit's instructions");
    CHECK_CONTAINS(found.c_str(), "does not close with END");
    CHECK_CONTAINS(found.c_str(), "outside the map");
}

TEST_CASE("a bit that another map sets counts only if it is global", "[dungeon]") {
    Project project = dungeon_with("JUMP IF SET 63 2\nJUMP IF SET 64 3");
    add_with_id(project.maps, new_map(project, "cellar", {5, 5}));
    put_scripts(project, {1, 1}, "SET STATE 63\nSET STATE 64", 1);
    CHECK(split_lines(fault_lines(project)).size() == 1);
    CHECK_CONTAINS(fault_lines(project), "state bit 63 is read but never set on this map");
    CHECK(state_uses(project).at({ArgumentKind::bit, 0, 64}).size() == 2);
}

TEST_CASE("the chest's bytecode is as worked out by hand", "[dungeon]") {
    Project project = dungeon_with(chest_listing);
    put_scripts(project, {4, 1}, "DISPLAY SCRIPT\nJUMP IF CLEAR 19 3\nDISPLAY WALL 41");
    CHECK(words(map_bytecode(project, project.maps[0], {})) ==
          words(from_hex("0002  0004 0001 0000 0012  0002 0003 0019 0012"
                         "04 13 0006  1B 29  00"
                         "03 13 0014  13 00D1 0010  1A 03 007C  05 13  01  1A 03 007D  00")));
    CHECK(words(map_bytecode(dungeon_with("GIVE GOLD $1234"), dungeon_with("GIVE GOLD $1234").maps[0], {true, true})) ==
          words(from_hex("0100 0200 0300 0E000000 00000000 16 3412 00")));
    const Project faulty = dungeon_with("SET STATE 300");
    CHECK_REFUSED(map_bytecode(faulty, faulty.maps[0], {}), "square 2,3, motion script, line 1");
}

TEST_CASE("texts are exported in ISO 8859-1, and what does not fit is refused", "[dungeon]") {
    CHECK(words(text_table(dungeon_with("").tables->messages, "message", {})) ==
          words(from_hex("0002 007C 000A 007D 000E 59657300 4EF600 00")));
    CHECK_REFUSED(text_table({{3, "\xE2\x82\xAC"}}, "item", {}), "item 3: ISO 8859-1");
    CHECK_REFUSED(text_table({{1, std::string(70000, 'a')}, {2, "b"}}, "item", {}), "--long-offsets");
}

TEST_CASE("the report shows the map, its walls, its flags and its scripts", "[dungeon]") {
    const Project project = dungeon_with(chest_listing);
    const std::string report = map_report(project, project.maps[0], {0, 0, 8, 6});
    for (const char* part :
         {"  01234567\n0 ########\n1 #......#\n", "ambient-light: 4\n", "special squares: 1\n",
          "   #       1       24         1  VOS- b--  Brick wall\n", "BLOCKING (x)\n", "1 x......x\n",
          "SQUARE 2,3: Empty square\nMOTION SCRIPT\n01: JUMP IF SET 019 007\n", "; item 209: \"ROBE\""}) {
        CHECK_CONTAINS(report.c_str(), part);
    }
}

} // namespace
} // namespace plonk::test
