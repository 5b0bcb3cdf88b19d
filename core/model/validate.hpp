// The invariants of a project.
#pragma once

#include "base/error.hpp"
#include "model/project.hpp"

namespace plonk {

/// Throws an Error if the project's counts are past a limit or its parts do not fit together. It looks at no cell or
/// pixel, so it is quick enough to run at every commit.
void validate_structure(const Project& project);

/// The same, and also checks every tile and cell.
void validate(const Project& project);

/// Adds blank tiles where cells use numbers that their tileset lacks, so that no number is lost.
void add_missing_tiles(Project& project, Warnings& warnings);

/// -1 if all the cells are empty.
int highest_tile(const CellGrid& cells);

} // namespace plonk
