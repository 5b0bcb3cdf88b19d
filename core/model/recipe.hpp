// An export that is kept in the project.
#pragma once

#include "base/value.hpp"

#include <string>

namespace plonk {

struct Recipe {
    std::string name;
    std::string kind; ///< As after `plonk export`.
    std::string file; ///< Relative to the project.
    Record options;

    bool operator==(const Recipe&) const = default;
};

} // namespace plonk
