// The ways to grab a picture, as the command line and the grab dialog offer them, and the way back to a paint program.
#pragma once

#include "picture/grab.hpp"

namespace plonk {

enum class GrabInto { new_project, more_tiles, new_map, replacement };

OptionList options_for(GrabInto into);

struct GrabResult {
    Project project;
    Id tileset = 0;
    Id map = 0;               ///< The one that was made, if any.
    CellGrid cells;           ///< The picture, in the tileset's numbers.
    int first_new_tile = 0;   ///< Those before it were there already.
    std::vector<bool> merged; ///< As in Grabbed.
};

/// `project` and `tileset` mean nothing for a new project. `path` is the picture's.
GrabResult grab_into(GrabInto into, const Project& project, Id tileset, std::vector<Picture> frames, const Path& path,
                     const Options& options, Warnings& warnings);

/// The tileset as a sheet to paint on, in the colours in which its layers show it.
Picture tileset_sheet(const Project& project, Id tileset);
/// Makes the tileset follow the sheet that `tileset_sheet` gave, which was written to `path` as `file`.
void link_to_sheet(Project& project, Id tileset, const Path& path, ByteView file);

} // namespace plonk
