// Points, sizes, rectangles and number ranges, in whole cells or pixels.
#pragma once

#include <algorithm>
#include <compare>
#include <cstddef>

namespace plonk {

/// Points sort in reading order: top to bottom, then left to right.
struct Point {
    int x = 0;
    int y = 0;

    bool operator==(const Point&) const = default;
    std::strong_ordering operator<=>(const Point& other) const { return y != other.y ? y <=> other.y : x <=> other.x; }
    Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    Point operator-(Point other) const { return {x - other.x, y - other.y}; }
};

struct Size {
    int width = 0;
    int height = 0;

    bool operator==(const Size&) const = default;
    bool empty() const { return width <= 0 || height <= 0; }
    std::size_t area() const { return static_cast<std::size_t>(width) * static_cast<std::size_t>(height); }
    bool contains(Point at) const { return at.x >= 0 && at.y >= 0 && at.x < width && at.y < height; }
    /// Where `at` lies in an array stored row by row.
    std::size_t index(Point at) const { return static_cast<std::size_t>(at.y) * width + at.x; }
};

/// `right()` and `bottom()` are the first column and row outside.
struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    static Rect of(Size size) { return {0, 0, size.width, size.height}; }
    static Rect at(Point origin, Size size) { return {origin.x, origin.y, size.width, size.height}; }
    /// The smallest rectangle that holds both points.
    static Rect spanning(Point a, Point b) { return at(a, {1, 1}).united(at(b, {1, 1})); }

    bool operator==(const Rect&) const = default;
    Point origin() const { return {x, y}; }
    Size size() const { return {width, height}; }
    int right() const { return x + width; }
    int bottom() const { return y + height; }
    bool empty() const { return size().empty(); }
    bool contains(Point point) const { return size().contains(point - origin()); }
    Rect moved(Point by) const { return at(origin() + by, size()); }
    Rect grown(int by) const { return {x - by, y - by, width + 2 * by, height + 2 * by}; }

    Rect intersected(Rect other) const {
        const int left = std::max(x, other.x);
        const int top = std::max(y, other.y);
        const Rect both{left, top, std::min(right(), other.right()) - left, std::min(bottom(), other.bottom()) - top};
        return both.empty() ? Rect{} : both;
    }

    Rect united(Rect other) const {
        if (empty() || other.empty()) {
            return empty() ? other : *this;
        }
        const int left = std::min(x, other.x);
        const int top = std::min(y, other.y);
        return {left, top, std::max(right(), other.right()) - left, std::max(bottom(), other.bottom()) - top};
    }
};

/// Both ends are included, as users type them: 4-7.
struct Range {
    int first = 0;
    int last = 0;

    bool operator==(const Range&) const = default;
    int count() const { return last - first + 1; }
    bool contains(int number) const { return number >= first && number <= last; }
};

constexpr int floor_div(int value, int divisor) {
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

constexpr int floor_mod(int value, int divisor) {
    return value - floor_div(value, divisor) * divisor;
}

constexpr int ceil_div(int value, int divisor) {
    return -floor_div(-value, divisor);
}

} // namespace plonk
