// RPG maps: a line with the highest x and y, then `u,v,blocked` for each square, column by column. u and v are where
// the square's tile lies in a sheet, in pixels.
#pragma once

#include "formats/format.hpp"

namespace plonk {

Format rpgmap_format();

Project read_rpgmap(const ReadRequest& request, Warnings& warnings);
std::vector<OutputFile> write_rpgmap(const WriteRequest& request, Warnings& losses);

/// Whether the project is still just the one map that was read from this format.
bool can_take_sheet(const Project& project);
/// Gives its squares the tiles at their positions in another sheet. `options` are the format's reading options.
void take_sheet(Project& project, const Options& options, Warnings& warnings);

} // namespace plonk
