// Sets of recipes that feed a well-known engine.
#pragma once

#include "model/project.hpp"

#include <span>

namespace plonk {

struct Preset {
    std::string name; ///< As users type it.
    std::string title;
    std::string summary;
    /// As for a project of one tileset and one layer.
    std::vector<Recipe> recipes;
};

std::span<const Preset> all_presets();

/// Adds the preset's recipes, made to suit the project's tilesets, layers and tile counts. They replace any of the same
/// name or file.
void apply_preset(Project& project, std::string_view name);

} // namespace plonk
