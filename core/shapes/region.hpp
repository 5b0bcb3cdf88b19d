// A set of cells or pixels, kept as stretches of rows: a few cells cost a few spans, and a 4096x4096 rectangle 4096.
//
//     const Region ring = oval(outer) - oval(inner);
//     for (const Span& span : ring.spans()) { ... }
#pragma once

#include "base/geometry.hpp"
#include "base/shared.hpp"

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace plonk {

/// `right` is the first column outside.
struct Span {
    int y = 0;
    int left = 0;
    int right = 0;

    auto operator<=>(const Span&) const = default;
    int width() const { return right - left; }
    Point start() const { return {left, y}; }
};

/// 64 places of one row, the leftmost in bit 0.
using RowBits = std::uint64_t;
inline constexpr int row_bits = 64;

/// The part of a region in one square of a 64x64 lattice. `rows[0]` starts at the origin of `area`.
struct RegionBlock {
    Rect area; ///< Bounds that part.
    std::span<const RowBits> rows;
    bool full = false; ///< It is all of `area`.
};

/// A value whose copies cost nothing.
class Region {
public:
    Region() = default;
    Region(Rect rectangle);
    /// The spans may come in any order, and overlap.
    explicit Region(std::vector<Span> spans);
    static Region of(Point point) { return Rect::at(point, {1, 1}); }
    static Region of(std::span<const Point> points);

    bool empty() const { return spans_->empty(); }
    Rect bounds() const { return bounds_; }
    std::size_t area() const;
    bool is_rectangle() const;
    bool contains(Point point) const;
    /// Which of the 64 places from `start` rightwards are inside.
    RowBits bits_at(Point start) const;

    /// In reading order; no two of them touch.
    std::span<const Span> spans() const { return *spans_; }
    /// The spans of the rows from `first` up to but not including `end`.
    std::span<const Span> rows(int first, int end) const;

    /// Calls `visit(point)` in reading order.
    template <class Visit>
    void for_each_point(Visit visit) const {
        for (const Span& span : spans()) {
            for (Point at = span.start(); at.x < span.right; ++at.x) {
                visit(at);
            }
        }
    }

    /// The quick way to work through a region that is in many small pieces.
    void for_each_block(const std::function<void(const RegionBlock&)>& visit) const;

    Region moved(Point by) const;
    /// Column x goes to `sum - x`.
    Region mirrored_x(int sum) const;
    /// Row y goes to `sum - y`.
    Region mirrored_y(int sum) const;

    Region operator|(const Region& other) const;
    /// These two take little time if the left one is small, however large the other is.
    Region operator&(const Region& other) const;
    Region operator-(const Region& other) const;

    /// True only if the two are equal; the quick way for a cache to see that nothing has changed.
    bool shares(const Region& other) const { return spans_.shares(other.spans_); }
    bool operator==(const Region& other) const { return spans_ == other.spans_; }

private:
    Shared<std::vector<Span>> spans_;
    Rect bounds_;
};

/// Says which of the `count` places (at most 64) from `start` rightwards are wanted.
using RowTest = std::function<RowBits(Point start, int count)>;

/// The places of `area` that pass the test, which is asked in reading order.
Region region_where(Rect area, const RowTest& test);

/// Bit n is set if `wanted(n)`, for n below `count`.
template <class Wanted>
RowBits bits_where(int count, Wanted wanted) {
    // Bytes first, so that the compiler can test many places at once.
    std::uint8_t passed[row_bits] = {};
    for (int index = 0; index < count; ++index) {
        passed[index] = wanted(index) ? 1 : 0;
    }
    RowBits bits = 0;
    for (int first = 0; first < count; first += 8) {
        const std::uint8_t* eight = passed + first;
        const RowBits bytes = RowBits{eight[0]} | RowBits{eight[1]} << 8 | RowBits{eight[2]} << 16 |
                              RowBits{eight[3]} << 24 | RowBits{eight[4]} << 32 | RowBits{eight[5]} << 40 |
                              RowBits{eight[6]} << 48 | RowBits{eight[7]} << 56;
        bits |= (bytes * 0x0102040810204080U >> 56) << first;
    }
    return bits;
}

/// The lowest `count` bits.
constexpr RowBits low_bits(int count) {
    return count >= row_bits ? ~RowBits{0} : (RowBits{1} << count) - 1;
}

/// Appends a span for each run of set bits, joining the first to the last that is there if they touch.
void append_spans(std::vector<Span>& spans, Point start, RowBits bits);

} // namespace plonk
