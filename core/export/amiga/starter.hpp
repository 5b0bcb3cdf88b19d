// The viewer's source with a level's data, as a folder that `make` builds: the beginning of a user's own engine.
#pragma once

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/options.hpp"
#include "model/project.hpp"

namespace plonk {

/// `options` are the `disk_options`. The level's files are replaced, but source files that are already in the folder
/// are the user's, and stay.
void write_starter_project(const Project& project, const Path& folder, const Options& options, Warnings& warnings);

} // namespace plonk
