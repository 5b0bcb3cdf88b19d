// Pictures and single tiles in panels and dialogs.
#pragma once

#include "editor/platform/gl.hpp"
#include "model/project.hpp"
#include "picture/picture.hpp"

#include <imgui.h>

#include <optional>

namespace plonk::editor {
class Document;
class Editor;
} // namespace plonk::editor

namespace plonk::editor::ui {

/// Loads the picture in the target's colours; draw it with `draw_texture`. A very large one is thinned out.
void load_picture(Texture& texture, const Picture& picture, Target target = Target::aga);

struct TileLook {
    const Tileset& tileset;
    const Palette& palette;
    Target target = Target::aga;
    bool see_through = false; ///< Pixels that are not opaque are left undrawn.
};

/// The document's current tileset, as its layer shows it.
TileLook look_of(const Document& document);

/// Draws nothing for an empty cell. Keeps a texture for each tile, so it suits up to a few hundred different ones.
void draw_tile(Editor& editor, ImDrawList& list, const TileLook& look, Cell cell, ImVec2 min, ImVec2 max,
               ImU32 tint = IM_COL32_WHITE);

/// A square item with the tile in it, as large as fits. True if it was clicked.
bool tile_item(Editor& editor, const TileLook& look, Cell cell, float side);

/// When the last item is clicked, drops down the tileset to choose from. Gives the tile that was chosen.
std::optional<int> tile_popup(Editor& editor, const TileLook& look);

void draw_checkers(ImDrawList& list, ImVec2 min, ImVec2 max);

} // namespace plonk::editor::ui
