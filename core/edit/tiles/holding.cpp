#include "edit/tiles/holding.hpp"

#include "base/bytes.hpp"
#include "base/limits.hpp"

namespace plonk {

// Both tables go by tile number plus one, so that an empty cell has a place too.

std::vector<int> tiles_among(const CellGrid& cells, int count) {
    Bytes held(max_tiles + 1);
    cells.for_each_run(cells.bounds(), [&](Point, std::span<const Cell> run) {
        for (const Cell cell : run) {
            held[cell.tile() + 1] = 1;
        }
    });
    std::vector<int> tiles;
    for (int tile = 0; tile < count; ++tile) {
        if (held[tile + 1]) {
            tiles.push_back(tile);
        }
    }
    return tiles;
}

Region cells_holding(const CellGrid& cells, Rect area, std::span<const int> tiles) {
    Bytes wanted(max_tiles + 1);
    for (const int tile : tiles) {
        wanted[tile + 1] = 1;
    }
    std::array<Cell, row_bits> run;
    return region_where(area, [&](Point start, int count) {
        cells.read_row(start, std::span(run).first(count));
        return bits_where(count, [&](int x) { return wanted[run[x].tile() + 1] != 0; });
    });
}

} // namespace plonk
