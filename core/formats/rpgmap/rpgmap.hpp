// RPG maps: a line with the highest x and y, then `u,v,blocked` for each square, column by column. u and v are where
// the square's tile lies in a sheet, in pixels.
#pragma once

#include "formats/format.hpp"

namespace plonk {

Format rpgmap_format();

Project read_rpgmap(const ReadRequest& request, Warnings& warnings);
std::vector<OutputFile> write_rpgmap(const WriteRequest& request, Warnings& losses);

} // namespace plonk
