// Shows a tile's terrain marks over its picture.
#pragma once

#include "model/terrain.hpp"

#include <imgui.h>

namespace plonk::editor {

/// `part` may be `middle_part`.
void draw_terrain_part(ImDrawList& list, TerrainKind kind, int part, ImVec2 corner, ImVec2 size, ImU32 colour);
void draw_terrain_marks(ImDrawList& list, const TerrainSet& set, const TerrainTile& tile, ImVec2 corner, ImVec2 size);

} // namespace plonk::editor
