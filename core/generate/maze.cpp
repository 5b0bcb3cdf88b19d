// A perfect maze: there is exactly one way between any two of its rooms.
#include "base/error.hpp"
#include "base/progress.hpp"
#include "base/text.hpp"
#include "generate/generator.hpp"
#include "shapes/flood.hpp"
#include "shapes/shapes.hpp"

namespace plonk {
namespace {

enum class Doors { left_right, top_bottom };

constexpr auto names_of(Doors) {
    return std::array{"left-right", "top-bottom"};
}

/// Square rooms, `path` cells wide, with a wall between each two.
struct RoomLattice {
    Point origin; ///< The top left cell of the first room.
    Size rooms;
    int path = 1;
    int wall = 1;

    int step() const { return path + wall; }
    Rect room(Point at) const { return Rect::at(origin + Point{at.x * step(), at.y * step()}, {path, path}); }
};

constexpr std::uint8_t room_unvisited = 1;
constexpr std::uint8_t room_visited = 2;
constexpr std::uint8_t room_opens_right = 4;
constexpr std::uint8_t room_opens_down = 8;

/// Cells that are left over thicken the outer wall.
RoomLattice lattice_in(Rect bounds, int path, int wall) {
    const int step = path + wall;
    const Size inner{std::max(bounds.width - wall, 0), std::max(bounds.height - wall, 0)};
    const Point origin{bounds.x + wall + inner.width % step / 2, bounds.y + wall + inner.height % step / 2};
    return {origin, {inner.width / step, inner.height / step}, path, wall};
}

/// The largest joined set of rooms that lie in the area together with their walls.
Region rooms_in(const Region& area, const RoomLattice& lattice) {
    const Region blocked =
        swept(Region(area.bounds()) - area,
              Rect{1 - lattice.path, 1 - lattice.path, lattice.path, lattice.path}.grown(lattice.wall));
    if (blocked.empty()) {
        return Rect::of(lattice.rooms);
    }
    return main_part(region_where(Rect::of(lattice.rooms), [&](Point start, int count) {
        return bits_where(count, [&](int x) { return !blocked.contains(lattice.room(start + Point{x, 0}).origin()); });
    }));
}

/// Goes on into a random new room while there is one, and otherwise backs up. Gives each room's state.
Bytes carve(const Region& rooms, Size size, Random& random) {
    // Spare rows above and below and a spare column save testing for the edges.
    const int stride = size.width + 1;
    Bytes states(Size{stride, size.height + 2}.area());
    rooms.for_each_point([&](Point at) { states[(at.y + 1) * stride + at.x] = room_unvisited; });
    const Span first = rooms.spans()[random.below(static_cast<int>(rooms.spans().size()))];
    std::vector<int> trail{(first.y + 1) * stride + random.between(first.left, first.right - 1)};
    states[trail.back()] = room_visited;
    while (!trail.empty()) {
        const int here = trail.back();
        std::array<int, 4> ways{};
        int count = 0;
        for (const int next : {here + 1, here + stride, here - 1, here - stride}) {
            ways[count] = next;
            count += states[next] & room_unvisited;
        }
        if (count == 0) {
            trail.pop_back();
            continue;
        }
        const int next = ways[random.below(count)];
        states[next] = room_visited;
        states[std::min(here, next)] |= std::abs(next - here) == 1 ? room_opens_right : room_opens_down;
        trail.push_back(next);
    }
    states.erase(states.begin(), states.begin() + stride);
    return states;
}

Region passages(const Bytes& states, const RoomLattice& lattice) {
    std::vector<Span> spans;
    for (int row = 0; row < lattice.rooms.height; ++row) {
        report_progress(row, lattice.rooms.height);
        for (int line = 0; line < lattice.step(); ++line) {
            const bool in_rooms = line < lattice.path;
            for (int column = 0; column < lattice.rooms.width; ++column) {
                const std::uint8_t state = states[row * (lattice.rooms.width + 1) + column];
                if (state & (in_rooms ? room_visited : room_opens_down)) {
                    const Rect room = lattice.room({column, row});
                    const int through = in_rooms && state & room_opens_right ? lattice.wall : 0;
                    spans.push_back({room.y + line, room.x, room.right() + through});
                }
            }
        }
    }
    return Region(std::move(spans));
}

/// A way from one of the outermost rooms on that side, straight out of the area.
Region door(const Region& rooms, const RoomLattice& lattice, Point side, GeneratorJob& job) {
    const Rect all = rooms.bounds();
    std::vector<Point> outermost;
    (rooms - Region(all.moved(Point{} - side))).for_each_point([&](Point at) { outermost.push_back(at); });
    const Rect room = lattice.room(outermost[job.random.below(static_cast<int>(outermost.size()))]);
    const Size reach = job.area.bounds().size();
    const Region strip = room.united(room.moved({side.x * reach.width, side.y * reach.height}));
    return part_at(strip & job.area, room.origin());
}

Generated generate_maze(GeneratorJob& job) {
    const RoomLattice lattice =
        lattice_in(job.area.bounds(), job.options.integer("path-width"), job.options.integer("wall-width"));
    const Region rooms = rooms_in(job.area, lattice);
    if (rooms.empty()) {
        const int least = lattice.path + 2 * lattice.wall;
        fail("there is no room for a maze: with these widths it needs {} cells; enlarge the area, or narrow them",
             to_text(Size{least, least}));
    }
    const Point way = job.options.choice<Doors>("doors") == Doors::left_right ? Point{1, 0} : Point{0, 1};
    const Region entrance = door(rooms, lattice, Point{} - way, job);
    const Region exit = door(rooms, lattice, way, job);
    const Region paths = passages(carve(rooms, lattice.rooms, job.random), lattice) | (entrance | exit);
    return {{{"wall", job.area - paths}, {"path", paths}}};
}

} // namespace

Generator maze_generator() {
    return {"maze",
            "A maze with one way through, from one side to the opposite one",
            {{"wall", role_foreground, {187, 187, 204}, "The tile of the walls"},
             {"path", role_background, {17, 17, 34}, "The tile of the paths"}},
            {integer_option("path-width", 1, 1, 64, "In cells"), integer_option("wall-width", 1, 1, 64, "In cells"),
             choice_option<Doors>("doors", Doors::left_right, "The sides with the entrance and the exit")},
            generate_maze};
}

} // namespace plonk
