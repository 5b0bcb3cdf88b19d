#include "edit/tiles/use_counter.hpp"

#include "base/limits.hpp"

#include <cstring>

namespace plonk {

std::span<const std::int64_t> TileUseCounter::count(const Project& project, Id tileset) {
    std::vector<CellGrid> grids;
    for (const Map& map : project.maps) {
        for (const Layer& layer : map.layers) {
            if (layer.tileset == tileset) {
                grids.push_back(layer.cells);
            }
        }
    }
    counts_.resize(max_tiles + 1);
    const CellGrid none;
    for (std::size_t index = 0; index < std::max(grids.size(), grids_.size()); ++index) {
        const CellGrid& now = index < grids.size() ? grids[index] : none;
        const CellGrid& before = index < grids_.size() ? grids_[index] : none;
        for (const Rect area : before.changed_since(now)) {
            add(before, area, -1);
        }
        for (const Rect area : now.changed_since(before)) {
            add(now, area, 1);
        }
    }
    grids_ = std::move(grids);
    return std::span(counts_).subspan(1, project.tileset(tileset).tiles.size());
}

void TileUseCounter::add(const CellGrid& cells, Rect area, int sign) {
    cells.for_each_run(area, [&](Point, std::span<const Cell> run) {
        // Adding to one count over and over is slow, and large areas of one tile are common.
        const bool is_uniform = std::memcmp(run.data(), run.data() + 1, run.size_bytes() - sizeof(Cell)) == 0;
        const std::int64_t each = is_uniform ? sign * std::ssize(run) : sign;
        for (const Cell cell : is_uniform ? run.first(1) : run) {
            counts_[cell.tile() + 1] += each;
            if (cell.flips() != 0 && !cell.empty()) {
                flipped_.resize(std::max<std::size_t>(flipped_.size(), (cell.tile() + 1) * 8));
                flipped_[cell.tile() * 8 + cell.flips()] += each;
            }
        }
    });
}

} // namespace plonk
