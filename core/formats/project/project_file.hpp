// The `.plonk` file.
#pragma once

#include "formats/format.hpp"

namespace plonk {

inline constexpr int project_file_version = 1;

Format project_format();

/// `path` is where the file lies, or will: the paths inside it are relative to that.
Project read_project(ByteView bytes, const Path& path, Warnings& warnings);
Bytes write_project(const Project& project, const Path& path);

} // namespace plonk
