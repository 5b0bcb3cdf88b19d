#include "cli/command.hpp"

namespace plonk::cli {

Command convert_command();

std::vector<Command> all_commands() {
    return {
        convert_command(),
    };
}

} // namespace plonk::cli
