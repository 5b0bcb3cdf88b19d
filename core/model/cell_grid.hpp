// A rectangle of cells in copy-on-write chunks: a copy costs nothing, and a change costs the chunks that it touches.
//
// `at` and `set` suit a few cells. For many, work in rows (`read_row`, `write_row`) or runs (`for_each_run`).
#pragma once

#include "base/geometry.hpp"
#include "base/shared.hpp"
#include "model/cell.hpp"

#include <array>
#include <functional>
#include <span>
#include <vector>

namespace plonk {

class CellGrid {
public:
    static constexpr int chunk_side = 64;

    CellGrid() = default;
    explicit CellGrid(Size size, Cell filler = {});
    /// From cells stored row by row.
    CellGrid(Size size, std::span<const Cell> cells);

    /// `make(y, cells)` fills in each row, on several threads if the grid is large.
    static CellGrid from_rows(Size size, const std::function<void(int y, std::span<Cell> cells)>& make);

    Size size() const { return size_; }
    Rect bounds() const { return Rect::of(size_); }

    /// Empty outside the grid.
    Cell at(Point point) const {
        return size_.contains(point) ? chunks_[chunk_index(point)][offset_in_chunk(point)] : Cell{};
    }

    /// Does nothing outside the grid.
    void set(Point point, Cell cell);
    void fill(Rect area, Cell cell);

    /// Both are clipped to the grid; cells outside it read as empty.
    void read_row(Point start, std::span<Cell> cells) const;
    void write_row(Point start, std::span<const Cell> cells);
    std::vector<Cell> read(Rect area) const;

    /// A grid of the area's size that holds what is here; any part of the area outside gets `filler`.
    CellGrid cropped(Rect area, Cell filler = {}) const;

    /// Calls `visit(start, cells)` for each stretch of a row that lies in one chunk, chunk after chunk.
    template <class Visit>
    void for_each_run(Rect area, Visit visit) const {
        for_each_piece(area, [&](Rect piece) {
            const Cell* cells = &chunks_[chunk_index(piece.origin())][offset_in_chunk(piece.origin())];
            for (int y = 0; y < piece.height; ++y) {
                visit(Point{piece.x, piece.y + y}, std::span<const Cell>(cells + y * chunk_side, piece.width));
            }
        });
    }

    /// Lets `change(start, cells)` rewrite each run. Chunks in which nothing changes stay shared.
    void change_runs(Rect area, const std::function<void(Point start, std::span<Cell> cells)>& change);

    /// The areas of the chunks that may differ from those of `older`: all of the grid if that has another size.
    std::vector<Rect> changed_since(const CellGrid& older) const;

    bool shares(const CellGrid& other) const { return size_ == other.size_ && chunks_.shares(other.chunks_); }
    bool operator==(const CellGrid& other) const;

private:
    /// What lies past the grid's right and bottom edges means nothing.
    using Chunk = std::array<Cell, chunk_side * chunk_side>;

    int chunk_index(Point point) const { return point.y / chunk_side * chunk_columns_ + point.x / chunk_side; }
    static int offset_in_chunk(Point point) { return point.y % chunk_side * chunk_side + point.x % chunk_side; }
    Rect chunk_area(int index) const;

    /// Calls `visit(piece)` for the part of `area` in each chunk.
    template <class Visit>
    void for_each_piece(Rect area, Visit visit) const {
        area = area.intersected(bounds());
        for (int y = area.y / chunk_side * chunk_side; y < area.bottom(); y += chunk_side) {
            for (int x = area.x / chunk_side * chunk_side; x < area.right(); x += chunk_side) {
                visit(area.intersected({x, y, chunk_side, chunk_side}));
            }
        }
    }

    Size size_;
    int chunk_columns_ = 0;
    SharedList<Chunk> chunks_;
};

} // namespace plonk
