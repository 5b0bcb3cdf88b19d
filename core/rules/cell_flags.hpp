// Reads and sets the kit's flags in a cell.
#pragma once

#include "model/kit.hpp"
#include "model/tileset.hpp"

namespace plonk {

/// Throws an Error that lists the flags that there are.
const CellFlag& cell_flag_named(const Kit& kit, std::string_view name);

/// How many bits it takes.
int flag_width(const CellFlag& flag);
/// Its bits within `Cell::flags`.
unsigned flag_mask(const CellFlag& flag);

/// 0 or 1, or the number of a choice.
int flag_value(Cell cell, const CellFlag& flag);
Cell with_flag(Cell cell, const CellFlag& flag, int value);

/// The cell with each flag that follows a tile property set from its tile: what drawing that tile leaves.
Cell with_tile_defaults(const Kit& kit, const Tileset& tileset, Cell cell);

} // namespace plonk
