// plonk disk and plonk export starter: the map on an Amiga.
#include "export/amiga/disk.hpp"

#include "cli/command.hpp"
#include "export/amiga/starter.hpp"
#include "formats/formats.hpp"

namespace plonk::cli {

Command disk_command() {
    return {.name = "disk",
            .summary = "Make a bootable Amiga disk (.adf), or an executable, that shows and scrolls the map",
            .options = [] { return disk_options() + input_options(); },
            .run =
                [](Invocation& call) {
                    const Project project = open_given_input(call, disk_options()).project;
                    write_file(call.output, disk_file(project, call.output, call.options, call.warnings));
                }};
}

Command starter_project_command() {
    return {.name = "starter",
            .summary = "A folder with the Amiga viewer's source, the map's data and a Makefile",
            .options = [] { return disk_options() + input_options(); },
            .run =
                [](Invocation& call) {
                    const Project project = open_given_input(call, disk_options()).project;
                    write_starter_project(project, call.output, call.options, call.warnings);
                }};
}

} // namespace plonk::cli
