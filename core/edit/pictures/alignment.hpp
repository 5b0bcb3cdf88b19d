// Works out which tile or colour became which, between two states of a sheet or a palette.
#pragma once

#include "edit/colours/reorder.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace plonk {

using Fingerprints = std::vector<std::uint64_t>;

/// For each tile of `from`, its place in `to`, or -1 if it is gone. `homes` has the place where each would be if
/// nothing had moved, or -1. Tiles are paired by their art; one that was repainted is known by its neighbours or its
/// home.
std::vector<int> align_tiles(const Fingerprints& from, const Fingerprints& to, std::span<const int> homes);

/// The homes of tiles that keep their numbers.
std::vector<int> same_places(std::size_t count);

/// For each index of `from`, where its colour is in `to`. No two get the same, and a colour that was changed keeps its
/// index if that is free.
ColourNumbers align_colours(const Palette& from, const Palette& to);

ColourNumbers inverse_of(const ColourNumbers& numbers);
/// The first, and then the second.
ColourNumbers chained(const ColourNumbers& first, const ColourNumbers& second);
/// The tile's art with its pixels renumbered, for a layer with this colour offset.
Tile renumbered_art(const Tile& tile, const ColourNumbers& numbers, int offset);

} // namespace plonk
