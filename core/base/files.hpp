// Reads whole files, and writes them so that a failure or a crash leaves the old file or the new, never half of one.
#pragma once

#include "base/bytes.hpp"

#include <filesystem>
#include <span>
#include <string>
#include <string_view>

namespace plonk {

using Path = std::filesystem::path;

/// Text is UTF-8 everywhere; use these two, not Path's own conversions.
Path to_path(std::string_view characters);
std::string to_text(const Path& path);

/// In lower case, with its dot.
std::string extension_of(const Path& path);
/// The way from `folder` to `path`, for storing in a file that lies in `folder`.
Path relative_path(const Path& path, const Path& folder);

Bytes read_file(const Path& path);

struct OutputFile {
    Path path; ///< "-" is standard output.
    Bytes bytes;
};

enum class Durability {
    remakeable, ///< Exports: only renamed into place.
    precious,   ///< The user's work: on the disk before it is renamed.
};

/// Writes each file whole under a temporary name, and renames them only when all are written. Keeps permissions and
/// writes through symbolic links.
void write_files(std::span<const OutputFile> files, Durability durability);
void write_file(const Path& path, ByteView bytes, Durability durability = Durability::remakeable);

} // namespace plonk
