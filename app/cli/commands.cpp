#include "cli/command.hpp"

namespace plonk::cli {

Command check_command();
Command convert_command();
Command generate_command();
Command grab_command();
Command disk_command();
Command export_command();
Command build_command();
Command recipes_command();
Command info_command();
Command render_command();

std::vector<Command> all_commands() {
    return {
        grab_command(),    export_command(), build_command(), recipes_command(), info_command(),
        convert_command(), disk_command(),   check_command(), render_command(),  generate_command(),
    };
}

} // namespace plonk::cli
