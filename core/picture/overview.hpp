// The one colour that stands for a tile when it is seen from far away.
#pragma once

#include "model/tileset.hpp"

namespace plonk {

/// Both colours are the tile's own overview colour if it has one, and otherwise averages.
struct Overview {
    Rgb whole;       ///< Of all its pixels.
    Rgb opaque;      ///< Of the opaque ones.
    int cover = 255; ///< How much of it is opaque, from 0 to 255.
};

Overview overview_of(const Tileset& tileset, const Tile& tile, const ColourTable& colours);

} // namespace plonk
