#include "edit/turn.hpp"

#include <cmath>
#include <numbers>

namespace plonk {
namespace {

constexpr double hair = 1e-6;

/// Finds, for the cells of a turned box, the cells of the box as it was.
class Unturn {
public:
    Unturn(Size box, Turn turn) {
        const Turn back = turn.reflected ? turn : Turn{-turn.degrees};
        first_ =
            middle_of(Rect::of(box)) + back.applied_to(Offset{0.5, 0.5} - middle_of(Rect::of(turn.turned_size(box))));
        across_ = back.applied_to({1, 0});
        down_ = back.applied_to({0, 1});
    }

    Point operator()(Point at) const {
        return (first_ + Offset{at.x * across_.x + at.y * down_.x, at.x * across_.y + at.y * down_.y}).cell();
    }

private:
    Offset first_;
    Offset across_;
    Offset down_;
};

Cell with_further_flips(Cell cell, Flips flips) {
    return cell.empty() ? cell : cell.with_flips(flips_after(cell.flips(), flips));
}

} // namespace

Point Offset::cell() const {
    const auto whole = [](double value) {
        const int toward_zero = static_cast<int>(value + hair);
        return toward_zero - (value + hair < toward_zero ? 1 : 0);
    };
    return {whole(x), whole(y)};
}

Offset middle_of(Rect cells) {
    return {cells.x + cells.width / 2.0, cells.y + cells.height / 2.0};
}

Turn Turn::then(Turn next) const {
    return {std::fmod(next.degrees + (next.reflected ? -degrees : degrees), 360), reflected != next.reflected};
}

Offset Turn::applied_to(Offset distance) const {
    const double sine = std::sin(degrees * std::numbers::pi / 180);
    const double cosine = std::cos(degrees * std::numbers::pi / 180);
    const double x = reflected ? -distance.x : distance.x;
    return {x * cosine - distance.y * sine, x * sine + distance.y * cosine};
}

Flips Turn::flips(Size tile_size) const {
    constexpr std::array<Flips, 4> quarter_turns{0, flip_diagonal | flip_x, flip_x | flip_y, flip_diagonal | flip_y};
    // Halfway between two, it is the one that leaves the tiles upright.
    const double quarters = degrees / 90;
    const int nearest = static_cast<int>(
        std::abs(std::remainder(quarters, 2)) < 0.5 + hair ? 2 * std::round(quarters / 2) : std::round(quarters));
    const Flips all = flips_after(reflected ? flip_x : 0, quarter_turns[floor_mod(nearest, 4)]);
    return all & flip_diagonal && tile_size.width != tile_size.height ? 0 : all;
}

Size Turn::turned_size(Size size) const {
    const Offset across = applied_to({1.0 * size.width, 0});
    const Offset down = applied_to({0, 1.0 * size.height});
    return {static_cast<int>(std::ceil(std::abs(across.x) + std::abs(down.x) - hair)),
            static_cast<int>(std::ceil(std::abs(across.y) + std::abs(down.y) - hair))};
}

CellGrid turned(const CellGrid& cells, Turn turn, Flips flips) {
    const Unturn source(cells.size(), turn);
    const std::vector<Cell> plain = cells.read(cells.bounds());
    CellGrid result(turn.turned_size(cells.size()));
    result.change_runs(result.bounds(), [&, size = cells.size()](Point at, std::span<Cell> run) {
        for (Cell& cell : run) {
            const Point from = source(at);
            cell = size.contains(from) ? with_further_flips(plain[size.index(from)], flips) : Cell{};
            ++at.x;
        }
    });
    return result;
}

Region turned(const Region& region, Size box, Turn turn) {
    const Unturn source(box, turn);
    const bool is_whole = region.area() == box.area();
    Bytes inside(is_whole ? 0 : box.area());
    for (const Span& span : is_whole ? std::span<const Span>{} : region.spans()) {
        std::fill_n(&inside[box.index(span.start())], span.width(), 1);
    }
    return region_where(Rect::of(turn.turned_size(box)), [&](Point start, int count) {
        return bits_where(count, [&](int x) {
            const Point from = source({start.x + x, start.y});
            return box.contains(from) && (is_whole || inside[box.index(from)] != 0);
        });
    });
}

Brush turned(const Brush& brush, Turn turn, Flips flips) {
    return {turned(brush.cells, brush.is_random() ? Turn{} : turn, flips), brush.weights};
}

} // namespace plonk
