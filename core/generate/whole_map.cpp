#include "generate/whole_map.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"
#include "generate/scatter.hpp"
#include "rules/kit_lookup.hpp"
#include "rules/objects.hpp"
#include "rules/placement.hpp"
#include "shapes/flood.hpp"
#include "shapes/shapes.hpp"

namespace plonk {
namespace {

/// How far out to sea the starts are.
constexpr int start_offing = 3;

/// Clockwise from the top left corner.
Point along_edge(Rect rect, int distance) {
    const int across = rect.width - 1;
    const int down = rect.height - 1;
    const auto leg = [&](int start, int length) { return std::clamp(distance - start, 0, length); };
    return {rect.x + leg(0, across) - leg(across + down, across),
            rect.y + leg(across, down) - leg(2 * across + down, down)};
}

void place_if_allowed(Project& project, Id map_id, const ObjectType& type, Object object) {
    const Map& map = project.map(map_id);
    if (room_for(map, type) > 0 && PlacementJudge(project, map).violations(object).empty()) {
        add_with_id(project.edit_map(map_id).objects, std::move(object));
    }
}

} // namespace

std::int64_t squared_distance(Point a, Point b) {
    const auto [x, y] = a - b;
    return std::int64_t{x} * x + std::int64_t{y} * y;
}

OptionList object_role_options(const std::string& role, int count, const std::string& help) {
    Option type = text_option(role + "-type", text("The kit's object type for {}s", role));
    type.fallback = role;
    return {integer_option(role + "s", count, 0, 256, help), type};
}

OptionList whole_map_options() {
    return OptionList{size_option("extent", {}, 3, max_map_side,
                                  "The size of the land, in the middle of the map or selection")} +
           object_role_options("start", 16, "How many starts ring the land");
}

Region land_room(const GeneratorJob& job) {
    const Rect bounds = job.area.bounds();
    if (job.options.given("extent") || (job.options.has("extent") && !job.is_selection)) {
        const Size size = job.options.size("extent");
        if (job.options.given("extent") && (size.width > bounds.width || size.height > bounds.height)) {
            fail("an extent of {} does not fit the {} that can be drawn on", to_text(size), to_text(bounds.size()));
        }
        return job.area &
               Rect::at(bounds.origin() + Point{(bounds.width - size.width) / 2, (bounds.height - size.height) / 2},
                        size);
    }
    const Region inland = job.area & Rect::of(job.project.map(job.where.map).size).grown(-start_offing);
    return inland.empty() ? job.area : inland;
}

PlannedObjects::PlannedObjects(const GeneratorJob& job)
    : kit_(job.project.kit), map_(job.where.map), options_(job.options),
      cleared_(!job.is_selection ? Region(Rect::of(job.project.map(map_).size)) : grown(job.area, start_offing)) {}

const ObjectType* PlannedObjects::type_for(const std::string& role) const {
    const std::string name = options_.text(role + "-type");
    return options_.given(role + "-type") ? &object_type_named(*kit_, name) : find_named(kit_->object_types, name);
}

int PlannedObjects::count_for(const std::string& role) const {
    const ObjectType* type = type_for(role);
    const int count = options_.integer(role + "s");
    if (type && type->limit && count > *type->limit && options_.given(role + "s")) {
        fail("{}s is {}, but a map may have {} of type {}", role, count, *type->limit, type->name);
    }
    return type ? std::min(count, type->limit.value_or(count)) : count;
}

void PlannedObjects::add(const std::string& role, Point square) {
    planned_.emplace_back(role, square);
}

void PlannedObjects::surround(const Region& land) {
    land_ = land;
}

void PlannedObjects::place_starts(Project& project) const {
    const ObjectType* type = type_for("start");
    const int count = count_for("start");
    if (!type || land_.empty()) {
        return;
    }
    const Size cell = cell_size(project, project.map(map_));
    const Region ring = frame(without_holes(grown(land_, start_offing)));
    const Rect around = ring.bounds();
    const Point middle{around.x + around.width / 2, around.y + around.height / 2};
    const int perimeter = 2 * (around.width + around.height - 2);
    Region open = squares_for(project, project.map(map_), *type, ring);
    for (int index = 0; index < count && !open.empty(); ++index) {
        const Point wanted = along_edge(around, (around.width / 2 + perimeter * index / count) % perimeter);
        Point nearest = open.spans().front().start();
        open.for_each_point([&](Point at) {
            nearest = squared_distance(at, wanted) < squared_distance(nearest, wanted) ? at : nearest;
        });
        open = open - Region(Rect::at(nearest, {1, 1}).grown(1));
        Object start = make_object(*type, nearest, cell);
        point_object(*type, start, middle - nearest);
        place_if_allowed(project, map_, *type, std::move(start));
    }
}

void PlannedObjects::operator()(Project& project) const {
    const Size cell = cell_size(project, project.map(map_));
    project.edit_map(map_).objects.erase_if(
        [&](const Object& object) { return cleared_.contains(square_of(object, cell)); });
    for (const auto& [role, square] : planned_) {
        if (const ObjectType* type = type_for(role)) {
            place_if_allowed(project, map_, *type, make_object(*type, square, cell));
        }
    }
    place_starts(project);
}

} // namespace plonk
