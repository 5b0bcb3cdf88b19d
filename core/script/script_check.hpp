// Finds the faults of square scripts without running them.
#pragma once

#include "script/state_uses.hpp"

namespace plonk {

enum class FaultKind {
    malformed, ///< The script cannot be turned into bytecode.
    mistake,   ///< It can, but it cannot do what was meant.
    doubt,     ///< It may be what was meant.
};

struct ScriptFault {
    ScriptLine where;
    FaultKind kind = FaultKind::malformed;
    std::string message;
};

/// The faults of one script, leaving out those that depend on other scripts.
std::vector<ScriptFault> check_script(const Project& project, const Map& map, Point square, ScriptKind kind);

/// Those of every script, and then the state that is read but never set.
std::vector<ScriptFault> check_scripts(const Project& project);

/// "motion script, line 3".
std::string line_text(const ScriptLine& where);

} // namespace plonk
