#include "edit/object_edits.hpp"

#include "base/error.hpp"
#include "rules/objects.hpp"
#include "rules/placement.hpp"

namespace plonk {
namespace {

template <class Change>
void change_objects(Map& map, const ObjectIds& ids, Change change) {
    for (int index = 0; index < map.objects.size(); ++index) {
        if (ids.contains(map.objects[index].id)) {
            change(map.objects.edit(index));
        }
    }
}

} // namespace

Id add_object(Project& project, Id map, Object object) {
    if (const ObjectType* type = type_of(*project.kit, object); type && room_for(project.map(map), *type) == 0) {
        fail("a map may have {} of type {}; remove one first", *type->limit, type->name);
    }
    return add_with_id(project.edit_map(map).objects, std::move(object));
}

std::optional<std::string> judge_objects(const Project& project, Id map, const ObjectIds& ids) {
    PlacementJudge judge(project, project.map(map));
    std::optional<std::string> question;
    for (const Object& object : project.map(map).objects) {
        if (const std::optional<Violation> violation = ids.contains(object.id) ? judge.gravest(object) : std::nullopt) {
            if (violation->breach != Breach::ask) {
                fail("the {} cannot go there: {}", object.type, violation->message);
            }
            question = text("The kit advises against this place for the {}: {}.", object.type, violation->message);
        }
    }
    return question;
}

void move_objects(Map& map, const ObjectIds& ids, Point by) {
    change_objects(map, ids, [&](Object& object) { object.position = object.position + by; });
}

void remove_objects(Map& map, const ObjectIds& ids) {
    map.objects.erase_if([&](const Object& object) { return ids.contains(object.id); });
}

void reset_object(const Kit& kit, Object& object) {
    const ObjectType* type = type_of(kit, object);
    for (const Option& field : type ? type->fields : OptionList()) {
        if (field.type != OptionType::direction && field.fallback.is_null()) {
            object.fields.erase(field.name);
        } else if (field.type != OptionType::direction) {
            object.fields.set(field.name, field.fallback);
        }
    }
}

void reset_objects(const Kit& kit, Map& map, const ObjectIds& ids) {
    change_objects(map, ids, [&](Object& object) { reset_object(kit, object); });
}

int number_of_object(const Map& map, Id id) {
    const int index = index_of_id(map.objects, id);
    const std::string& type = map.objects[index].type;
    return static_cast<int>(
        std::ranges::count(map.objects.begin(), std::next(map.objects.begin(), index + 1), type, &Object::type));
}

void renumber_object(Map& map, Id id, int number) {
    const int from = index_of_id(map.objects, id);
    const std::string type = map.objects[from].type;
    for (int index = 0, seen = 0; index < map.objects.size(); ++index) {
        if (map.objects[index].type == type && ++seen == number) {
            return map.objects.move(from, index);
        }
    }
    fail("there is no number {}: the map has {} of type {}", number, count_objects(map, type), type);
}

void renumber_in_reading_order(Map& map) {
    std::map<std::string, std::vector<int>> slots_by_type;
    for (int index = 0; index < map.objects.size(); ++index) {
        slots_by_type[map.objects[index].type].push_back(index);
    }
    const SharedList<Object> before = map.objects;
    for (const auto& [type, slots] : slots_by_type) {
        std::vector<int> sorted = slots;
        std::ranges::stable_sort(sorted, {}, [&](int index) { return before[index].position; });
        for (std::size_t place = 0; place < slots.size(); ++place) {
            map.objects.set(slots[place], before.shared(sorted[place]));
        }
    }
}

ObjectIds all_objects(const Map& map) {
    ObjectIds ids;
    for (const Object& object : map.objects) {
        ids.insert(ids.end(), object.id);
    }
    return ids;
}

ObjectIds objects_within(const Project& project, const Map& map, const Region& region) {
    const Size cell = cell_size(project, map);
    ObjectIds ids;
    for (const Object& object : map.objects) {
        if (region.contains(square_of(object, cell))) {
            ids.insert(object.id);
        }
    }
    return ids;
}

Rect covered_by(const Object& object) {
    return object.size.empty()
               ? Rect::at(object.position, {1, 1}).grown(3).united(Rect::at(object.position, object.size))
               : Rect::at(object.position, object.size);
}

Id object_at(const Map& map, Point pixel) {
    for (int index = map.objects.size() - 1; index >= 0; --index) {
        if (covered_by(map.objects[index]).contains(pixel)) {
            return map.objects[index].id;
        }
    }
    return 0;
}

} // namespace plonk
