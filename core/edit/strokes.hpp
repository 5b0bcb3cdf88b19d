// What the pencil, the line, the bucket and the text tool draw.
#pragma once

#include "edit/drawing.hpp"
#include "shapes/font.hpp"

namespace plonk {

/// Lays dabs along a drag, with no gaps however far apart its samples are. Blocks are laid side by side, never over
/// one another, and with snapping on the dabs keep to the grid.
class Pencil {
public:
    enum class Tip { brush, eraser };

    /// `width` is that of a dab, unless the brush is a block.
    Pencil(const Drawing& drawing, Tip tip, int width, Point start);

    /// The cells of the latest dab: at first, the one at `start`.
    Rect dab() const { return dab_at(step_); }
    /// Draws from the latest dab to the one that is under `cell`.
    void drag_to(Project& project, LayerRef where, Point cell, Through through = {.pattern = false});

private:
    Rect dab_at(Point step) const;

    Drawing drawing_;
    Tip tip_;
    Size size_;
    Size stride_;
    Point start_;
    Point origin_; ///< Of the first dab.
    Point step_;
};

/// Whether the foreground is a block of more than one cell.
bool draws_block(const Drawing& drawing);

/// By sides if the drawing says so, or if the foreground tile is in the class "traversable".
Joins joins_for(const Project& project, LayerRef where, const Drawing& drawing);

/// At the drawing's width and through its pattern. A block is laid along it as the pencil would.
void draw_line(Project& project, LayerRef where, const Drawing& drawing, Point from, Point to);
/// A wandering line of width 1.
void draw_walk(Project& project, LayerRef where, const Drawing& drawing, Point from, Point to);
/// The blob that the drawing's seed gives there.
Region blob_at(const Project& project, LayerRef where, const Drawing& drawing, Point at, int cells);
void draw_blob(Project& project, LayerRef where, const Drawing& drawing, Point at, int cells);

/// The cells of one tile, however flipped or flagged, that are joined to `at`. If `within` is not empty, the way to
/// them stays inside it.
Region joined_cells(const Map& map, const Layer& layer, Point at, const Region& within = {});
/// All the cells that hold the same tile as `at`.
Region same_tile_cells(const Layer& layer, Point at);

/// Letters that are tiles of the tileset.
struct FontSheet {
    int first_tile = 0;
    /// What the glyphs stand for, in order. If empty: ASCII from the space on.
    std::string characters;
    /// In tiles. The glyphs lie side by side in the sheet, and go on in the next free row.
    Size glyph{1, 1};
};

/// The words as a block, with empty cells where a space has no glyph. A letter that the sheet lacks is taken from the
/// other case; failing that, it throws an Error.
Brush lettering_from_sheet(const Tileset& tileset, const FontSheet& sheet, std::string_view words);

} // namespace plonk
