// plonk-bench [PART...] [--seed N]: times Plonk through the interfaces that users call.
#include "base/error.hpp"
#include "base/text.hpp"
#include "bench/bench.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>

namespace plonk::bench {
namespace {

struct Part {
    std::string name;
    void (*time)(const Scratch& inputs);
};

void run_parts(Arguments arguments) {
    if (arguments.size() == 3 && arguments[0] == "--write-inputs") {
        return write_inputs(to_path(arguments[1]), parse_integer(arguments[2]).value());
    }
    std::string seed = "1992";
    if (const auto flag = std::ranges::find(arguments, "--seed"); arguments.end() - flag >= 2) {
        seed = flag[1];
        arguments.erase(flag, flag + 2);
    }
    // Whole processes come first: a child's peak memory is never less than its parent's.
    const std::vector<Part> parts{{"peers", time_peers},
                                  {"commands", time_commands},
                                  {"editor", time_editor_targets},
                                  {"features", time_editor_features}};
    for (const std::string& name : arguments) {
        if (!std::ranges::contains(parts, name, &Part::name)) {
            fail("\"{}\" is no part of the benchmark; choose peers, commands, editor or features", name);
        }
    }
    if (std::filesystem::is_directory("/dev/shm")) {
        setenv("TMPDIR", "/dev/shm", 1);
    }
    const Scratch inputs;
    const test::Outcome written =
        test::run(inputs, {to_text(test::program_path("plonk-bench")), "--write-inputs", ".", seed});
    if (written.status != 0) {
        fail("{}", written.err);
    }
    for (const Part& part : parts) {
        if (arguments.empty() || std::ranges::contains(arguments, part.name)) {
            part.time(inputs);
        }
    }
}

} // namespace
} // namespace plonk::bench

int main(int argc, char** argv) {
    try {
        plonk::bench::run_parts({argv + 1, argv + argc});
    } catch (const std::exception& error) {
        std::fprintf(stderr, "plonk-bench: %s\n", error.what());
        return 1;
    }
}
