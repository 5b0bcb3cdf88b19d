// A piece of a map: the selected cells of one or more layers, with the objects and square scripts that stand in them.
#pragma once

#include "edit/drawing.hpp"
#include "edit/turn.hpp"

namespace plonk {

struct Clip {
    /// As large as the selection's bounds, and empty outside the selection. Its layers and objects keep their ids.
    Map map;
    Region region; ///< The selection, within `map`.
};

/// The selection must not be empty.
Clip copy_selection(const Project& project, LayerRef where, const Drawing& drawing);
/// Leaves the background, and removes the objects and scripts that a copy would take.
void clear_selection(Project& project, LayerRef where, const Drawing& drawing);

/// The selected cells of the current layer, as a block to draw with.
Brush brush_from_map(const Layer& layer, const Region& cells);

/// Those that hold a tile or a flag.
Region cells_in_use(const CellGrid& cells);

/// What a selection leaves behind on one of its layers.
Cell left_behind(const Project& project, LayerRef where, const Drawing& drawing, Id layer);

/// Objects and scripts go with their cells, and objects' directions turn too. With `turns_tiles`, so do the tiles.
Clip turned(const Project& project, const Clip& clip, Turn turn, bool turns_tiles);

/// Whether the kit's game can show a flipped tile; one that chooses pictures by neighbours cannot.
bool can_flip_tiles(const Project& project, const Layer& layer);

} // namespace plonk
