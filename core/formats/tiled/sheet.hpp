// One of a Tiled map's tilesets, with its pictures, on its way to becoming all or part of a Plonk tileset.
#pragma once

#include "formats/tiled/document.hpp"
#include "model/id.hpp"
#include "picture/picture.hpp"

namespace plonk::tiled {

struct TilePlace {
    int picture = -1; ///< -1: the tile is blank.
    Point origin;
};

struct Sheet {
    Value node;        ///< The tileset, from the map or from its own file.
    Value extras;      ///< What Plonk put there, if Plonk wrote it.
    Path file;         ///< Its own, if it has one.
    std::string fault; ///< Why that file could not be read, which matters only if the tileset is used.
    std::string name;
    int first_id = 1;

    Size tile_size;
    int columns = 1;
    std::vector<Picture> pictures; ///< One, or those of a collection.
    std::vector<TilePlace> tiles;
    std::vector<int> misfits; ///< The tiles of a collection that have another size.

    std::int64_t uses = 0; ///< In tile layers.
    int highest_used = -1;
    bool is_marker = false; ///< It stands for things in the game, and its looks are not the game's art.
    bool is_loaded = false;

    std::string place() const { return text("tileset \"{}\"", name); }
};

/// Reads its file, if it has one, but not its pictures.
Sheet open_sheet(Node reference, const Path& folder);

/// Reads its pictures and finds its tiles in them. A collection keeps those that are of the `wanted` size.
void load_pictures(Sheet& sheet, const Path& folder, Size wanted, Warnings& warnings);

} // namespace plonk::tiled
