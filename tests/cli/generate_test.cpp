#include "formats/project/project_file.hpp"
#include "support/cell_art.hpp"
#include "support/programs.hpp"
#include "support/test.hpp"

namespace plonk::test {
namespace {

Project generated_by(const Scratch& folder, Arguments arguments) {
    arguments.insert(arguments.begin(), "generate");
    arguments.insert(arguments.end(), {"-o", "out.plonk"});
    plonk_output(folder, arguments);
    Warnings warnings;
    return read_project(folder.read("out.plonk"), folder / "out.plonk", warnings);
}

} // namespace

TEST_CASE("generate makes a new map of the size that was asked for, with a tile for each role", "[generate]") {
    const Scratch folder;
    const Project maze = generated_by(folder, {"maze", "--size", "7x3", "--wall", "4"});
    CHECK(art_of(maze) == Art{"4444444", "0000000", "4444444"});
    CHECK(maze.tileset(1).tiles[4].name == "wall");
    for (const char* kind : {"island", "city", "blob", "walk"}) {
        const Project first = generated_by(folder, {kind, "--seed", "7", "--size", "30x20"});
        CHECK(first.map(1).size == Size{30, 20});
        CHECK(first == generated_by(folder, {kind, "--seed", "7", "--size", "30x20"}));
        CHECK(first != generated_by(folder, {kind, "--seed", "8", "--size", "30x20"}));
    }
}

TEST_CASE("generate works within an area of a map that it is given", "[generate]") {
    const Scratch folder;
    folder.write("in.plonk", write_project(project_of(Art(5, "99999")), folder / "in.plonk"));
    CHECK(art_of(generated_by(folder, {"maze", "in.plonk", "--area", "2,0,3x3", "--path", "nothing"})) ==
          Art{"99111", "99999", "99111", "99999", "99999"});
    CHECK(art_of(generated_by(folder, {"maze", "in.plonk", "--size", "3x3", "--doors", "top-bottom"})) ==
          Art{"99999", "91019", "91019", "91019", "99999"});
}

TEST_CASE("generate names what does not fit, and writes nothing", "[generate]") {
    const Scratch folder;
    folder.write("in.plonk", write_project(project_of(Art(5, "99999")), folder / "in.plonk"));
    const auto refusal = [&](Arguments arguments) {
        arguments.insert(arguments.end(), {"-o", "out.plonk"});
        const Outcome outcome = run_plonk(folder, arguments);
        CHECK(outcome.status == 1);
        return outcome.err;
    };
    CHECK_CONTAINS(refusal({"generate", "maze", "in.plonk", "--wall", "10"}), "wall is tile 10");
    CHECK_CONTAINS(refusal({"generate", "maze", "in.plonk", "--area", "3,3,9x9"}), "does not lie within the map");
    CHECK_CONTAINS(refusal({"generate", "maze", "--size", "2x2"}), "no room for a maze");
    CHECK_CONTAINS(refusal({"generate", "city", "--size", "9000x9"}), "8192");
    CHECK(run_plonk(folder, {"generate", "castle", "-o", "out.plonk"}).status == 2);
    CHECK(!folder.has("out.plonk"));
}

} // namespace plonk::test
