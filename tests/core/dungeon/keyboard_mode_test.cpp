#include "edit/keyboard_mode.hpp"
#include "rules/new_map.hpp"
#include "script/walls.hpp"
#include "support/dungeon.hpp"
#include "support/test.hpp"

namespace plonk::test {
namespace {

struct Typist {
    Project project = small_dungeon();
    LayerRef where{1, 1};
    Drawing drawing{.brush = Brush::of(Cell::of(1))};
    Registers registers;
    KeyboardMode keyboard;

    KeyRequest type(std::string_view keys) {
        KeyRequest last = KeyRequest::none;
        for (const char key : keys) {
            last = keyboard.press(key, {project, where, drawing, registers});
        }
        return last;
    }

    const Map& map() const { return project.map(where.map); }
    WallReadout at(Point square) const { return square_readout(project, where, square); }

    std::string row(int y) const {
        std::string characters;
        for (int x = 0; x < map().size.width; ++x) {
            characters += at({x, y}).character;
        }
        return characters;
    }
};

TEST_CASE("Draw and Erase act on each square that the cursor moves onto", "[dungeon]") {
    Typist typist;
    typist.type("hk2lDll6Mj");
    CHECK(typist.row(1) == "#.###..#");
    CHECK(flags_text(typist.at({2, 1})) == "VOS- b--");
    typist.type("E84M4 ");
    CHECK(typist.row(1) == "#......#");
    CHECK_FALSE(is_blocking(typist.project, typist.map(), {2, 1}));
}

TEST_CASE("wall numbers change the wall under the cursor if there is one, and else the drawing wall", "[dungeon]") {
    Typist typist;
    typist.type("+++");
    CHECK((typist.at({0, 0}).number == 4 && typist.drawing.brush.first().tile() == 1));
    typist.type("jl--");
    CHECK((typist.at({1, 1}).number == 0 && typist.drawing.brush.first().tile() == 49));
    typist.type("x");
    CHECK(flags_text(typist.at({1, 1})) == "VO-- bB-");
    typist.type("khg");
    CHECK(typist.drawing.brush.first().tile() == 4);
    CHECK_REFUSED(typist.keyboard.set_wall_number(50, {typist.project, typist.where, typist.drawing, typist.registers}),
                  "there is no wall 50");
}

TEST_CASE("facing, blocking and building are set square by square", "[dungeon]") {
    Typist typist;
    typist.type("wbB");
    CHECK((typist.at({0, 0}).facing == "west" && flags_text(typist.at({0, 0})) == "VOS- -B-"));
    CHECK((typist.at({1, 0}).facing == "north" && flags_text(typist.at({1, 0})) == "VOS- b--"));
}

TEST_CASE("a register carries a square and its scripts to another map and another run", "[dungeon]") {
    Typist first;
    put_scripts(first.project, {0, 0}, chest_listing);
    first.type("ech");
    Typist second;
    second.registers = read_registers(write_registers(first.registers));
    second.where.map = add_with_id(second.project.maps, new_map(second.project, "cellar", {4, 4}));
    second.type("jlvh");
    CHECK((second.at({1, 1}).facing == "east" && flags_text(second.at({1, 1})) == "VOS- b-S"));
    CHECK(scripts_at(second.map(), {1, 1}) == scripts_at(first.map(), {0, 0}));
    CHECK_REFUSED(second.type("vz"), "register z is empty");
    second.type(" ");
    CHECK(second.map().scripts->empty());
}

TEST_CASE("a rectangle is sized, copied and stamped with its scripts", "[dungeon]") {
    Typist typist;
    put_scripts(typist.project, {1, 1}, "GIVE GOLD 1");
    put_scripts(typist.project, {3, 2}, "GIVE GOLD 2");
    typist.type("jlChkc");
    CHECK(typist.keyboard.outline(typist.map()) == Rect{0, 0, 2, 2});
    CHECK(typist.type("jjlll ll q") == KeyRequest::none);
    CHECK((typist.row(2) == "#..#####" && typist.row(3) == "#..#.#.#"));
    CHECK(typist.map().scripts->size() == 3);
    CHECK(scripts_at(typist.map(), {6, 3}).motion[0] == "GIVE GOLD 1");
    CHECK(typist.type("q") == KeyRequest::quit);
}

TEST_CASE("keyboard mode works in a kit without walls, and round a seam", "[dungeon]") {
    Typist typist{.project = new_project(open_kit("side-view"), Size{4, 2})};
    typist.project.maps.edit(0).wraps = true;
    typist.type("Dhh");
    CHECK(typist.row(0) == "..##");
    CHECK_REFUSED(typist.type("b"), "blocking");
    CHECK_REFUSED(typist.keyboard.go_to(parse_square("4 0"), typist.map()), "last square is 3,1");
}

} // namespace
} // namespace plonk::test
