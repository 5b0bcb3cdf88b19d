// Changes how many planes a tileset has.
#pragma once

#include "model/project.hpp"

namespace plonk {

/// No pixel changes. Going up, the tileset's palettes gain colours, and the project's target becomes AGA if it cannot
/// show that many. Going down throws an Error if a colour in use does not fit.
void set_depth(Project& project, Id tileset, int depth);

/// The tileset's own palette, then those that maps show it in.
std::vector<Id> palettes_showing(const Project& project, Id tileset);

} // namespace plonk
