// What the tests of exports share: small projects to export, and a ZX0 decoder to referee the packer.
#pragma once

#include "base/bytes.hpp"
#include "model/project.hpp"

#include <string>
#include <vector>

namespace plonk::test {

/// Tiles drawn as rows of hex digits, a string for each tile, and a map that shows them in one row.
Project drawn_project(Size tile_size, int depth, const std::vector<std::string>& tiles);

/// One 16x2 tile of two planes: four pixels each of colours 0 to 3, then eight of 3 and eight of 0.
Project probe_project();

/// A one-pixel tile of colour 1 for each number, so none is blank, and a map of these cells.
Project numbered_project(int tiles, Size size, const std::vector<Cell>& cells);

/// The file that an export writes.
Bytes exported(std::string_view kind, const Project& project, const Record& options = {},
               std::string_view file = "out");
/// The same, as hex words.
std::string exported_words(std::string_view kind, const Project& project, const Record& options = {});

/// Throws if the stream is malformed, or has a block that a 68000 depacker's word counter cannot hold.
Bytes unpack_zx0(ByteView stream);

} // namespace plonk::test
