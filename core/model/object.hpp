// A thing that stands on a map without being a tile.
#pragma once

#include "base/geometry.hpp"
#include "base/value.hpp"
#include "model/id.hpp"

#include <string>

namespace plonk {

struct Object {
    Id id = 0;
    std::string type; ///< Usually one of the kit's object types.
    std::string name;
    Point position; ///< Of the top left corner, in pixels.
    Size size;
    Record fields;
    Record origin; ///< What else the format that it came from said of it. Only that format looks inside.

    bool operator==(const Object&) const = default;
};

} // namespace plonk
