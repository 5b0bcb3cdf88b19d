// Small projects with kits.
#pragma once

#include "model/project.hpp"

namespace plonk::test {

/// The text of a kit for a made-up platform game. Its tiles are 0 sky, 1 rock (solid) and 2 ladder.
extern const char* const platform_kit;

/// A new project from a kit file with this text.
Project project_of_kit(std::string_view kit_text);
/// An empty Bolo map.
Project bolo_project();

/// Adds an object of one of the kit's types to the first map, without asking its rules.
Id put_object(Project& project, std::string_view type, Point square, const Record& fields = {});

/// The cells of the first map's first layer.
CellGrid& first_cells(Project& project);

} // namespace plonk::test
