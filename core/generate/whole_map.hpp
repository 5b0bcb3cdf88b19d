// What the generators of whole maps share: where the land lies, and objects that are bound to roles.
#pragma once

#include "generate/generator.hpp"

namespace plonk {

/// `extent`, `starts` and `start-type`.
OptionList whole_map_options();
/// A count, and the option that names the objects' type: `bases` and `base-type` for "base".
OptionList object_role_options(const std::string& role, int count, const std::string& help);

/// A selection, or else a rectangle of the `extent` in the middle of the map.
Region land_room(const GeneratorJob& job);

/// The objects that a generator will put down once its terrain has been painted.
class PlannedObjects {
public:
    explicit PlannedObjects(const GeneratorJob& job);

    /// How many of the role were asked for and can be had.
    int count_for(const std::string& role) const;
    void add(const std::string& role, Point square);
    /// Spaces the starts evenly in the sea around `land`, pointing at it.
    void surround(const Region& land);

    /// Removes the objects that were in the area, and adds those of the plan that the kit's rules allow.
    void operator()(Project& project) const;

private:
    /// Null if the kit has no type for the role.
    const ObjectType* type_for(const std::string& role) const;
    void place_starts(Project& project) const;

    Shared<Kit> kit_;
    Id map_;
    Options options_;
    Region cleared_;
    Region land_;
    std::vector<std::pair<std::string, Point>> planned_;
};

std::int64_t squared_distance(Point a, Point b);

} // namespace plonk
