#include "shapes/drag.hpp"

#include <cstdlib>

namespace plonk {
namespace {

int with_sign_of(int magnitude, int other) {
    return other < 0 ? -magnitude : magnitude;
}

} // namespace

Point snapped(Point at, Size grid) {
    return {floor_div(at.x + grid.width / 2, grid.width) * grid.width,
            floor_div(at.y + grid.height / 2, grid.height) * grid.height};
}

Point at_45_degrees(Point from, Point to) {
    const int across = std::abs(to.x - from.x);
    const int down = std::abs(to.y - from.y);
    // 5/12 is close to the tangent of 22.5 degrees.
    if (12 * std::min(across, down) <= 5 * std::max(across, down)) {
        return across > down ? Point{to.x, from.y} : Point{from.x, to.y};
    }
    const int length = (across + down + 1) / 2;
    return from + Point{with_sign_of(length, to.x - from.x), with_sign_of(length, to.y - from.y)};
}

Rect dragged_box(Point from, Point to, const BoxDrag& how) {
    const auto in_squares = [&](Point at) {
        return Point{floor_div(at.x, how.grid.width), floor_div(at.y, how.grid.height)};
    };
    from = in_squares(from);
    Point reach = in_squares(to) - from;
    const int shift = how.from_centre && how.even ? 1 : 0;
    if (how.from_centre) {
        reach = {std::max(reach.x, -reach.x - shift), std::max(reach.y, -reach.y - shift)};
    }
    if (how.square) {
        const int side = std::max(std::abs(reach.x), std::abs(reach.y));
        reach = {with_sign_of(side, reach.x), with_sign_of(side, reach.y)};
    }
    const Rect box = Rect::spanning(how.from_centre ? from - reach - Point{shift, shift} : from, from + reach);
    return {box.x * how.grid.width, box.y * how.grid.height, box.width * how.grid.width, box.height * how.grid.height};
}

} // namespace plonk
