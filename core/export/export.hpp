// Runs an export: the kind's data, then a header, packing, and binary, assembler or C.
#pragma once

#include "base/files.hpp"
#include "export/export_kind.hpp"

namespace plonk {

/// What every export takes: `as`, `label`, `include`, `pack`, `header`, `header-file` and `elements`.
OptionList delivery_options();
/// All that an export of this kind takes: its own, then the choice of map, layer and tileset, then delivery.
OptionList export_options(const ExportKind& kind);

/// The kind's data alone, for code that builds on an export: export_data("tiles", project, {{"layout", "atari"}}, w).
ExportData export_data(std::string_view kind, const Project& project, const Record& options, Warnings& warnings);

struct Delivery {
    std::vector<OutputFile> files; ///< The output, then the include file if there is one.
    std::size_t raw_size = 0;      ///< With the header, before packing.
    std::size_t size = 0;          ///< As the engine includes it.
    bool is_packed = false;
    bool is_source = false; ///< The output is assembler or C.
};

/// `options` are the kind's `export_options`.
Delivery deliver(const ExportKind& kind, ExportData data, const Options& options, const Path& output);
/// Reads the file that the `picture` option names, if it is given, in place of the project.
Delivery run_export(const ExportKind& kind, const Project& project, const Options& options, const Path& output,
                    Warnings& warnings);

/// From the bytes of any input. `options` may hold the input's options too.
Delivery export_input(const ExportKind& kind, ByteView bytes, const Path& input, const Options& options,
                      const Path& output, Warnings& warnings);

} // namespace plonk
