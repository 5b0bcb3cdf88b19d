// A map as a text to read or print: its flags, its squares as characters, its walls and all its scripts.
#pragma once

#include "model/project.hpp"

#include <string>

namespace plonk {

/// Of the visible layers within `area`, which is in cells.
std::string map_report(const Project& project, const Map& map, Rect area);

} // namespace plonk
