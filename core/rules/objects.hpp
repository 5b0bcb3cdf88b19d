// What the kit's object types say about objects: where they stand, and what their fields hold.
#pragma once

#include "model/project.hpp"

namespace plonk {

/// Null if the kit does not describe the object's type.
const ObjectType* type_of(const Kit& kit, const Object& object);
/// Throws an Error that lists the types that there are.
const ObjectType& object_type_named(const Kit& kit, std::string_view name);

/// The square that the object stands on: the one under the middle of its bottom edge.
Point square_of(const Object& object, Size cell);
/// Its x and y as its game counts them: in cells for a type that stands on the grid, otherwise in pixels.
Point stated_position(const Kit& kit, const Object& object, Size cell);

/// The stored fields, after the defaults of any that its type has and it lacks.
Record fields_of(const Kit& kit, const Object& object);

/// An object with its type's size and defaults, standing on `square`. It has no id yet.
Object make_object(const ObjectType& type, Point square, Size cell);

/// The nearest of `steps` equal parts of a turn, anticlockwise from east. `way` has y downwards.
int direction_towards(Point way, int steps);
/// The type's first field that is a direction, or null.
const Option* direction_field(const ObjectType& type);
/// Points the object along `way`, if its type has a direction.
void point_object(const ObjectType& type, Object& object, Point way);

/// The tile of the kit's art that shows the object, if there is one.
std::optional<int> icon_of(const ObjectType& type, const Object& object);

int count_objects(const Map& map, std::string_view type);

} // namespace plonk
