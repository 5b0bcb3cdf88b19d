// An export that is kept in the project.
#pragma once

#include "base/value.hpp"

#include <string>

namespace plonk {

struct Recipe {
    std::string name;
    std::string kind; ///< As after `plonk export`.
    std::string file; ///< Relative to the project. With {map} or {layer} in it, the recipe covers every one.
    Record options;
    bool on_save = false; ///< The editor runs it whenever the project is saved.

    bool operator==(const Recipe&) const = default;
};

} // namespace plonk
