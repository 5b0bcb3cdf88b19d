// A terrain set arranged for the brush: what a cell shows, and which tile shows what is wanted.
#pragma once

#include "model/tileset.hpp"

#include <map>
#include <vector>

namespace plonk {

/// Whether a set of that kind looks at this part of a tile.
constexpr bool has_part(TerrainKind kind, int part) {
    return kind == TerrainKind::mixed || (kind == TerrainKind::corner) == (part % 2 == 1);
}

/// The marks of a tile when it is drawn with `flips`, and the reverse.
TerrainMarks flipped_marks(const TerrainMarks& marks, Flips flips);
TerrainMarks unflipped_marks(const TerrainMarks& marks, Flips flips);

/// All that decides which tiles can stand in for each other.
struct TerrainLook {
    TerrainMarks marks{};
    int lone = 0;

    auto operator<=>(const TerrainLook&) const = default;
};

class TerrainIndex {
public:
    static constexpr int unreachable = 1000;

    struct Variants {
        std::vector<Cell> cells;
        std::vector<double> running_weights;

        /// `chance` is any random number.
        Cell pick(std::uint64_t chance) const;
    };

    /// Where no tile of the set shows nothing at all, `nothing` does.
    TerrainIndex(const Tileset& tileset, const TerrainSet& set, Cell nothing);

    TerrainKind kind() const { return kind_; }
    const std::map<TerrainLook, Variants>& looks() const { return looks_; }
    /// A cell that the set does not list shows no terrain.
    TerrainLook look_of(Cell cell) const;
    /// `terrain` in each part that the set looks at.
    TerrainMarks filled(int terrain) const;

    /// For each terrain, how many changes of terrain lie between it and this one.
    std::vector<int> distances_from(int terrain) const;
    /// Whether it is drawn a cell at a time, like a road, rather than a corner at a time, like a lake.
    bool is_narrow(int terrain) const;
    /// The terrain that this one is most often next to.
    int ground_of(int terrain) const;

private:
    TerrainKind kind_;
    int terrain_count_; ///< With 0, which is no terrain.
    bool square_;
    std::vector<TerrainLook> unflipped_looks_;
    std::map<TerrainLook, Variants> looks_;
};

} // namespace plonk
