// Sets up a terrain set by hand: its terrains, marks on single tiles, and the layouts in which artists draw whole sets.
#pragma once

#include "model/neighbours.hpp"
#include "model/tileset.hpp"

#include <span>

namespace plonk {

/// Returns its number. The name is made unique, and the colour is one that the set does not yet have.
int add_terrain(TerrainSet& set, const std::string& name);
/// Tiles that show it leave the set, and later terrains move down.
void remove_terrain(TerrainSet& set, int terrain);

/// Null if the set does not list the tile.
const TerrainTile* find_terrain_tile(const TerrainSet& set, int tile);

/// The middle of a tile, after its eight parts.
inline constexpr int middle_part = 8;

/// The part that a set of that kind has nearest to a place on a tile, each way from 0 to 1.
int part_at(TerrainKind kind, float x, float y);

/// Terrain 0 takes the mark off, and a tile with no marks left leaves the set. In a corner set the middle stands for
/// all four corners; in the others it marks a lone patch.
void mark_tile(TerrainSet& set, int tile, int part, int terrain);
void weigh_tile(TerrainSet& set, int tile, double weight);

/// Adds the mirrored and turned tiles that show marks which the set lacks. Returns how many.
int complete_by_flipping(TerrainSet& set, std::span<const Flips> allowed);

/// How many ways of meeting `terrain` and its usual neighbour the set has a tile for, out of how many there are.
struct TerrainCover {
    int present = 0;
    int possible = 0;
};
TerrainCover terrain_cover(const Tileset& tileset, const TerrainSet& set, int terrain);

struct TerrainLayout {
    std::string name;
    TerrainKind kind = TerrainKind::corner;
    int columns = 0;         ///< 0: the tiles follow each other by number.
    std::vector<int> shapes; ///< For each tile, the mask of the parts that are inside; -1 for a gap.
};

std::span<const TerrainLayout> terrain_layouts();

/// Marks the tiles that lie in that layout from `first_tile`, its top left. `outside` may be 0.
void apply_layout(TerrainSet& set, const Tileset& tileset, const TerrainLayout& layout, int first_tile, int inside,
                  int outside);

/// `inside` in the parts of the mask, and `outside` in the others that a set of that kind has.
TerrainMarks marks_of_shape(TerrainKind kind, NeighbourMask shape, int inside, int outside);

} // namespace plonk
