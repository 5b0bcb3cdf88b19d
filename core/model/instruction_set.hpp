// The instructions that a kit allows in square scripts, and the numbered texts that scripts refer to.
#pragma once

#include "base/names.hpp"
#include "base/value.hpp"

#include <array>
#include <map>
#include <string>
#include <vector>

namespace plonk {

/// What an argument stands for, so that checks and edits can follow it.
enum class ArgumentKind { number, choice, line, bit, variable, timer, toggle, cycle, wall, item, message, map, x, y };

constexpr auto names_of(ArgumentKind) {
    return std::array{"number", "choice", "line", "bit",     "variable", "timer", "toggle",
                      "cycle",  "wall",   "item", "message", "map",      "x",     "y"};
}

struct ScriptArgument {
    std::string name;
    ArgumentKind kind = ArgumentKind::number;
    int max = 255;                    ///< Numbers run from 0 to this.
    int digits = 0;                   ///< In a listing; 0 for as many as `max` has.
    std::vector<std::string> choices; ///< Of a choice: the words for 0, 1, 2 and so on.
    Record value_names;               ///< Words for further values: {"DEFAULT": 255}.
    bool sets = false;                ///< The instruction changes this state, where others only read it.

    bool operator==(const ScriptArgument&) const = default;
};

/// What play mode does for an instruction. With `none` it only logs it, and the meaning is the game's business.
// clang-format off
enum class ScriptAction {
    none, end, stop, jump, jump_if_set, jump_if_clear, jump_if,
    set, clear, flip, assign, add, subtract, start_toggle, start_cycle,
    give_item, take_item, jump_if_carried, give_gold, take_gold, check_attribute, allow_spell,
    message, display_wall, animate, animate_list, block, teleport, exit, light, auto_map, building,
};

constexpr auto names_of(ScriptAction) {
    return std::array{
        "none", "end", "stop", "jump", "jump-if-set", "jump-if-clear", "jump-if",
        "set", "clear", "flip", "assign", "add", "subtract", "start-toggle", "start-cycle",
        "give-item", "take-item", "jump-if-carried", "give-gold", "take-gold", "check-attribute", "allow-spell",
        "message", "display-wall", "animate", "animate-list", "block", "teleport", "exit", "light", "auto-map",
        "building"};
}
// clang-format on

struct InstructionType {
    std::string name; ///< One or more words: "JUMP IF SET".
    int opcode = 0;
    ScriptAction action = ScriptAction::none;
    bool motion = true; ///< Allowed in motion scripts.
    bool display = false;
    std::vector<ScriptArgument> arguments;
    std::string help;

    bool operator==(const InstructionType&) const = default;
};

using InstructionSet = std::vector<InstructionType>;

inline constexpr int script_bits = 256;
inline constexpr int local_script_bits = 64; ///< Each map has its own bits below this.
inline constexpr int script_counters = 8;    ///< So many each of variables, timers, toggles and cycles.
inline constexpr int max_script_word = 65535;

/// Throws an Error if two instructions share a name or an opcode, or one lacks the arguments that its action takes.
void validate_instructions(const InstructionSet& instructions);

using NumberedTexts = std::map<int, std::string>;

struct ScriptTables {
    NumberedTexts messages;
    NumberedTexts items;

    bool operator==(const ScriptTables&) const = default;
};

} // namespace plonk
