#include "shapes/shapes.hpp"

#include <algorithm>
#include <cmath>

namespace plonk {
namespace {

/// How many places are left out at each end of a row of an oval.
int oval_inset(Size size, int row) {
    // In half places from the centre, x²h² + y²w² <= w²h². The square root is exact to the last bit everywhere.
    const double y = 2.0 * row + 1 - size.height;
    const double reach = size.width * std::sqrt(1.0 * size.height * size.height - y * y) / size.height;
    const int inset = static_cast<int>(std::ceil((size.width - 1 - reach) / 2));
    const bool is_middle = std::abs(y) <= 1;
    return is_middle ? 0 : std::clamp(inset, 0, (size.width - 1) / 2);
}

Region with_round_corners(Rect bounds, Size corners) {
    std::vector<Span> spans;
    for (int row = 0; row < bounds.height; ++row) {
        const int from_edge = std::min(row, bounds.height - 1 - row);
        const int inset = 2 * from_edge < corners.height && !corners.empty() ? oval_inset(corners, from_edge) : 0;
        spans.push_back({bounds.y + row, bounds.x + inset, bounds.right() - inset});
    }
    return Region(std::move(spans));
}

/// Each span with its ends moved, and then joined with itself moved down by each step below `rows`.
template <class Combine>
Region spread(const Region& region, Span change, int rows, Combine combine) {
    std::vector<Span> spans(region.spans().begin(), region.spans().end());
    for (Span& span : spans) {
        span = {span.y + change.y, span.left + change.left, span.right + change.right};
    }
    Region result(std::move(spans));
    for (int done = 1; done < rows;) {
        const int step = std::min(done, rows - done);
        result = combine(result, result.moved({0, step}));
        done += step;
    }
    return result;
}

} // namespace

std::vector<Point> line_points(Point from, Point to, Joins joins) {
    const bool backwards = to < from;
    if (backwards) {
        std::swap(from, to);
    }
    const std::int64_t across = std::abs(to.x - from.x);
    const std::int64_t down = to.y - from.y;
    const int step_x = to.x < from.x ? -1 : 1;
    std::vector<Point> points{from};
    // `error` is how far the place lies beside the true line, times the line's length.
    for (std::int64_t error = 0; from != to; points.push_back(from)) {
        const bool go_x =
            joins == Joins::sides ? from.x != to.x && 2 * error >= down - across : 2 * (error + across - down) >= -down;
        const bool go_y = joins == Joins::sides ? !go_x : 2 * (error + across - down) <= across;
        from = from + Point{go_x ? step_x : 0, go_y ? 1 : 0};
        error += (go_y ? across : 0) - (go_x ? down : 0);
    }
    if (backwards) {
        std::ranges::reverse(points);
    }
    return points;
}

Region line(Point from, Point to, int width, Joins joins) {
    return polyline(std::array{from, to}, width, joins);
}

Region polyline(std::span<const Point> corners, int width, Joins joins) {
    std::vector<Point> points;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const auto side =
            line_points(corners[index > 0 ? index - 1 : 0], corners[index], width == 1 ? joins : Joins::corners);
        points.insert(points.end(), side.begin(), side.end());
    }
    return swept(Region::of(points), square_pen(width));
}

Region polygon(std::span<const Point> corners) {
    if (corners.empty()) {
        return {};
    }
    // Each side gives, for each row but its last, the first column at or right of where it crosses.
    std::vector<Point> crossings;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const auto [top, bottom] = std::minmax(corners[index], corners[(index + 1) % corners.size()]);
        const std::int64_t down = bottom.y - top.y;
        for (int y = top.y; y < bottom.y; ++y) {
            const std::int64_t across = std::int64_t{bottom.x - top.x} * (y - top.y);
            crossings.push_back({top.x + static_cast<int>(across / down + (across % down > 0 ? 1 : 0)), y});
        }
    }
    std::sort(crossings.begin(), crossings.end());
    std::vector<Span> inside;
    for (std::size_t index = 0; index + 1 < crossings.size(); index += 2) {
        inside.push_back({crossings[index].y, crossings[index].x, crossings[index + 1].x});
    }
    return Region(std::move(inside)) | polyline(corners) | line(corners.back(), corners.front());
}

Region oval(Rect bounds) {
    return with_round_corners(bounds, bounds.size());
}

Region rounded_rectangle(Rect bounds, int radius) {
    return with_round_corners(bounds, {std::min(2 * radius, bounds.width), std::min(2 * radius, bounds.height)});
}

Region swept(const Region& region, Rect pen) {
    return spread(region, {pen.y, pen.x, pen.right() - 1}, pen.height, std::bit_or{});
}

Rect square_pen(int width) {
    return {-(width - 1) / 2, -(width - 1) / 2, width, width};
}

Region grown(const Region& region, int steps) {
    return swept(region, square_pen(2 * steps + 1));
}

Region shrunk(const Region& region, int steps) {
    return spread(region, {-steps, steps, -steps}, 2 * steps + 1, std::bit_and{});
}

Region frame(const Region& region, int width) {
    return region - shrunk(region, width);
}

Region outline(const Region& region) {
    Region inside = region;
    for (const Point side : four_sides) {
        inside = inside & region.moved(side);
    }
    return region - inside;
}

} // namespace plonk
