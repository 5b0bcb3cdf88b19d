// plonk check: the kit's rules and the scripts' faults.
#include "edit/check.hpp"

#include "base/text.hpp"
#include "cli/command.hpp"
#include "formats/formats.hpp"

namespace plonk::cli {
namespace {

void check(Invocation& call) {
    const Project project = open_given_input(call, {}).project;
    const std::vector<Problem> problems = check_project(project);
    std::string report;
    for (const Problem& problem : problems) {
        const std::string place = place_of(project, problem);
        report += text("{}: {}{}{}: {}\n", to_text(call.input), place, place.empty() ? "" : ": ",
                       name_of(problem.severity), problem.message);
    }
    std::fputs(report.c_str(), stderr);
    const std::int64_t errors = std::ranges::count(problems, Severity::error, &Problem::severity);
    if (errors > 0 || (call.options.flag("strict") && !problems.empty())) {
        fail("{} and {}", counted(errors, "error"), counted(std::ssize(problems) - errors, "warning"));
    }
}

} // namespace

Command check_command() {
    return {.name = "check",
            .summary = "List what breaks the kit's rules, and the faults in scripts",
            .output = Need::none,
            .options = [] { return OptionList{flag_option("strict", "Fail for warnings too")} + input_options(); },
            .run = check};
}

} // namespace plonk::cli
