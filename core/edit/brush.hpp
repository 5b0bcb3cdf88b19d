// What the drawing tools lay down: one tile, a block of cells, or a weighted random set.
#pragma once

#include "model/cell_grid.hpp"
#include "model/tileset.hpp"

#include <vector>

namespace plonk {

struct Brush {
    /// In a block, the empty cells leave the map as it is.
    CellGrid cells{{1, 1}, Cell::of(0)};
    /// If there are any, one for each of the cells, row by row: each cell that is drawn is then a random one of them.
    std::vector<int> weights;

    bool operator==(const Brush&) const = default;
    static Brush of(Cell cell) { return {CellGrid({1, 1}, cell)}; }

    bool is_random() const { return !weights.empty(); }
    /// What one dab covers.
    Size size() const { return is_random() ? Size{1, 1} : cells.size(); }
    /// The foreground tile: the brush's first cell.
    Cell first() const { return cells.at({}); }
};

/// The flips that do `first` and then `second` to a square tile.
constexpr Flips flips_after(Flips first, Flips second) {
    const Flips crossed = (first & flip_diagonal) | (first & flip_x) << 1 | (first & flip_y) >> 1;
    return (second & flip_diagonal ? crossed : first) ^ second;
}

/// A block of the tileset, laid out `columns` tiles wide.
Brush brush_from_sheet(const Tileset& tileset, int columns, Rect block);

/// A random set of the brush's different cells, each weighted by how often it is there.
Brush random_set_of(const Brush& brush);
/// The brush as a random set, with one more weight for `cell`.
Brush with_choice(const Brush& brush, Cell cell);
/// `index` counts as the weights do. There must be another choice.
Brush without_choice(const Brush& brush, int index);

} // namespace plonk
