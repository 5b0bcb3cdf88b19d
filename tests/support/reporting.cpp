// The parts of places.hpp and programs.hpp that speak to Catch2. The benchmark and the fuzzers link the rest alone.
#include "base/text.hpp"
#include "support/programs.hpp"
#include "support/test.hpp"

#include <cstdio>
#include <cstdlib>

namespace plonk::test {

void report_skipped(std::string_view reason) {
    std::puts(text("skipped: {}: {}", Catch::getResultCapture().getCurrentTestName(), reason).c_str());
}

std::optional<Path> corpus(std::string_view folder) {
    const char* root = std::getenv("PLONK_CORPUS");
    if (!root) {
        report_skipped("PLONK_CORPUS is not set");
        return std::nullopt;
    }
    return std::filesystem::absolute(to_path(root) / to_path(folder));
}

std::string plonk_output(const Scratch& folder, Arguments arguments) {
    INFO("plonk " << join(arguments, " "));
    const Outcome outcome = run_plonk(folder, std::move(arguments));
    INFO(outcome.err);
    REQUIRE(outcome.status == 0);
    return outcome.out;
}

bool have_program(std::string_view name) {
    if (!is_on_path(name)) {
        report_skipped(text("{} is not installed", name));
    }
    return is_on_path(name);
}

} // namespace plonk::test
