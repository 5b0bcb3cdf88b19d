// Dual playfields: two layers that the Amiga's hardware lays over each other, in colours 0-7 and 8-15.
#pragma once

#include "model/project.hpp"

namespace plonk {

inline constexpr int max_playfield_depth = 3;
inline constexpr int second_playfield_offset = 8;

/// Throws an Error unless the map has two layers that the hardware can show so.
void check_dual_playfield(const Project& project, const Map& map);

/// Turning it on also gives the back layer colours 8-15, unless the front one has them, and then checks the map.
void set_dual_playfield(Project& project, Id map, bool on);

} // namespace plonk
