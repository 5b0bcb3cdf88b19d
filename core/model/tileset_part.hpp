// A stretch of a tileset that was a tileset of its own in the map that it came from.
#pragma once

#include "base/geometry.hpp"

#include <string>

namespace plonk {

struct TilesetPart {
    std::string name;
    Range tiles;           ///< Its own numbers count from the first of these.
    int first_id = 1;      ///< The global id of its first tile, in the numbering through all that map's tilesets.
    int columns = 1;       ///< Of its own sheet.
    int depth = 0;         ///< The planes that it needs alone; 0 if no fewer than the whole.
    bool stand_in = false; ///< A copy, made because a tileset was needed both with markers and without.

    bool operator==(const TilesetPart&) const = default;
};

} // namespace plonk
