// The scripts of the few squares that have any.
#pragma once

#include "base/geometry.hpp"
#include "base/names.hpp"

#include <array>
#include <map>
#include <string>
#include <vector>

namespace plonk {

/// A script as it is kept: an instruction a line, without line numbers. Empty if the square has no such script.
using Listing = std::vector<std::string>;

enum class ScriptKind {
    motion,  ///< Runs when the party steps on the square, or bumps into it.
    display, ///< Runs whenever the square is drawn.
};

constexpr auto names_of(ScriptKind) {
    return std::array{"motion", "display"};
}

inline constexpr std::array script_kinds{ScriptKind::motion, ScriptKind::display};

struct SquareScripts {
    Listing motion;
    Listing display;

    bool operator==(const SquareScripts&) const = default;
    bool empty() const { return motion.empty() && display.empty(); }
    const Listing& of(ScriptKind kind) const { return kind == ScriptKind::motion ? motion : display; }
    Listing& of(ScriptKind kind) { return kind == ScriptKind::motion ? motion : display; }
};

using ScriptsBySquare = std::map<Point, SquareScripts>;

} // namespace plonk
