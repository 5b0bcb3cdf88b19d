// The scripts of the few squares that have any.
#pragma once

#include "base/geometry.hpp"

#include <map>
#include <string>
#include <vector>

namespace plonk {

/// Each script is its listing, an instruction a line, without line numbers.
struct SquareScripts {
    std::vector<std::string> motion;
    std::vector<std::string> display;

    bool operator==(const SquareScripts&) const = default;
};

using ScriptsBySquare = std::map<Point, SquareScripts>;

} // namespace plonk
