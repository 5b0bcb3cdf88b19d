// Cuts a picture into a tileset, a palette and the cells that put it together again.
#pragma once

#include "base/options.hpp"
#include "model/project.hpp"
#include "picture/art_index.hpp"
#include "picture/indexing.hpp"
#include "picture/sheet.hpp"

namespace plonk {

/// `crop`, `depth`, `colour-base`, `palette` and the others that apply to a picture as a whole, and `target`.
OptionList picture_options();
/// Those, and the ones that say how to cut it.
OptionList grab_options();

/// The file's picture, or with the `frames` option all the frames of an animation.
std::vector<Picture> read_for_grab(ByteView bytes, const Options& options, Warnings& warnings);

/// Where the options put the cells on a picture of this size.
SheetGrid grid_for(Size picture, const Options& options);

/// How `depth`, `target`, `palette`, `reduce` and `dither` ask for colours to be chosen.
Indexing indexing_for(const Options& options, Warnings& warnings);

/// The picture as `picture_options` make it: cropped, indexed, less the colour base, and of the depth that was asked
/// for. Its palette is not moved by the colour base.
Picture indexed_picture(Picture picture, const Options& options, Warnings& warnings);

/// Whether the options ask for equal tiles to be stored once.
bool stores_once(const Options& options);
/// What each pixel value looks like on a layer with this colour offset.
ColourTable offset_colours(const Palette& palette, int offset);
/// Tile -1 is an empty cell.
CellGrid cell_grid(Size size, std::span<const PlacedTile> cells);

struct Grabbed {
    Palette palette;
    Tileset tileset;
    CellGrid cells;
    int colour_offset = 0;    ///< What the cells' layer needs, to show the picture's colours.
    std::vector<bool> merged; ///< With a tile budget: for each cell, whether another tile stands in for its own.
};

/// Frames go one below the other. `colours`, if given, stands in for the picture's own palette.
Grabbed grab(std::vector<Picture> frames, const Options& options, Warnings& warnings,
             const std::optional<Indexing>& colours = {});

/// The record by which the tileset follows the picture at `path`.
TileSource source_of(const Grabbed& grabbed, const Path& path, const Options& options);

/// A new project, whose tileset is linked to the picture at `path`.
Project grabbed_project(Grabbed grabbed, const Path& path, const Options& options);

} // namespace plonk
