// plonk convert: between map formats.
#include "cli/command.hpp"
#include "formats/formats.hpp"

namespace plonk::cli {
namespace {

void convert(Invocation& call) {
    const Project project = open_input(call.input, call.options, call.warnings).project;
    const Format& format = output_format(project, call.output, call.options);
    write_files(encode_project(project, format, call.output, call.options, call.warnings), Durability::precious);
}

} // namespace

Command convert_command() {
    return {.name = "convert",
            .summary = "Convert between map formats, or between picture formats",
            .options = [] { return output_options() + input_options(); },
            .run = convert};
}

} // namespace plonk::cli
