#include "edit/floating.hpp"

#include "base/text.hpp"
#include "edit/object_edits.hpp"
#include "edit/selection.hpp"
#include "rules/kit_lookup.hpp"
#include "rules/objects.hpp"

#include <set>

namespace plonk {
namespace {

/// Nothing if the square is off the map.
std::optional<Point> square_on_map(Point square, const Map& map) {
    square.x = map.wraps ? floor_mod(square.x, map.size.width) : square.x;
    return map.size.contains(square) ? std::optional(square) : std::nullopt;
}

} // namespace

Floating Floating::of_copy(const Project& project, Id map, Clip clip, Point origin) {
    Floating floating;
    floating.kit_ = project.kit;
    floating.kit_tileset_ = kit_tileset(project).id;
    floating.under_ = project.map(map);
    floating.middle_ = middle_of(Rect::at(origin, clip.map.size));
    floating.shown_ = floating.original_ = std::move(clip);
    floating.keep_in_open_area();
    return floating;
}

Floating Floating::lift(const Project& project, LayerRef where, const Drawing& drawing) {
    Floating floating =
        of_copy(project, where.map, copy_selection(project, where, drawing), drawing.selection.bounds().origin());
    floating.middle_ = middle_of(drawing.selection.bounds());
    floating.hole_ = drawing.selection;
    for (const Layer& layer : floating.original_.map.layers) {
        floating.left_.push_back(left_behind(project, where, drawing, layer.id));
    }
    return floating;
}

Rect Floating::bounds() const {
    return Rect::at((middle_ - middle_of(Rect::of(shown_.map.size)) + Offset{0.5, 0.5}).cell(), shown_.map.size);
}

void Floating::move_to(Point origin) {
    const Point by = origin - bounds().origin();
    middle_ = middle_ + Offset{1.0 * by.x, 1.0 * by.y};
    keep_in_open_area();
}

Rect Floating::terrain() const {
    Rect found;
    for (const Layer& layer : shown_.map.layers) {
        const bool is_bound = kit_->open_area && layer.tileset == kit_tileset_;
        layer.cells.for_each_run(is_bound ? layer.cells.bounds() : Rect{}, [&](Point start, std::span<const Cell> run) {
            for (int x = 0; x < std::ssize(run); ++x) {
                if (!run[x].empty() && run[x].tile() != kit_->background) {
                    found = found.united({start.x + x, start.y, 1, 1});
                }
            }
        });
    }
    return found.moved(bounds().origin());
}

void Floating::keep_in_open_area() {
    const Rect held = terrain();
    if (held.empty()) {
        return;
    }
    const Rect open = *kit_->open_area;
    const auto push = [](int least, int most) { return least <= most ? 1.0 * std::clamp(0, least, most) : 0; };
    middle_ = middle_ + Offset{push(open.x - held.x, open.right() - held.right()),
                               push(open.y - held.y, open.bottom() - held.bottom())};
}

void Floating::turn(const Project& project, Turn turn, Offset pivot, bool turns_tiles) {
    turn_ = turn_.then(turn);
    middle_ = pivot + turn.applied_to(middle_ - pivot);
    shown_ = turned(project, original_, turn_, turns_tiles);
    keep_in_open_area();
}

void Floating::discard() {
    if (!hole_.empty()) {
        std::set<Id> lifted;
        std::ranges::transform(original_.map.objects, std::inserter(lifted, lifted.end()), &Object::id);
        remove_objects(under_, lifted);
    }
    shown_.map.objects = {};
    shown_.map.scripts = {};
    for (Layer& layer : shown_.map.layers) {
        layer.cells = {};
    }
}

void Floating::lay_objects(const Project& project, Map& map, Warnings& losses) const {
    const Size cell = cell_size(project, map);
    const Point origin = bounds().origin();
    // Objects that were lifted keep their ids and their places in the list, which games use as their numbers.
    std::map<Id, int> places;
    std::map<std::string, int> counts;
    for (int index = 0; index < map.objects.size() && !shown_.map.objects.empty(); ++index) {
        places[map.objects[index].id] = index;
        ++counts[map.objects[index].type];
    }
    Id next = places.empty() ? 1 : places.rbegin()->first + 1;
    std::set<Id> off_map;
    int too_many = 0;
    for (Object object : shown_.map.objects) {
        const Point from = square_of(object, cell);
        const std::optional<Point> to = square_on_map(from + origin, map);
        const ObjectType* type = type_of(*project.kit, object);
        if (!to) {
            off_map.insert(object.id);
            continue;
        }
        object.position = object.position + Point{(to->x - from.x) * cell.width, (to->y - from.y) * cell.height};
        if (!hole_.empty()) {
            const int place = places.at(object.id);
            map.objects.set(place, std::move(object));
        } else if (type && type->limit && ++counts[object.type] > *type->limit) {
            ++too_many;
        } else {
            object.id = next++;
            map.objects.push_back(std::move(object));
        }
    }
    if (!off_map.empty()) {
        map.objects.erase_if([&](const Object& object) { return !hole_.empty() && off_map.contains(object.id); });
        losses.push_back(text("{} fell off the map", counted(std::ssize(off_map), "object")));
    }
    if (too_many > 0) {
        losses.push_back(text("{} left out, as the kit allows no more", counted(too_many, "object")));
    }
}

void Floating::lay_scripts(Map& map, Warnings& losses) const {
    for (const auto& entry : hole_.empty() ? ScriptsBySquare{} : *original_.map.scripts) {
        map.scripts.edit().erase(entry.first + hole_.bounds().origin());
    }
    int lost = 0;
    for (const auto& [square, scripts] : *shown_.map.scripts) {
        const std::optional<Point> to = square_on_map(square + bounds().origin(), map);
        lost += to && map.scripts.edit().insert_or_assign(*to, scripts).second ? 0 : 1;
    }
    if (lost > 0) {
        losses.push_back(text("the scripts of {} fell off the map or were covered by others", counted(lost, "square")));
    }
}

Warnings Floating::lay_down(Project& project) const {
    Warnings losses;
    Map& map = project.edit_map(under_.id) = under_;
    lay_objects(project, map, losses);
    lay_scripts(map, losses);
    const bool is_where_lifted = region() == hole_ && shown_.map == original_.map;
    if (const Rect held = terrain(); !held.empty() && !is_where_lifted && held.intersected(*kit_->open_area) != held) {
        losses.push_back("some terrain fell outside the open area");
    }
    const Point origin = bounds().origin();
    for (std::size_t index = 0; index < shown_.map.layers.size(); ++index) {
        const Layer& layer = shown_.map.layers[index];
        const Region covered = cells_in_use(layer.cells).moved(origin);
        const LayerRef where{under_.id, layer.id};
        // The kit's rules look at the objects after each draw, so those that moved need their ground first.
        draw(project, where, {}, covered, [&](CellGrid& cells, const InkJob& job) {
            copy_cells(cells, job.region, layer.cells, origin - job.shift);
            return job.region;
        });
        if (!hole_.empty()) {
            draw(project, where, {}, hole_ - on_map(covered, under_), cell_ink(left_[index]));
        }
    }
    return losses;
}

} // namespace plonk
