#include "rules/objects.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"
#include "rules/kit_lookup.hpp"

#include <cmath>
#include <numbers>

namespace plonk {
namespace {

Record default_fields(const ObjectType& type) {
    Record fields;
    for (const Option& field : type.fields) {
        if (!field.fallback.is_null()) {
            fields.append(field.name, field.fallback);
        }
    }
    return fields;
}

} // namespace

const ObjectType* type_of(const Kit& kit, const Object& object) {
    return find_named(kit.object_types, object.type);
}

const ObjectType& object_type_named(const Kit& kit, std::string_view name) {
    const ObjectType* type = find_named(kit.object_types, name);
    if (!type) {
        fail("the {} kit has no object type named \"{}\"{}", kit.name, name, choice_of(kit.object_types));
    }
    return *type;
}

Point square_of(const Object& object, Size cell) {
    return {floor_div(object.position.x + std::max(object.size.width - 1, 0) / 2, cell.width),
            floor_div(object.position.y + std::max(object.size.height - 1, 0), cell.height)};
}

Point stated_position(const Kit& kit, const Object& object, Size cell) {
    const ObjectType* type = type_of(kit, object);
    return type && type->on_grid ? square_of(object, cell) : object.position;
}

Record fields_of(const Kit& kit, const Object& object) {
    const ObjectType* type = type_of(kit, object);
    Record fields = type ? default_fields(*type) : Record();
    for (const Member& field : object.fields) {
        fields.set(field.name, field.value);
    }
    return fields;
}

Object make_object(const ObjectType& type, Point square, Size cell) {
    const Size size = type.size.value_or(cell);
    // An object wider than a cell keeps its left edge on the grid.
    const int columns_to_the_left = (size.width - 1) / 2 / cell.width;
    return {.type = type.name,
            .position = {(square.x - columns_to_the_left) * cell.width, (square.y + 1) * cell.height - size.height},
            .size = size,
            .fields = default_fields(type)};
}

int direction_towards(Point way, int steps) {
    const double turns = std::atan2(-way.y, way.x) / (2 * std::numbers::pi);
    return floor_mod(static_cast<int>(std::lround(turns * steps)), steps);
}

const Option* direction_field(const ObjectType& type) {
    const auto found = std::ranges::find(type.fields, OptionType::direction, &Option::type);
    return found == type.fields.end() ? nullptr : &*found;
}

void point_object(const ObjectType& type, Object& object, Point way) {
    if (const Option* field = direction_field(type)) {
        const int steps = static_cast<int>(field->max - field->min) + 1;
        object.fields.set(field->name, field->min + direction_towards(way, steps));
    }
}

std::optional<int> icon_of(const ObjectType& type, const Object& object) {
    const Option* field = type.icon && !type.icon_field.empty() ? find_option(type.fields, type.icon_field) : nullptr;
    if (!field) {
        return type.icon;
    }
    const std::int64_t number = number_of(*field, value_of(type.fields, object.fields, field->name)).value_or(0);
    const std::int64_t nearest = std::clamp(number, field->min, field->max);
    return *type.icon + static_cast<int>(std::clamp<std::int64_t>(nearest, 0, max_tiles));
}

int count_objects(const Map& map, std::string_view type) {
    return static_cast<int>(std::ranges::count(map.objects, type, &Object::type));
}

} // namespace plonk
