// Runs one script. docs/scripts.md gives the meaning of each action.
#pragma once

#include "script/game_state.hpp"
#include "script/instruction.hpp"

namespace plonk {

/// Enough for a loop that counts a variable through its whole range.
inline constexpr int max_script_steps = 500'000;

struct PlayEvent {
    enum class Kind { message, note, fault };

    Kind kind = Kind::note;
    std::string words;
    int picture = -1; ///< The tile that goes with a message.

    bool operator==(const PlayEvent&) const = default;
};

struct SpellOffer {
    int spell = 0;
    int bit = 0; ///< Set by casting it.

    bool operator==(const SpellOffer&) const = default;
};

struct ScriptOutcome {
    std::vector<PlayEvent> events;
    std::optional<int> wall; ///< To draw in place of the square's own.
    std::vector<WallAnimation> animations;
    std::vector<SpellOffer> spells;
    std::string fault; ///< Why the script was stopped, if it was.
};

/// `map` and `square` are where the script lies. Its values must be in range and its jumps within it.
ScriptOutcome run_script(const Project& project, GameState& state, const std::vector<Instruction>& script, int map,
                         Point square);

/// From the item table, or "item 209".
std::string item_name(const Project& project, int item);

} // namespace plonk
