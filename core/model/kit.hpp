// A kit: the data that teaches the editor one game.
#pragma once

#include "base/options.hpp"

#include <string>
#include <vector>

namespace plonk {

/// Some of a cell's flag bits: one for a flag, or as many as its choices need.
struct CellFlag {
    std::string name;
    int first_bit = 0;
    std::vector<std::string> choices; ///< Empty for a flag that is on or off.

    bool operator==(const CellFlag&) const = default;
};

struct Kit {
    std::string name = "amiga";
    std::string format; ///< Of its game's `.map` files; empty for raw screen maps.
    std::vector<CellFlag> cell_flags;
    OptionList map_properties;
    OptionList tile_properties;

    bool operator==(const Kit&) const = default;
};

} // namespace plonk
