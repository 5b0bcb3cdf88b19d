#include "generate/scatter.hpp"

#include "rules/kit_lookup.hpp"
#include "rules/objects.hpp"
#include "rules/placement.hpp"

#include <unordered_map>

namespace plonk {
namespace {

Region squares_in_class(const Project& project, const Map& map, const std::string& class_name, Rect area) {
    const Layer* ground = ground_layer(project, map);
    Bytes members(kit_tileset(project).tiles.size() + 1);
    for (int tile = -1; tile + 1 < std::ssize(members); ++tile) {
        members[tile + 1] = is_in_class(project, tile, class_name) ? 1 : 0;
    }
    std::array<Cell, row_bits> row{};
    return region_where(area, [&](Point start, int count) {
        if (ground) {
            ground->cells.read_row(start, row);
        }
        return bits_where(count, [&](int x) { return members[row[x].tile() + 1] != 0; });
    });
}

} // namespace

Region squares_for(const Project& project, const Map& map, const ObjectType& type, const Region& area) {
    Region squares = area & Rect::of(map.size);
    if (!type.scatter_on.empty()) {
        squares = squares & squares_in_class(project, map, type.scatter_on, squares.bounds());
    }
    for (const Placement& rule : type.rules) {
        squares = rule.area ? squares & *rule.area : squares;
        if (!rule.stands_on.empty()) {
            const Point down{0, rule.below ? 1 : 0};
            squares =
                squares &
                squares_in_class(project, map, rule.stands_on, squares.bounds().moved(down)).moved(Point{} - down);
        }
    }
    const Size cell = cell_size(project, map);
    std::vector<Point> taken;
    for (const Object& object : map.objects) {
        taken.push_back(square_of(object, cell));
    }
    return squares - Region::of(taken);
}

std::vector<Point> random_places(const Region& region, int count, Random& random) {
    std::vector<int> ends;
    for (const Span& span : region.spans()) {
        ends.push_back((ends.empty() ? 0 : ends.back()) + span.width());
    }
    // A shuffle of the places' numbers that stores only those which have moved.
    std::unordered_map<int, int> moved;
    const auto number_at = [&](int slot) { return moved.contains(slot) ? moved[slot] : slot; };
    std::vector<Point> places;
    for (int left = ends.empty() ? 0 : ends.back(); left > 0 && std::ssize(places) < count; --left) {
        const int slot = random.below(left);
        const int number = number_at(slot);
        moved[slot] = number_at(left - 1);
        const auto end = std::ranges::upper_bound(ends, number);
        const Span& span = region.spans()[end - ends.begin()];
        places.push_back({span.right - (*end - number), span.y});
    }
    return places;
}

int scatter_objects(Project& project, Id map_id, const ObjectType& type, int count, const Region& area,
                    Random& random) {
    const Map& map = project.map(map_id);
    const Size cell = cell_size(project, map);
    const std::vector<Point> places =
        random_places(squares_for(project, map, type, area), std::min(count, room_for(map, type)), random);
    Id id = next_id(map.objects);
    for (const Point square : places) {
        Object object = make_object(type, square, cell);
        object.id = id++;
        point_object(type, object, {map.size.width / 2 - square.x, map.size.height / 2 - square.y});
        project.edit_map(map_id).objects.push_back(std::move(object));
    }
    return static_cast<int>(places.size());
}

} // namespace plonk
