// Keeps recipes pointing at the maps, layers, tilesets and palettes that they name.
#pragma once

#include "model/project.hpp"

namespace plonk {

/// Gives the recipes each name that has changed since `before`, unless something else still has the old one.
void follow_renames(Project& project, const Project& before);

} // namespace plonk
