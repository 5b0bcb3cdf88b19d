// plonk info: what is in a file, and what it costs in memory.
#include "export/info.hpp"

#include "base/json.hpp"
#include "cli/command.hpp"
#include "formats/formats.hpp"

namespace plonk::cli {
namespace {

void print_info(Invocation& call) {
    auto [project, format] = open_given_input(call, budget_options());
    const Options assumed = call.options.restricted_to(budget_options());
    for (const Member& member : assumed.values()) {
        project.budget.set(member.name, member.value);
    }
    const Budget budget = BudgetMeter().measure(project);
    write_file("-", call.options.flag("json") ? json_document(info_value(project, format->name, budget))
                                              : to_bytes(info_text(project, format->name, budget)));
}

} // namespace

Command info_command() {
    return {.name = "info",
            .summary = "Say what is in a file, and what it costs in memory",
            .output = Need::none,
            .options =
                [] {
                    return OptionList{flag_option("json", "Write JSON, for scripts")} + budget_options() +
                           input_options();
                },
            .run = print_info};
}

} // namespace plonk::cli
