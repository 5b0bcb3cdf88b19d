#include "shapes/region.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <climits>

namespace plonk {
namespace {

using Spans = std::span<const Span>;

/// Drops the spans that end at or before `at`.
Spans spans_from(Spans spans, Point at) {
    const auto is_before = [&](const Span& span) { return span.y < at.y || (span.y == at.y && span.right <= at.x); };
    // Steps that double keep both a walk through all of them and one far jump cheap.
    std::size_t step = 1;
    while (step <= spans.size() && is_before(spans[step - 1])) {
        spans = spans.subspan(step);
        step *= 2;
    }
    const Spans near = spans.first(std::min(step - 1, spans.size()));
    return spans.subspan(std::partition_point(near.begin(), near.end(), is_before) - near.begin());
}

/// Calls `visit(overlap)` for each part of `span` that `others` cover, and drops the others that lie before it.
template <class Visit>
void for_each_overlap(const Span& span, Spans& others, Visit visit) {
    others = spans_from(others, span.start());
    for (const Span& other : others) {
        if (other.y != span.y || other.left >= span.right) {
            return;
        }
        visit(Span{span.y, std::max(span.left, other.left), std::min(span.right, other.right)});
    }
}

bool covers(const Region& region, Rect area) {
    return region.bounds().intersected(area) == area && region.is_rectangle();
}

void visit_block(Point origin, std::array<RowBits, row_bits>& rows,
                 const std::function<void(const RegionBlock&)>& visit) {
    RowBits any = 0;
    int top = row_bits;
    int bottom = 0;
    for (int y = 0; y < row_bits; ++y) {
        any |= rows[y];
        top = rows[y] != 0 ? std::min(top, y) : top;
        bottom = rows[y] != 0 ? y + 1 : bottom;
    }
    const int left = std::countr_zero(any);
    const int width = row_bits - std::countl_zero(any) - left;
    bool full = true;
    for (int y = top; y < bottom; ++y) {
        rows[y] >>= left;
        full = full && rows[y] == low_bits(width);
    }
    visit({{origin.x + left, origin.y + top, width, bottom - top}, std::span(rows).subspan(top, bottom - top), full});
}

} // namespace

Region::Region(Rect rectangle) {
    if (!rectangle.empty()) {
        std::vector<Span> spans(rectangle.height);
        for (int row = 0; row < rectangle.height; ++row) {
            spans[row] = {rectangle.y + row, rectangle.x, rectangle.right()};
        }
        spans_ = std::move(spans);
        bounds_ = rectangle;
    }
}

Region::Region(std::vector<Span> spans) {
    if (!std::is_sorted(spans.begin(), spans.end())) {
        std::sort(spans.begin(), spans.end());
    }
    std::size_t kept = 0;
    int left = INT_MAX;
    int right = INT_MIN;
    for (const Span span : spans) {
        if (span.width() <= 0) {
            continue;
        }
        if (kept > 0 && spans[kept - 1].y == span.y && spans[kept - 1].right >= span.left) {
            spans[kept - 1].right = std::max(spans[kept - 1].right, span.right);
        } else {
            spans[kept++] = span;
        }
        left = std::min(left, span.left);
        right = std::max(right, span.right);
    }
    if (kept > 0) {
        spans.resize(kept);
        bounds_ = {left, spans.front().y, right - left, spans.back().y + 1 - spans.front().y};
        spans_ = std::move(spans);
    }
}

Region Region::of(std::span<const Point> points) {
    std::vector<Span> spans;
    spans.reserve(points.size());
    for (const Point point : points) {
        spans.push_back({point.y, point.x, point.x + 1});
    }
    return Region(std::move(spans));
}

std::size_t Region::area() const {
    std::size_t total = 0;
    for (const Span& span : spans()) {
        total += span.width();
    }
    return total;
}

bool Region::is_rectangle() const {
    return std::ssize(spans()) == bounds_.height && area() == bounds_.size().area();
}

bool Region::contains(Point point) const {
    const Spans rest = spans_from(spans(), point);
    return !rest.empty() && rest.front().y == point.y && rest.front().left <= point.x;
}

RowBits Region::bits_at(Point start) const {
    RowBits bits = 0;
    Spans rest = spans();
    for_each_overlap({start.y, start.x, start.x + row_bits}, rest,
                     [&](Span part) { bits |= low_bits(part.width()) << (part.left - start.x); });
    return bits;
}

std::span<const Span> Region::rows(int first, int end) const {
    const Spans from_first = spans_from(spans(), {INT_MIN, first});
    return from_first.first(from_first.size() - spans_from(from_first, {INT_MIN, end}).size());
}

void Region::for_each_block(const std::function<void(const RegionBlock&)>& visit) const {
    const int first_column = floor_div(bounds_.x, row_bits);
    const int columns = ceil_div(bounds_.right(), row_bits) - first_column;
    std::vector<std::array<RowBits, row_bits>> band(columns);
    std::vector<char> used(columns);
    for (int top = floor_div(bounds_.y, row_bits) * row_bits; top < bounds_.bottom(); top += row_bits) {
        for (const Span& span : rows(top, top + row_bits)) {
            const int end = span.right - first_column * row_bits;
            for (int x = span.left - first_column * row_bits; x < end; x = (x | (row_bits - 1)) + 1) {
                band[x / row_bits][span.y - top] |= low_bits(end - x) << x % row_bits;
                used[x / row_bits] = 1;
            }
        }
        for (int column = 0; column < columns; ++column) {
            if (std::exchange(used[column], 0) != 0) {
                visit_block({(first_column + column) * row_bits, top}, band[column], visit);
                band[column] = {};
            }
        }
    }
}

Region Region::moved(Point by) const {
    if (by == Point{} || empty()) {
        return *this;
    }
    Region result = *this;
    for (Span& span : result.spans_.edit()) {
        span = {span.y + by.y, span.left + by.x, span.right + by.x};
    }
    result.bounds_ = bounds_.moved(by);
    return result;
}

Region Region::mirrored_x(int sum) const {
    std::vector<Span> result;
    result.reserve(spans().size());
    for (int y = bounds_.y; y < bounds_.bottom(); ++y) {
        const Spans row = rows(y, y + 1);
        for (auto span = row.rbegin(); span != row.rend(); ++span) {
            result.push_back({y, sum + 1 - span->right, sum + 1 - span->left});
        }
    }
    return Region(std::move(result));
}

Region Region::mirrored_y(int sum) const {
    std::vector<Span> result;
    result.reserve(spans().size());
    for (int y = bounds_.bottom() - 1; y >= bounds_.y; --y) {
        for (const Span& span : rows(y, y + 1)) {
            result.push_back({sum - y, span.left, span.right});
        }
    }
    return Region(std::move(result));
}

Region Region::operator|(const Region& other) const {
    if (empty() || other.empty()) {
        return empty() ? other : *this;
    }
    std::vector<Span> result(spans().size() + other.spans().size());
    std::merge(spans_->begin(), spans_->end(), other.spans_->begin(), other.spans_->end(), result.begin());
    return Region(std::move(result));
}

Region Region::operator&(const Region& other) const {
    if (spans().size() > other.spans().size() && covers(other, bounds_)) {
        return *this;
    }
    std::vector<Span> result;
    Spans rest = other.spans();
    for (const Span& span : spans()) {
        for_each_overlap(span, rest, [&](Span part) { result.push_back(part); });
    }
    return Region(std::move(result));
}

Region Region::operator-(const Region& other) const {
    if (bounds_.intersected(other.bounds_).empty()) {
        return *this;
    }
    std::vector<Span> result;
    Spans rest = other.spans();
    const auto keep = [&](Span part) {
        if (part.width() > 0) {
            result.push_back(part);
        }
    };
    for (Span span : spans()) {
        for_each_overlap(Span(span), rest, [&](Span part) {
            keep({span.y, span.left, part.left});
            span.left = part.right;
        });
        keep(span);
    }
    return Region(std::move(result));
}

void append_spans(std::vector<Span>& spans, Point start, RowBits bits) {
    while (bits != 0) {
        const int first = std::countr_zero(bits);
        const int end = first + std::countr_one(bits >> first);
        if (first == 0 && !spans.empty() && spans.back().y == start.y && spans.back().right == start.x) {
            spans.back().right += end;
        } else {
            spans.push_back({start.y, start.x + first, start.x + end});
        }
        bits &= ~low_bits(end);
    }
}

Region region_where(Rect area, const RowTest& test) {
    std::vector<Span> spans;
    for (Point at = area.origin(); at.y < area.bottom(); ++at.y) {
        for (at.x = area.x; at.x < area.right(); at.x += row_bits) {
            const int count = std::min(row_bits, area.right() - at.x);
            append_spans(spans, at, test(at, count) & low_bits(count));
        }
    }
    return Region(std::move(spans));
}

} // namespace plonk
