#include "edit/ink.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "model/validate.hpp"
#include "rules/cell_flags.hpp"
#include "shapes/pattern.hpp"

#include <numeric>

namespace plonk {
namespace {

void require_tile(const InkJob& job, int tile) {
    const Tileset& tileset = job.project.tileset(layer_of(job.project, job.where).tileset);
    if (tile >= tileset.tiles.size()) {
        fail("there is no tile {} in \"{}\", which has {}; choose another", tile, tileset.name,
             counted(tileset.tiles.size(), "tile"));
    }
}

Cell mirrored_cell(Cell cell, Flips flips) {
    return {cell.bits ^ (cell.empty() ? 0 : Cell{}.with_flips(flips).bits)};
}

/// From `start` rightwards, in a plane that is tiled with the block.
void read_repeating(const CellGrid& block, Point start, std::span<Cell> cells) {
    const std::size_t width = block.size().width;
    const Point first{floor_mod(start.x, block.size().width), floor_mod(start.y, block.size().height)};
    const std::span period = cells.first(std::min(cells.size(), width));
    const std::size_t to_edge = std::min(period.size(), width - first.x);
    block.read_row(first, period.first(to_edge));
    block.read_row({0, first.y}, period.subspan(to_edge));
    for (std::size_t done = width; done < cells.size(); done *= 2) {
        std::copy_n(cells.begin(), std::min(done, cells.size() - done), cells.begin() + done);
    }
}

/// `pick(start, cells)` gives the cells for a stretch of the stroke's row, with Cell{} for those to leave.
template <class Pick>
Ink picking_ink(int highest, Pick pick) {
    return [highest, pick = std::move(pick)](CellGrid& cells, const InkJob& job) {
        require_tile(job, highest);
        std::array<Cell, row_bits> row;
        job.region.for_each_block([&](const RegionBlock& block) {
            cells.change_runs(block.area, [&](Point start, std::span<Cell> run) {
                const std::span picked = std::span(row).first(run.size());
                const bool is_reversed = (job.mirrored & flip_x) != 0;
                pick(job.source(start + Point{is_reversed ? static_cast<int>(run.size()) - 1 : 0, 0}), picked);
                if (is_reversed) {
                    std::ranges::reverse(picked);
                }
                const RowBits bits = block.rows[start.y - block.area.y] >> (start.x - block.area.x);
                for (RowBits out = ~bits & low_bits(static_cast<int>(run.size())); out != 0; out &= out - 1) {
                    picked[std::countr_zero(out)] = Cell{};
                }
                std::ranges::transform(picked, run, run.begin(), [flips = job.tile_flips](Cell cell, Cell old) {
                    return Cell{cell.bits == 0 ? old.bits : mirrored_cell(cell, flips).bits};
                });
            });
        });
        return job.region;
    };
}

Ink plain_brush_ink(const Brush& brush, Point origin, std::uint64_t seed) {
    const Size size = brush.cells.size();
    if (size == Size{1, 1}) {
        return cell_ink(brush.first());
    }
    const int highest = highest_tile(brush.cells);
    if (!brush.is_random()) {
        return picking_ink(highest, [=, block = brush.cells](Point start, std::span<Cell> cells) {
            read_repeating(block, start - origin, cells);
        });
    }
    std::vector<std::int64_t> totals(brush.weights.begin(), brush.weights.end());
    std::partial_sum(totals.begin(), totals.end(), totals.begin());
    const auto choose = [=, choices = brush.cells.read(brush.cells.bounds())](Point at) {
        if (totals.back() == 0) {
            return Cell{};
        }
        // Not the numbers that `scattered` gets from this seed, or a thin scatter would have only the first tiles.
        const auto drawn = static_cast<std::int64_t>(random_at(~seed, at).next() % totals.back());
        return choices[std::upper_bound(totals.begin(), totals.end(), drawn) - totals.begin()];
    };
    return picking_ink(highest, [choose](Point at, std::span<Cell> cells) {
        for (Cell& cell : cells) {
            cell = choose(at);
            ++at.x;
        }
    });
}

/// A brush that has flags already was taken from a map, and keeps them.
Brush with_tile_defaults(const Kit& kit, const Tileset& tileset, Brush brush) {
    std::vector<Cell> cells = brush.cells.read(brush.cells.bounds());
    if (std::ranges::none_of(cells, &Cell::flags)) {
        std::ranges::transform(cells, cells.begin(), [&](Cell cell) { return with_tile_defaults(kit, tileset, cell); });
        brush.cells = CellGrid(brush.cells.size(), cells);
    }
    return brush;
}

} // namespace

void fill_cells(CellGrid& cells, const Region& region, Cell cell) {
    // Whole chunks that are filled in one call share their memory, so neighbours are joined up first.
    Rect whole;
    region.for_each_block([&](const RegionBlock& block) {
        if (!block.full) {
            cells.change_runs(block.area, [&](Point start, std::span<Cell> run) {
                const RowBits bits = block.rows[start.y - block.area.y] >> (start.x - block.area.x);
                for (std::size_t x = 0; x < run.size(); ++x) {
                    run[x].bits ^= (run[x].bits ^ cell.bits) & (0U - static_cast<std::uint32_t>(bits >> x & 1));
                }
            });
        } else if (block.area.x == whole.right() && block.area.y == whole.y && block.area.height == whole.height) {
            whole.width += block.area.width;
        } else {
            cells.fill(std::exchange(whole, block.area), cell);
        }
    });
    cells.fill(whole, cell);
}

void copy_cells(CellGrid& cells, const Region& region, const CellGrid& source, Point origin) {
    std::array<Cell, row_bits> row;
    region.for_each_block([&](const RegionBlock& block) {
        cells.change_runs(block.area, [&](Point start, std::span<Cell> run) {
            if (block.full) {
                return source.read_row(start - origin, run);
            }
            source.read_row(start - origin, std::span(row).first(run.size()));
            const RowBits bits = block.rows[start.y - block.area.y] >> (start.x - block.area.x);
            for (std::size_t x = 0; x < run.size(); ++x) {
                run[x] = (bits >> x & 1) != 0 ? row[x] : run[x];
            }
        });
    });
}

Ink cell_ink(Cell cell) {
    return [cell](CellGrid& cells, const InkJob& job) {
        require_tile(job, cell.tile());
        fill_cells(cells, job.region, mirrored_cell(cell, job.tile_flips));
        return job.region;
    };
}

Ink brush_ink(Brush brush, Point origin, std::uint64_t seed) {
    return [=, plain = plain_brush_ink(brush, origin, seed)](CellGrid& cells, const InkJob& job) {
        const Kit& kit = *job.project.kit;
        const auto follows_tile = [](const CellFlag& flag) { return !flag.from_tile.empty(); };
        if (std::ranges::none_of(kit.cell_flags, follows_tile)) {
            return plain(cells, job);
        }
        const Tileset& tileset = job.project.tileset(layer_of(job.project, job.where).tileset);
        return plain_brush_ink(with_tile_defaults(kit, tileset, brush), origin, seed)(cells, job);
    };
}

} // namespace plonk
