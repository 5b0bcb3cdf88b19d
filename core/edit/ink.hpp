// Inks: what happens to the cells of a region. Any ink goes with any shape, generator, pattern or mirror.
//
// One that changes each cell by itself is a line:
//
//     const Ink flag = change_ink([=](Cell cell) { return cell.with_flags(cell.flags() | bit); });
#pragma once

#include "edit/brush.hpp"
#include "model/project.hpp"
#include "shapes/region.hpp"

#include <bit>
#include <functional>

namespace plonk {

/// What an ink is asked to paint. A stroke that is mirrored, or crosses the seam, comes as several of these.
struct InkJob {
    const Project& project;
    LayerRef where;
    const Region& region; ///< Inside the map, and not empty.
    Flips mirrored = 0;   ///< How this part is a mirror image of the stroke.
    Flips tile_flips = 0; ///< The flips that its tiles should get for that.
    Point shift;

    /// Where a cell of this part was in the stroke as it was made.
    Point source(Point at) const {
        return Point{mirrored & flip_x ? -at.x : at.x, mirrored & flip_y ? -at.y : at.y} + shift;
    }
};

/// Changes `cells`, which are the layer's, and returns all that it may have changed: the job's region, or more if it
/// has mended the cells around. `draw` takes back whatever strays from the selection.
using Ink = std::function<Region(CellGrid& cells, const InkJob& job)>;

/// Calls `change(at, cell)` for each cell of the region, in no set order, and stores what it returns.
template <class Change>
void change_cells(CellGrid& cells, const Region& region, Change change) {
    region.for_each_block([&](const RegionBlock& block) {
        cells.change_runs(block.area, [&](Point start, std::span<Cell> run) {
            RowBits bits = block.rows[start.y - block.area.y] >> (start.x - block.area.x);
            for (bits &= low_bits(static_cast<int>(run.size())); bits != 0; bits &= bits - 1) {
                const int x = std::countr_zero(bits);
                run[x] = change(Point{start.x + x, start.y}, run[x]);
            }
        });
    });
}

void fill_cells(CellGrid& cells, const Region& region, Cell cell);
/// Gives each cell of the region what `source` has at its place less `origin`.
void copy_cells(CellGrid& cells, const Region& region, const CellGrid& source, Point origin = {});

/// One cell everywhere; an empty one erases. It refuses a tile that the layer's tileset lacks, as `brush_ink` does.
Ink cell_ink(Cell cell);
/// A block repeats, with one of its top left corners at `origin`. A brush without cell flags gets those that the
/// kit sets from its tiles.
Ink brush_ink(Brush brush, Point origin, std::uint64_t seed);

/// `change(cell)` gives each cell's new value.
template <class Change>
Ink change_ink(Change change) {
    return [change](CellGrid& cells, const InkJob& job) {
        change_cells(cells, job.region, [&](Point, Cell cell) { return change(cell); });
        return job.region;
    };
}

} // namespace plonk
