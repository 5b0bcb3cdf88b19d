// Files with no header to know them by, which are read back given their dimensions.
#pragma once

#include "formats/format.hpp"

namespace plonk {

/// `screen`: a value for each cell, as Screen Designer and `export map` write them.
Format screen_format();
/// `tiles`: tile after tile, as `export tiles` writes them.
Format raw_tiles_format();

/// `tile`, `depth`, `layout`, `mask` and the others that describe raw tiles.
OptionList raw_tile_options();
Tileset read_raw_tiles(ByteView bytes, const Options& options);

/// Gives the tileset the loaded tiles' pixels and masks, from tile 0 on. Names and properties stay.
void take_raw_tiles(Tileset& tileset, const Tileset& loaded);

/// `size`, `cell`, `order`, `base`, `multiply`, `empty`, `endian` and `skip`.
OptionList screen_cell_options();
CellGrid read_screen_cells(ByteView bytes, const Options& options);

/// The file that `palette` names: a palette file, a picture, or words of 0RGB. Without one, the default palette.
Palette raw_palette(const Options& options, int depth, Warnings& warnings);

} // namespace plonk
