// plonk render: the map as a picture, or for print.
#include "export/render/render.hpp"

#include "cli/command.hpp"
#include "formats/formats.hpp"

namespace plonk::cli {

Command render_command() {
    return {.name = "render",
            .summary = "Draw the map as a picture, or for print",
            .options = [] { return render_options() + input_options(); },
            .run =
                [](Invocation& call) {
                    const Project project = open_given_input(call, render_options()).project;
                    write_file(call.output, render_file(project, call.output, call.options));
                }};
}

} // namespace plonk::cli
