// Where a tileset was grabbed from, so that it can follow the artist's changes.
#pragma once

#include "base/files.hpp"
#include "base/value.hpp"
#include "model/palette.hpp"

#include <cstdint>
#include <vector>

namespace plonk {

/// Besides the file, it remembers what that held when it was last taken in, which tells the artist's changes from
/// those made in Plonk.
struct TileSource {
    Path picture;      ///< Absolute in memory; relative to the project in its file.
    Record options;    ///< The grab options that were given, except `palette`.
    Path palette_file; ///< That option, kept as `picture` is.
    Size sheet;        ///< In cells.
    Palette palette;
    std::vector<std::uint64_t> tiles; ///< A fingerprint of each.
    std::uint64_t layout = 0;         ///< A fingerprint of the cells, if equal tiles were stored once.

    bool operator==(const TileSource&) const = default;
};

} // namespace plonk
