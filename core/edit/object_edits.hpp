// Changes to a map's objects that mind the kit's rules.
#pragma once

#include "model/project.hpp"
#include "shapes/region.hpp"

#include <set>

namespace plonk {

using ObjectIds = std::set<Id>;

/// Adds the object under a new id. Throws an Error if the map has its fill of the type.
Id add_object(Project& project, Id map, Object object);

/// Throws an Error if the kit refuses one of the objects where it now is. Otherwise it gives what the kit wants asked
/// first, if anything.
std::optional<std::string> judge_objects(const Project& project, Id map, const ObjectIds& ids);

/// By that many pixels.
void move_objects(Map& map, const ObjectIds& ids, Point by);
void remove_objects(Map& map, const ObjectIds& ids);
/// Gives fields their defaults. Directions are part of where an object is, so they stay.
void reset_object(const Kit& kit, Object& object);
void reset_objects(const Kit& kit, Map& map, const ObjectIds& ids);

/// Its place among the map's objects of its type, from 1.
int number_of_object(const Map& map, Id id);
/// The others of its type keep their order.
void renumber_object(Map& map, Id id, int number);
/// Numbers the objects of each type from the top left to the bottom right.
void renumber_in_reading_order(Map& map);

ObjectIds all_objects(const Map& map);
/// Those that stand on a square of the region.
ObjectIds objects_within(const Project& project, const Map& map, const Region& region);
/// The topmost that covers the pixel, or 0.
Id object_at(const Map& map, Point pixel);
/// The pixels that it covers; a few around its position if it has no size.
Rect covered_by(const Object& object);

} // namespace plonk
