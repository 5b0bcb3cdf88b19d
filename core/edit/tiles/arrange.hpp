// Adds, removes and reorders tiles. Locked tiles keep their numbers while the others flow around them, and every map
// follows. Lists of tiles are in rising order.
#pragma once

#include "model/project.hpp"

#include <span>
#include <vector>

namespace plonk {

/// Puts the tiles before the one that is now `before`, which may be the count, and gives their numbers.
std::vector<int> insert_tiles(Project& project, Id tileset, int before, std::span<const Tile> tiles);
/// The copies go at the end, so that no number changes.
std::vector<int> duplicate_tiles(Project& project, Id tileset, std::span<const int> tiles);

/// Cells that held them become empty. Blank tiles fill any gap below a locked one.
void delete_tiles(Project& project, Id tileset, std::span<const int> tiles);

/// The tiles then follow one another from number `to`, or from as near it as there is room. Gives their numbers.
std::vector<int> move_tiles(Project& project, Id tileset, std::span<const int> tiles, int to);
void swap_tiles(Project& project, Id tileset, int first, int second);

enum class Duplicates { exact, mirrored_too };

/// Tiles are duplicates if their pixels, masks, names, properties and animations agree. Those that are locked, or that
/// the kit or a terrain set tells apart, stay. Gives the number removed.
int merge_duplicate_tiles(Project& project, Id tileset, Duplicates kind);
/// Gives the number removed.
int drop_unused_tiles(Project& project, Id tileset);

void set_locked(Tileset& tileset, std::span<const int> tiles, bool locked);

/// In every layer that is not locked. Cells keep their flips and flags. Gives the number of cells that changed.
std::int64_t replace_tiles(Project& project, Id tileset, std::span<const int> tiles, int replacement);

} // namespace plonk
