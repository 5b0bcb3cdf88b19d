// Where a tileset was grabbed from, so that it can follow the artist's changes.
#pragma once

#include "base/files.hpp"
#include "base/value.hpp"

namespace plonk {

struct TileSource {
    Path picture;   ///< Absolute in memory; relative to the project in its file.
    Record options; ///< The grab options that were given.

    bool operator==(const TileSource&) const = default;
};

} // namespace plonk
