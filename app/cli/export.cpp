// plonk export KIND: the bytes that an engine includes.
#include "export/export.hpp"

#include "cli/command.hpp"
#include "formats/formats.hpp"

namespace plonk::cli {

Command starter_project_command();

namespace {

void export_file(const ExportKind& kind, Invocation& call) {
    write_files(export_input(kind, read_file(call.input), call.input, call.options, call.output, call.warnings).files,
                Durability::remakeable);
}

std::vector<Command> export_commands() {
    std::vector<Command> commands;
    for (const ExportKind& kind : all_export_kinds()) {
        commands.push_back({.name = kind.name,
                            .summary = kind.summary,
                            .options = [&] { return export_options(kind) + input_options(); },
                            .run = [&](Invocation& call) { export_file(kind, call); }});
    }
    commands.push_back(starter_project_command());
    return commands;
}

} // namespace

Command export_command() {
    return {.name = "export",
            .summary = "Write tiles, maps, palettes and more as an engine includes them",
            .kinds = export_commands};
}

} // namespace plonk::cli
