// Terrain sets: which ground lies along each side and at each corner of a tile, so that a brush can pick tiles that
// fit.
#pragma once

#include "model/cell.hpp"
#include "model/palette.hpp"

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace plonk {

/// Which parts of its tiles a set looks at. A 47-tile set is mixed.
enum class TerrainKind { corner, edge, mixed };

constexpr auto names_of(TerrainKind) {
    return std::array{"corner", "edge", "mixed"};
}

inline constexpr int max_terrains = 254;

struct Terrain {
    std::string name;
    Rgb colour; ///< Of its marks in the editor.

    bool operator==(const Terrain&) const = default;
};

/// A terrain for each part of a tile, clockwise from the top edge, so edges are even and corners odd. Terrains count
/// from 1; 0 is none.
using TerrainMarks = std::array<std::uint8_t, 8>;

/// A tile may be listed more than once, with different flips. One that its tileset no longer has is passed over.
struct TerrainTile {
    int tile = 0;
    Flips flips = 0;
    TerrainMarks marks{}; ///< As it shows with those flips.
    double weight = 1;    ///< Its share among the tiles with the same marks. At 0 it is only used if there is no other.
    int lone = 0;         ///< The terrain in its middle, if it is a patch that reaches none of its edges.

    bool operator==(const TerrainTile&) const = default;
};

struct TerrainSet {
    std::string name;
    TerrainKind kind = TerrainKind::corner;
    std::vector<Terrain> terrains;
    std::vector<TerrainTile> tiles;

    bool operator==(const TerrainSet&) const = default;
};

} // namespace plonk
