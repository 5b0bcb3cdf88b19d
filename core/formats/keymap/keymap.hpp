// Layout-and-key maps: settings, a character for each square, and a key that says what the characters mean.
#pragma once

#include "formats/format.hpp"

namespace plonk {

Format keymap_format();

Project read_keymap(const ReadRequest& request, Warnings& warnings);
std::vector<OutputFile> write_keymap(const WriteRequest& request, Warnings& losses);

} // namespace plonk
