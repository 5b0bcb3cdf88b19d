#include "model/instruction_set.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <algorithm>
#include <set>

namespace plonk {
namespace {

/// The kinds of the arguments that an action reads, in order. A slash parts alternatives.
std::string_view signature_of(ScriptAction action) {
    using enum ScriptAction;
    switch (action) {
    case none:
    case end:
    case stop: return "";
    case jump: return "line";
    case jump_if_set:
    case jump_if_clear: return "bit/toggle line";
    case jump_if: return "variable/timer/cycle choice number line";
    case set:
    case clear:
    case flip: return "bit";
    case assign:
    case add:
    case subtract: return "variable/timer number";
    case start_toggle: return "toggle number";
    case start_cycle: return "cycle number choice choice";
    case give_item:
    case take_item:
    case jump_if_carried: return "item line";
    case give_gold: return "number";
    case take_gold: return "number line";
    case check_attribute: return "choice number line";
    case allow_spell: return "number bit";
    case message: return "number message";
    case display_wall: return "wall";
    case animate: return "wall wall number";
    case animate_list: return "wall wall wall number";
    case teleport: return "x y choice";
    case exit: return "map x y choice";
    case light: return "number choice";
    case block:
    case auto_map:
    case building: return "choice";
    }
    return "";
}

void check_signature(const InstructionType& type) {
    const std::vector<std::string_view> wanted = split_words(signature_of(type.action));
    for (std::size_t index = 0; index < wanted.size(); ++index) {
        if (index >= type.arguments.size() ||
            !std::ranges::contains(split(wanted[index], '/'), name_of(type.arguments[index].kind))) {
            fail("{} has the action {}, so its arguments must begin with these kinds: {}", type.name,
                 name_of(type.action), signature_of(type.action));
        }
    }
}

int most_of_kind(ArgumentKind kind) {
    using enum ArgumentKind;
    if (kind == variable || kind == timer || kind == toggle || kind == cycle) {
        return script_counters - 1;
    }
    return kind == bit ? script_bits - 1 : max_script_word;
}

void check_argument(const InstructionType& type, const ScriptArgument& argument) {
    const std::string place = text("the {} of {}", argument.name, type.name);
    if (argument.choices.empty() == (argument.kind == ArgumentKind::choice) || argument.choices.size() > 256) {
        fail_at(place, "an argument of the kind \"choice\" needs 1 to 256 choices, and no other kind takes any");
    }
    if (argument.max < 0 || argument.max > most_of_kind(argument.kind)) {
        fail_at(place, "max is {}, but must be from 0 to {}", argument.max, most_of_kind(argument.kind));
    }
    std::vector<std::string> words = argument.choices;
    for (const Member& named : argument.value_names) {
        named.value.integer(0, most_of_kind(argument.kind));
        words.push_back(named.name);
    }
    for (const std::string& word : words) {
        if (word.empty() || word.find_first_of(" \t\r\n,;:") != std::string::npos || parse_integer(word)) {
            fail_at(place, "\"{}\" cannot be read back from a listing; use one word that is not a number", word);
        }
    }
}

bool is_instruction_name(std::string_view name) {
    const auto is_word = [](std::string_view word) {
        return !word.empty() && word[0] >= 'A' && word[0] <= 'Z' &&
               word.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_") == std::string_view::npos;
    };
    return std::ranges::all_of(split(name, ' '), is_word);
}

} // namespace

void validate_instructions(const InstructionSet& instructions) {
    std::set<std::string> names;
    std::set<int> opcodes;
    for (const InstructionType& type : instructions) {
        if (!is_instruction_name(type.name)) {
            fail("\"{}\" cannot name an instruction; use words in capitals, as in JUMP IF SET", type.name);
        }
        if (!names.insert(type.name).second || !opcodes.insert(type.opcode).second) {
            fail("{} shares its name or its opcode with another instruction; each needs its own", type.name);
        }
        check_signature(type);
        for (const ScriptArgument& argument : type.arguments) {
            check_argument(type, argument);
        }
    }
    const auto is_end = [](const InstructionType& type) {
        return type.action == ScriptAction::end && type.arguments.empty();
    };
    if (!instructions.empty() && std::ranges::count_if(instructions, is_end) != 1) {
        fail("exactly one instruction must have the action \"end\", and no arguments");
    }
}

} // namespace plonk
