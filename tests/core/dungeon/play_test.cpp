#include "edit/keyboard_mode.hpp"
#include "formats/project/project_file.hpp"
#include "rules/new_map.hpp"
#include "script/playthrough.hpp"
#include "support/dungeon.hpp"
#include "support/places.hpp"
#include "support/test.hpp"

namespace plonk::test {
namespace {

using enum Heading;

Project chest_dungeon() {
    Project project = small_dungeon();
    project.maps.edit(0).layers[0].cells.set({1, 0}, Cell::of(40, 0, 1));
    put_scripts(project, {1, 0}, chest_listing);
    project.tables = ScriptTables{{{124, "You take the @o."}, {125, "No room for the @o."}}, {{209, "ROBE"}}};
    return project;
}

/// The state after a game starts on a square with this script.
GameState state_after(std::string_view typed) {
    Project project = small_dungeon();
    put_scripts(project, {1, 1}, typed);
    return Playthrough(project, starting_party(project)).state();
}

/// Whether the last instruction, which is given without its line, jumps.
bool takes_jump(const std::string& typed) {
    return state_after(typed + " 99\nBREAK\n99: SET STATE 200").bit(0, 200);
}

int wall_shown(const Playthrough& game, Point square, double seconds = 100) {
    return game.scene(seconds).maps[game.state().party.map].layers[0].cells.at(square).tile();
}

TEST_CASE("a party with room takes the robe once, and the chest goes", "[dungeon]") {
    const Project project = chest_dungeon();
    Playthrough game(project, starting_party(project));
    CHECK(wall_shown(game, {1, 0}) == 40);
    game.walk(north);
    CHECK(game.state().party.square == Point{1, 1});
    CHECK(game.state().party.items == std::vector{209});
    CHECK(game.log().back() == PlayEvent{PlayEvent::Kind::message, "You take the ROBE.", 3});
    CHECK(game.state().bit(0, 19));
    CHECK(wall_shown(game, {1, 0}) == 41);
    game.walk(north);
    CHECK(game.fresh_events() == 0);
    CHECK(game.state().party.items.size() == 1);
    CHECK(game.project() == chest_dungeon());
}

TEST_CASE("a party without room is told so, and the chest stays", "[dungeon]") {
    const Project project = chest_dungeon();
    Playthrough game(project, {.square = {1, 1}, .items = {5}, .capacity = 1});
    game.walk(north);
    CHECK(game.log() == std::vector{PlayEvent{PlayEvent::Kind::message, "No room for the ROBE.", 3}});
    CHECK_FALSE(game.state().bit(0, 19));
    CHECK(wall_shown(game, {1, 0}) == 40);
}

TEST_CASE("bits below 64 belong to a map, and an exit does not run the script it arrives on", "[dungeon]") {
    Project project = small_dungeon();
    add_with_id(project.maps, new_map(project, "cellar", {5, 5}));
    put_scripts(project, {2, 1}, "MAP EXIT 1 3 3 WEST\nSET STATE 63\nSET STATE 64");
    put_scripts(project, {3, 3}, "GIVE GOLD 9", 1);
    Playthrough game(project, starting_party(project));
    game.walk(east);
    const GameState& state = game.state();
    CHECK(state.party == Party{.map = 1, .square = {3, 3}, .heading = west});
    CHECK((state.bit(0, 63) && !state.bit(1, 63) && state.bit(1, 64)));
}

TEST_CASE("timers, toggles and cycles move with each step, and not with a bump", "[dungeon]") {
    Project project = small_dungeon();
    put_scripts(project, {1, 1},
                "SET TIMER 7 3\nSET TOGGLE 1 2\nSET CYCLE 0 2 WRAP UP\nSET CYCLE 1 2 BOUNCE UP\n"
                "SET CYCLE 2 2 WRAP DOWN");
    Playthrough game(project, starting_party(project));
    std::string seen;
    for (const Heading heading : {east, north, east, east, east, east}) {
        game.walk(heading);
        const GameState& state = game.state();
        seen += text("{}{:d}{}{}{} ", state.timers[7], state.toggles[1].on, state.cycles[0].value,
                     state.cycles[1].value, state.cycles[2].value);
    }
    CHECK(seen == "20111 20111 11220 01012 00101 00210 ");
}

TEST_CASE("variables stay within 0 and 65535", "[dungeon]") {
    const GameState state =
        state_after("SET VAR 0 65530\nADD VAR 0 9\nSET VAR 1 4\nSUB VAR 1 9\nADD VAR 2 7\nSUB VAR 2 2");
    CHECK(state.variables == std::array{65535, 0, 5, 0, 0, 0, 0, 0});
}

TEST_CASE("each conditional instruction jumps when its help says so", "[dungeon]") {
    for (const char* jumping :
         {"SET VAR 1 5\nJUMP IF VAR 1 EQUAL 5", "JUMP IF VAR 1 NOT_EQUAL 5", "JUMP IF TIMER 1 BELOW 1",
          "JUMP IF CYCLE 1 AT_MOST 0", "ADD VAR 0 2\nJUMP IF VAR 0 ABOVE 1", "JUMP IF VAR 0 AT_LEAST 0",
          "JUMP IF TOGGLE OFF 3", "FLIP STATE 3\nJUMP IF SET 3", "SET STATE 3\nCLEAR STATE 3\nJUMP IF CLEAR 3",
          "TAKE OBJECT 4", "GIVE OBJECT 4 99\nJUMP IF CARRIED 4", "GIVE GOLD 4\nTAKE GOLD 5", "CHECK ATTRIB FIRE 1"}) {
        INFO(jumping);
        CHECK(takes_jump(jumping));
    }
    for (const char* passing :
         {"JUMP IF VAR 1 EQUAL 5", "JUMP IF VAR 1 BELOW 0", "JUMP IF VAR 1 ABOVE 0", "JUMP IF TOGGLE ON 3",
          "GIVE OBJECT 4 99\nTAKE OBJECT 4 99\nJUMP IF CARRIED 4", "GIVE GOLD 5\nTAKE GOLD 5", "CHECK ATTRIB FIRE 0"}) {
        INFO(passing);
        CHECK_FALSE(takes_jump(passing));
    }
}

TEST_CASE("a door is animated and opened by a bump, and walked through by the next step", "[dungeon]") {
    Project project = small_dungeon();
    put_scripts(project, {1, 0}, "ANIMATE 8 9 10\nANIMATE LIST 0 10 0 25\nSET BLOCKING OFF");
    Playthrough game(project, starting_party(project));
    game.walk(north);
    CHECK(game.state().party.square == Point{1, 1});
    CHECK(std::vector{wall_shown(game, {1, 0}, 0.1), wall_shown(game, {1, 0}, 0.3), wall_shown(game, {1, 0}, 0.8),
                      wall_shown(game, {1, 0}, 1)} == std::vector{8, 9, 10, 1});
    game.walk(north);
    game.walk(north);
    CHECK(game.state().party.square == Point{1, 0});
}

TEST_CASE("a spell can be cast at a square that allows it", "[dungeon]") {
    Project project = small_dungeon();
    put_scripts(project, {0, 1}, "DISPLAY SCRIPT\nALLOW SPELL 12 7");
    put_scripts(project, {1, 1}, "AMBIENT LIGHT 1 TRUE\nAUTO MAP OFF\nBUILDING INN 0 10 0\nCHECK BLOCK 2");
    Playthrough game(project, starting_party(project));
    CHECK((game.light() == 1 && game.state().auto_map == "off" && game.log().back().words == "CHECK BLOCK 002"));
    CHECK(game.spells().empty());
    game.walk(west);
    game.cast(12);
    CHECK(game.state().bit(0, 7));
}

TEST_CASE("an endless or broken script is stopped with a message, and play goes on", "[dungeon]") {
    Project project = small_dungeon();
    put_scripts(project, {2, 1}, "MESSAGE 0 1\nJUMP 1");
    put_scripts(project, {3, 1}, "JUMP 9");
    put_scripts(project, {4, 1}, "MAP EXIT 5 1 1 SAME");
    Playthrough game(project, starting_party(project));
    for (const char* fault : {"endless", "jumps to line 9", "leads nowhere"}) {
        game.walk(east);
        CHECK(game.fresh_events() <= 2);
        CHECK(game.log().back().kind == PlayEvent::Kind::fault);
        CHECK_CONTAINS(game.log().back().words, fault);
    }
    CHECK(game.state().party.square == Point{4, 1});
}

TEST_CASE("the sample dungeon can be played to its end", "[dungeon]") {
    const Path path = source_path("assets/samples/dungeon.plonk");
    Warnings warnings;
    const Project project = read_project(read_file(path), path, warnings);
    Playthrough game(project, starting_party(project));
    const auto walk = [&](std::string_view keys) {
        for (const char key : keys) {
            game.walk(heading_for_key(key).value());
        }
    };
    walk("lljjjjjjjjkkkkkkkklllljjlllllkkkllllkjlllllll");
    CHECK(game.state().party.items == std::vector{1, 2, 3});
    walk("hhhhhhhhjj");
    // The spikes rise as the count of steps goes from 4 to 7, from 12 to 15, and so on.
    while ((game.state().steps + 2) % 8 >= 4) {
        walk("kj");
    }
    walk("jjjjjjjjh");
    CHECK(game.map().name == "crypt");
    walk("ljjllllllllllllllkk");
    CHECK(game.state().bit(1, 64));
}

TEST_CASE("the party walks round the seam of a map that wraps", "[dungeon]") {
    Project project = new_project(open_kit("rpg"), Size{3, 3});
    project.maps.edit(0).wraps = true;
    project.maps.edit(0).layers[0].cells.set({1, 0}, Cell::of(0, 0, 1));
    Playthrough game(project, starting_party(project));
    game.walk(west);
    game.walk(west);
    CHECK(game.state().party.square == Point{2, 0});
}

} // namespace
} // namespace plonk::test
