// Draws on one tile, and carries pixels from one tile to another.
#pragma once

#include "model/project.hpp"
#include "shapes/region.hpp"

namespace plonk {

enum class PixelTool { pencil, line, rectangle, oval, fill, slope, pick, select };

/// A gesture so far, on a tile's pixels or its mask.
struct PixelStroke {
    PixelTool tool = PixelTool::pencil;
    std::vector<Point> path; ///< Where the pointer has been; never empty.
    bool filled = false;
    bool constrained = false; ///< To a square, a circle or 45 degrees.
};

/// What the stroke covers of `values`, which are pixels or mask bits.
Region stroke_region(const PixelStroke& stroke, ByteView values, Size size);

/// Any part of the region may lie outside.
void fill_region(Bytes& values, Size size, const Region& region, int value);
void paint_pixels(const Tileset& tileset, Tile& tile, const Region& region, int colour);

/// A change of place for every pixel of a tile: its flips, and then a shift that wraps around.
struct PixelTurn {
    Flips flips = 0;
    Point shift;
};

inline constexpr PixelTurn quarter_turn_right{flip_diagonal | flip_x};
inline constexpr PixelTurn quarter_turn_left{flip_diagonal | flip_y};

/// Throws an Error for a quarter turn of something that is not square.
Bytes turned(ByteView values, Size size, PixelTurn turn);
/// The mask goes with the pixels.
Tile turned(Tile tile, Size size, PixelTurn turn);

/// Pixels on the clipboard, with what is needed to put them in a tileset of other colours.
struct PixelBlock {
    Size size;
    Bytes pixels;
    Bytes opaque;
    Bytes mask; ///< Only if it is all of a tile whose mask had been edited.
    ColourTable colours{};
};

PixelBlock copy_pixels(const Project& project, const Tileset& tileset, const Tile& tile, Rect area);

/// A block of the tile's own size at 0,0 replaces it, mask and all. Any other leaves what lies under its transparent
/// pixels. An index is kept if it is the same colour here, and otherwise becomes the nearest.
void paste_pixels(const Project& project, const Tileset& tileset, Tile& tile, const PixelBlock& block, Point at);

} // namespace plonk
