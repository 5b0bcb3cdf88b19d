#include "model/cell_grid.hpp"

#include "base/parallel.hpp"

#include <algorithm>
#include <cassert>
#include <cstring>

namespace plonk {
namespace {

bool same_cells(const Cell* a, const Cell* b, int count) {
    return std::memcmp(a, b, count * sizeof(Cell)) == 0;
}

} // namespace

CellGrid::CellGrid(Size size, Cell filler) : size_(size), chunk_columns_(ceil_div(size.width, chunk_side)) {
    chunks_.resize(chunk_columns_ * ceil_div(size.height, chunk_side));
    if (filler != Cell{}) {
        fill(bounds(), filler);
    }
}

CellGrid::CellGrid(Size size, std::span<const Cell> cells) : CellGrid(size) {
    assert(cells.size() == size.area());
    change_runs(bounds(), [&](Point start, std::span<Cell> run) {
        std::ranges::copy(cells.subspan(size.index(start), run.size()), run.begin());
    });
}

CellGrid CellGrid::from_rows(Size size, const std::function<void(int, std::span<Cell>)>& make) {
    // A new grid shares nothing, so threads can write to different chunks of it.
    CellGrid grid(size);
    parallel_for(ceil_div(size.height, chunk_side), size.width * sizeof(Cell) * chunk_side, [&](int first, int end) {
        std::vector<Cell> row(size.width);
        for (int y = first * chunk_side; y < std::min(end * chunk_side, size.height); ++y) {
            make(y, row);
            grid.write_row({0, y}, row);
        }
    });
    return grid;
}

void CellGrid::set(Point point, Cell cell) {
    if (size_.contains(point) && at(point) != cell) {
        chunks_.edit(chunk_index(point))[offset_in_chunk(point)] = cell;
    }
}

void CellGrid::fill(Rect area, Cell cell) {
    Shared<Chunk> whole;
    for_each_piece(area, [&](Rect piece) {
        const int index = chunk_index(piece.origin());
        if (piece != chunk_area(index)) {
            return change_runs(piece, [&](Point, std::span<Cell> run) { std::ranges::fill(run, cell); });
        }
        if (whole->front() != cell) {
            whole.edit().fill(cell);
        }
        chunks_.set(index, whole);
    });
}

void CellGrid::read_row(Point start, std::span<Cell> cells) const {
    const Rect row{start.x, start.y, static_cast<int>(cells.size()), 1};
    if (row.intersected(bounds()) != row) {
        std::ranges::fill(cells, Cell{});
    }
    for_each_run(row, [&](Point from, std::span<const Cell> run) {
        std::ranges::copy(run, cells.begin() + (from.x - start.x));
    });
}

void CellGrid::write_row(Point start, std::span<const Cell> cells) {
    for_each_piece({start.x, start.y, static_cast<int>(cells.size()), 1}, [&](Rect piece) {
        const int index = chunk_index(piece.origin());
        const int offset = offset_in_chunk(piece.origin());
        const Cell* source = &cells[piece.x - start.x];
        if (!same_cells(source, &chunks_[index][offset], piece.width)) {
            std::copy_n(source, piece.width, &chunks_.edit(index)[offset]);
        }
    });
}

std::vector<Cell> CellGrid::read(Rect area) const {
    std::vector<Cell> cells(area.empty() ? 0 : area.size().area());
    for_each_run(area, [&](Point start, std::span<const Cell> run) {
        std::ranges::copy(run, &cells[area.size().index(start - area.origin())]);
    });
    return cells;
}

CellGrid CellGrid::cropped(Rect area, Cell filler) const {
    if (area == bounds()) {
        return *this;
    }
    CellGrid result(area.size(), filler);
    result.change_runs(bounds().moved(Point{} - area.origin()),
                       [&](Point start, std::span<Cell> run) { read_row(start + area.origin(), run); });
    return result;
}

void CellGrid::change_runs(Rect area, const std::function<void(Point, std::span<Cell>)>& change) {
    std::array<Cell, chunk_side> run;
    for_each_piece(area, [&](Rect piece) {
        const int index = chunk_index(piece.origin());
        const Chunk* chunk = &chunks_[index];
        Chunk* own = nullptr;
        for (Point start = piece.origin(); start.y < piece.bottom(); ++start.y) {
            const int offset = offset_in_chunk(start);
            if (own) {
                change(start, std::span(&(*own)[offset], piece.width));
                continue;
            }
            std::copy_n(&(*chunk)[offset], piece.width, run.begin());
            change(start, std::span(run).first(piece.width));
            if (!same_cells(run.data(), &(*chunk)[offset], piece.width)) {
                own = &chunks_.edit(index);
                std::copy_n(run.begin(), piece.width, &(*own)[offset]);
            }
        }
    });
}

std::vector<Rect> CellGrid::changed_since(const CellGrid& older) const {
    if (size_ != older.size_) {
        return {bounds()};
    }
    std::vector<Rect> areas;
    chunks_.for_each_changed(older.chunks_, [&](int index) { areas.push_back(chunk_area(index)); });
    return areas;
}

bool CellGrid::operator==(const CellGrid& other) const {
    const auto same_chunk = [&](Rect area) {
        const int index = chunk_index(area.origin());
        for (int offset = 0; offset < area.height * chunk_side; offset += chunk_side) {
            if (!same_cells(&chunks_[index][offset], &other.chunks_[index][offset], area.width)) {
                return false;
            }
        }
        return true;
    };
    return size_ == other.size_ && std::ranges::all_of(changed_since(other), same_chunk);
}

Rect CellGrid::chunk_area(int index) const {
    const Point origin{index % chunk_columns_ * chunk_side, index / chunk_columns_ * chunk_side};
    return Rect::at(origin, {chunk_side, chunk_side}).intersected(bounds());
}

} // namespace plonk
