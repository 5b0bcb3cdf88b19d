// A stretch of a tileset that was a tileset of its own in the map that it came from.
#pragma once

#include "base/geometry.hpp"

#include <string>

namespace plonk {

struct TilesetPart {
    std::string name;
    Range tiles;      ///< Its own numbers count from the first of these.
    int first_id = 1; ///< The global id of its first tile, in the numbering that ran through all that map's tilesets.
    int columns = 1;  ///< Of its own sheet.

    bool operator==(const TilesetPart&) const = default;
};

} // namespace plonk
