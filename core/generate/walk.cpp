#include "generate/walk.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "generate/generator.hpp"
#include "shapes/shapes.hpp"

namespace plonk {
namespace {

/// Adds the corners after `from`, by pushing the middle of the way to one side, and then the middles of its halves.
void add_bends(std::vector<Point>& corners, Point to, const Region& room, int wander, Random& random) {
    const Point from = corners.back();
    const Point way = to - from;
    if (std::abs(way.x) + std::abs(way.y) > 3) {
        Point middle{from.x + way.x / 2, from.y + way.y / 2};
        // Pushed by less than half of the way, each half is shorter than the whole.
        const int push = random.between(-wander, wander) * 45;
        const auto aside = [&](int along) { return (along * push + (along * push < 0 ? -5000 : 5000)) / 10000; };
        const Point pushed = middle + Point{aside(-way.y), aside(way.x)};
        const auto is_open = [&](Point side) { return room.contains(pushed + side); };
        const auto is_nearer = [&](Point end) {
            return std::abs(pushed.x - end.x) + std::abs(pushed.y - end.y) < std::abs(way.x) + std::abs(way.y);
        };
        middle = std::ranges::all_of(four_sides, is_open) && is_nearer(from) && is_nearer(to) ? pushed : middle;
        add_bends(corners, middle, room, wander, random);
        return add_bends(corners, to, room, wander, random);
    }
    corners.push_back(to);
}

/// The option's place, or else the middle of the area's column `x`.
Point walk_end(const GeneratorJob& job, std::string_view option, int x) {
    if (!job.options.has(option)) {
        const Region column = job.area & Rect{x, job.area.bounds().y, 1, job.area.bounds().height};
        return column.spans()[column.spans().size() / 2].start();
    }
    const Point at = job.options.point(option);
    if (!job.area.contains(at)) {
        fail("{} is {}, which is outside the area {}", option, to_text(at), to_text(job.area.bounds()));
    }
    return at;
}

Generated generate_walk(GeneratorJob& job) {
    const Point from = walk_end(job, "start", job.area.bounds().x);
    const Point to = walk_end(job, "end", job.area.bounds().right() - 1);
    const Region path = random_walk(from, to, job.area, job.options.integer("wander"), job.random);
    return {{{"path", swept(path, square_pen(job.options.integer("width")))}}};
}

} // namespace

Region random_walk(Point from, Point to, const Region& room, int wander, Random& random) {
    std::vector<Point> corners{from};
    add_bends(corners, to, room, wander, random);
    return polyline(corners, 1, Joins::sides);
}

Generator walk_generator() {
    return {"walk",
            "A wandering path, for a river or a road",
            {{"path", role_foreground, {68, 136, 221}, "The tile of the path"}},
            {{.name = "start", .type = OptionType::point, .help = "Where it starts; by default on the left side"},
             {.name = "end", .type = OptionType::point, .help = "Where it ends; by default on the right side"},
             integer_option("wander", usual_wander, 0, 100, "How far it strays from the straight way"),
             integer_option("width", 1, 1, 64, "In cells")},
            generate_walk};
}

} // namespace plonk
