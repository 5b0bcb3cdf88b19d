#include "edit/brush.hpp"

#include "base/limits.hpp"

#include <map>

namespace plonk {

Brush brush_from_sheet(const Tileset& tileset, int columns, Rect block) {
    Brush brush{CellGrid(block.size())};
    brush.cells.change_runs(brush.cells.bounds(), [&](Point start, std::span<Cell> run) {
        int tile = (block.y + start.y) * columns + block.x + start.x;
        for (Cell& cell : run) {
            cell = tile < tileset.tiles.size() ? Cell::of(tile) : Cell{};
            ++tile;
        }
    });
    return brush;
}

Brush random_set_of(const Brush& brush) {
    if (brush.is_random()) {
        return brush;
    }
    std::map<std::uint32_t, int> counts;
    for (const Cell cell : brush.cells.read(brush.cells.bounds())) {
        if (!cell.empty()) {
            ++counts[cell.bits];
        }
    }
    if (counts.empty()) {
        return brush;
    }
    // A kept set is a grid like any other, so it may be no wider than a map.
    const int count = static_cast<int>(counts.size());
    const Size size{std::min(count, max_map_side), ceil_div(count, max_map_side)};
    std::vector<Cell> cells;
    std::vector<int> weights;
    for (const auto& [bits, times] : counts) {
        cells.push_back({bits});
        weights.push_back(times);
    }
    cells.resize(size.area());
    weights.resize(size.area());
    return {CellGrid(size, cells), std::move(weights)};
}

} // namespace plonk
