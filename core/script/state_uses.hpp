// Where scripts read and change the state of a game.
#pragma once

#include "model/project.hpp"

#include <map>
#include <string>
#include <vector>

namespace plonk {

struct ScriptLine {
    Id map = 0;
    Point square;
    ScriptKind kind = ScriptKind::motion;
    int line = 0; ///< From 1.

    bool operator==(const ScriptLine&) const = default;
};

/// One bit, variable, timer, toggle or cycle.
struct StateName {
    ArgumentKind kind = ArgumentKind::bit;
    Id map = 0; ///< For a bit that belongs to one map; otherwise 0.
    int number = 0;

    auto operator<=>(const StateName&) const = default;
};

enum class StateAccess { reads, sets, clears };

constexpr auto names_of(StateAccess) {
    return std::array{"reads", "sets", "clears"};
}

struct StateUse {
    ScriptLine where;
    StateAccess access = StateAccess::reads;
};

using StateUses = std::map<StateName, std::vector<StateUse>>;

StateUses state_uses(const Project& project);

/// Whether something reads it, though nothing ever makes it other than 0.
bool is_never_set(const std::vector<StateUse>& uses);

/// "state bit 19", "timer 2".
std::string to_text(const StateName& name);

} // namespace plonk
