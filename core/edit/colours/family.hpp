// What shares one numbering of colours, and which of those colours are in use.
#pragma once

#include "model/project.hpp"

#include <cstdint>
#include <set>

namespace plonk {

/// A tileset's pixels are shown in each of these ways.
struct TilesetShowing {
    Id tileset = 0;
    std::set<int> offsets;          ///< Added to its opaque pixels.
    std::set<int> backdrop_offsets; ///< Added to the rest.

    bool operator==(const TilesetShowing&) const = default;
};

/// A palette with the tilesets that are shown in it, the other palettes that those are shown in, and so on.
struct ColourFamily {
    std::set<Id> palettes;
    std::vector<TilesetShowing> tilesets;
    std::set<Id> maps;
    bool half_brite = false;
};

ColourFamily colour_family(const Project& project, Id palette);

using ColourCounts = std::array<std::int64_t, 256>;

/// How many of a tileset's pixels have each value.
struct PixelCounts {
    ColourCounts opaque{};
    ColourCounts other{};
};

PixelCounts count_pixels(const Tileset& tileset);

/// For each colour, how many pixels of the family's tiles show it.
ColourCounts count_colour_uses(const Project& project, const ColourFamily& family);

/// The colours that do not hold still, because a range cycles through them or the copper sets them.
std::set<int> changing_colours(const Project& project, const ColourFamily& family);

/// Each pixel of value v becomes `values[v]`. Tiles that do not change stay shared.
void recolour_pixels(Tileset& tileset, const std::array<std::uint8_t, 256>& values);

} // namespace plonk
