// Sheets: pictures that are a grid of tiles.
#pragma once

#include "model/tileset.hpp"
#include "picture/picture.hpp"

namespace plonk {

struct SheetGrid {
    Rect area; ///< The part of the picture that is used.
    Size tile_size{16, 16};
    int margin = 0;
    int spacing = 0;

    /// Columns and rows, with those that the edge cuts off.
    Size cells() const;
    /// In the picture. It may reach past `area`.
    Rect cell(Point place) const;
};

/// Only the grid's cells, side by side. Cells at the right and bottom may be cut off.
Picture closed_up(Picture picture, const SheetGrid& grid);

/// Fills `tile` from the part of an indexed picture that starts at `origin`, padding it with clear pixels of colour 0.
/// It gets a stencil only if the tileset's transparent colour does not say which pixels are opaque.
void cut_tile(const Picture& picture, Point origin, const Tileset& tileset, Tile& tile);

/// Empties a stencil that says no more than the transparent colour does.
void drop_needless_stencil(Tile& tile, int transparent);

/// The tiles in rows of `tileset.columns`, filled up with blank ones.
Picture sheet_picture(const Tileset& tileset, const Palette& palette);

} // namespace plonk
