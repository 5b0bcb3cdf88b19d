#include "base/text.hpp"
#include "formats/project/project_file.hpp"
#include "support/programs.hpp"
#include "support/random_project.hpp"
#include "support/test.hpp"

namespace plonk::test {

TEST_CASE("bad usage exits with 2 and says what is allowed") {
    const Scratch folder;
    CHECK(run_plonk(folder, {}).status == 2);
    const Outcome unknown = run_plonk(folder, {"frobnicate"});
    CHECK(unknown.status == 2);
    CHECK_CONTAINS(unknown.err, "convert");
    CHECK(run_plonk(folder, {"convert", "a.plonk"}).status == 2);
    CHECK(run_plonk(folder, {"convert", "a.plonk", "-o", "b.plonk", "--no-such-option"}).status == 2);
    CHECK(run_plonk(folder, {"convert", "a.plonk", "-o", "b.plonk", "--target", "c64"}).status == 2);
}

TEST_CASE("bad input exits with 1, names the file and leaves the output as it was") {
    const Scratch folder;
    folder.write("out.plonk", "precious");
    const Outcome missing = run_plonk(folder, {"convert", "missing.plonk", "-o", "out.plonk"});
    CHECK(missing.status == 1);
    CHECK(split_lines(missing.err) ==
          std::vector<std::string_view>{"plonk: missing.plonk: cannot read: no such file or directory"});
    CHECK(folder.read_text("out.plonk") == "precious");
}

TEST_CASE("success is quiet, and a project converts to the same bytes") {
    const Scratch folder;
    Random random(1);
    folder.write("my level ü.plonk",
                 write_project(random_project(random, {.flips = true, .gaps = true}), folder / "a"));
    const Outcome outcome = run_plonk(folder, {"convert", "my level ü.plonk", "-o", "-", "--to", "plonk"});
    CHECK(outcome.status == 0);
    CHECK(outcome.err.empty());
    CHECK(outcome.out == folder.read_text("my level ü.plonk"));
}

} // namespace plonk::test
