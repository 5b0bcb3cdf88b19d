// Opens and saves projects in any format.
#pragma once

#include "formats/format.hpp"

#include <span>

namespace plonk {

std::span<const Format> all_formats();
const Format& format_named(std::string_view name);

/// `from`, `kit`, `target`, and the options of every format's reader.
OptionList input_options();
/// `to`, `map`, `layer`, `tileset`, and the options of every format's writer.
OptionList output_options();

/// The format that `from` names, or else the one that the content shows. Null if neither settles it.
const Format* input_format(ByteView bytes, const Path& path, const Options& options);
/// The format that `to` names, or else the one that goes with the file's name.
const Format& output_format(const Project& project, const Path& path, const Options& options);

struct Input {
    Project project;
    const Format* format = nullptr;
};

/// `options` may hold others besides `input_options`; they are ignored. For `let_go`, see ReadRequest.
Input read_input(
    ByteView bytes, const Path& path, const Options& options, Warnings& warnings,
    const std::function<void()>& let_go = [] {});
Input open_input(const Path& path, const Options& options, Warnings& warnings);

/// The files that saving would write. `options` may hold others besides `output_options`.
std::vector<OutputFile> encode_project(const Project& project, const Format& format, const Path& path,
                                       const Options& options, Warnings& losses);

} // namespace plonk
