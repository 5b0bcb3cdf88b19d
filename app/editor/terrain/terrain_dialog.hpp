// Sets up the terrain sets of the current tileset.
#pragma once

#include "edit/terrain/terrain_ink.hpp"

namespace plonk::editor {

class Editor;

/// Starts from `sets`, which replace the tileset's own if the user agrees, with `first` chosen.
void edit_terrain_sets(Editor& editor, std::vector<TerrainSet> sets, TerrainChoice first);

} // namespace plonk::editor
