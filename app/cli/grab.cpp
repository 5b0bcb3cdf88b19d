// plonk grab: cuts a picture into a tileset, a palette and a map.
#include "picture/grab.hpp"

#include "cli/command.hpp"
#include "formats/formats.hpp"

namespace plonk::cli {
namespace {

void run_grab(Invocation& call) {
    const Project project = open_input(call.input, call.options, call.warnings).project;
    write_files(encode_project(project, format_named("plonk"), call.output, {}, call.warnings), Durability::precious);
}

} // namespace

Command grab_command() {
    return {.name = "grab",
            .summary = "Cut a picture into a tileset, a palette and a map",
            .options = grab_options,
            .run = run_grab};
}

} // namespace plonk::cli
