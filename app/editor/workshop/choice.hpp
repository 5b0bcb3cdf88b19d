// The tiles and colours that the workshop's panels and commands work on. The chosen tiles are those of the brush.
#pragma once

#include "editor/editor.hpp"

namespace plonk::editor {

/// The brush's first tile, or -1 if the tileset has no such tile.
int current_tile(const Document& document);
bool has_current_tile(const Editor& editor);
/// In rising order.
const std::vector<int>& chosen_tiles(const Document& document);
/// More than one make a random brush.
void choose_tiles(Document& document, std::span<const int> tiles);
/// Drawing with a blank tile would seem to do nothing, which is no way to start.
void step_off_blank_tile(Document& document);

/// For a change that renumbers the current tileset: the brush and the background follow it as the maps do.
void rearrange_tiles(Document& document, std::string label, const Change& change);
/// For an action that may renumber it unannounced, such as an undo: they follow the tiles by their look.
void keeping_brush(Document& document, const std::function<void()>& action);

/// For each tile of the current tileset, the cells of all maps that hold it.
std::span<const std::int64_t> tile_uses(const Document& document);

/// Indices into the document's palette.
struct ColourChoice {
    int current = 1;
    int anchor = 1; ///< The other end of the chosen range.

    Range range() const { return {std::min(current, anchor), std::max(current, anchor)}; }
    void choose(int index) { current = anchor = index; }
};

/// How many colours of the document's palette there are to see.
int shown_colour_count(const Document& document);
/// It is kept within those.
ColourChoice& colour_choice(const Document& document);

/// Black or white, whichever shows on the colour.
ImU32 ink_on(Rgb colour);

} // namespace plonk::editor
