// Takes a picture into a project that is already there: as more tiles, as a level, or in place of a tileset's art.
#pragma once

#include "picture/grab.hpp"

namespace plonk {

/// The grab options that apply when the tileset, and so the depth and palette, is given; and `keep-indices`.
OptionList adding_options();

/// That of the first layer that shows the tileset.
int colour_offset_of(const Project& project, Id tileset);

struct AddedTiles {
    CellGrid cells; ///< The picture, in the tileset's numbers.
    int count = 0;
    std::vector<bool> merged; ///< As in Grabbed.
};

/// Appends the picture's tiles in the tileset's colours: with `unique`, only those that it lacks. Colours that the
/// palette lacks take its unused black entries at the end; if there are too few, that is an Error unless `reduce`.
AddedTiles add_picture_tiles(Project& project, Id tileset, std::vector<Picture> frames, const Options& options,
                             Warnings& warnings);

/// A new map of those cells, with the colour offset at which the tileset is shown elsewhere.
Id add_picture_map(Project& project, Id tileset, const std::string& name, CellGrid cells);

/// Gives each tile the art of its number, and the tileset the picture's palette and link. Masks, properties and maps
/// stay, as do tiles past the picture's last that something uses.
void replace_tileset(Project& project, Id tileset, Grabbed grabbed, TileSource source, Warnings& warnings);

/// Makes the project's target one that can show the tileset.
void fit_target(Project& project, Id tileset);

/// Gives `tile` the pixels of `art`, which are clear where they were in tileset `from`.
void take_art(Tile& tile, const Tileset& to, const Tile& art, const Tileset& from);

enum class PictureFit {
    tiles,  ///< Cut it into tiles, adding only those that the tileset lacks.
    pixels, ///< Each pixel becomes the tile whose overview colour is nearest.
};

/// The picture as cells to paste on a layer. What is clear becomes empty cells. `news` says what was added.
CellGrid picture_cells(Project& project, LayerRef where, Picture picture, PictureFit fit, Warnings& news);

} // namespace plonk
