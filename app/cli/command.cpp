#include "cli/command.hpp"

#include "formats/idle_options.hpp"

namespace plonk::cli {

Input open_given_input(Invocation& call, const OptionList& used) {
    Input input = open_input(call.input, call.options, call.warnings);
    refuse_idle_options(input, call.options, used);
    return input;
}

void refuse_writing_over_input(const Invocation& call) {
    std::vector<Path> read{call.input};
    std::vector<Path> written{call.output};
    for (const Option& option : call.options.list()) {
        if (option.type == OptionType::path && call.options.given(option.name)) {
            for (const std::string& name :
                 option.repeatable ? call.options.texts(option.name) : std::vector{call.options.text(option.name)}) {
                (option.name == "include" || option.name == "depfile" ? written : read).push_back(to_path(name));
            }
        }
    }
    std::error_code missing;
    for (const Path& output : written) {
        for (const Path& input : read) {
            if (std::filesystem::is_regular_file(input, missing) &&
                std::filesystem::equivalent(input, output, missing)) {
                fail_usage("{} is an input, and writing to it would destroy it; name another output", to_text(output));
            }
        }
    }
}

} // namespace plonk::cli
