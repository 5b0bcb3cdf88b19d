#include "script/instruction.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <algorithm>

namespace plonk {
namespace {

constexpr int largest_typed_value = 999'999'999;

/// Capitals, with one space between words.
std::string plain_words(std::string_view typed) {
    std::string spaced = upper_case(typed);
    std::ranges::replace(spaced, ',', ' ');
    std::string words;
    for (const std::string_view word : split_words(spaced)) {
        words.append(words.empty() ? "" : " ").append(word);
    }
    return words;
}

/// The longest name that the words begin with, so that JUMP IF SET is not taken for JUMP.
const InstructionType* type_named(const InstructionSet& instructions, std::string_view words) {
    const InstructionType* best = nullptr;
    for (const InstructionType& type : instructions) {
        const bool matches =
            words.starts_with(type.name) && (words.size() == type.name.size() || words[type.name.size()] == ' ');
        if (matches && (!best || type.name.size() > best->name.size())) {
            best = &type;
        }
    }
    return best;
}

[[noreturn]] void fail_unknown(const InstructionSet& instructions, std::string_view words) {
    const std::string_view first = words.substr(0, words.find(' '));
    std::vector<std::string> near;
    for (const InstructionType& type : instructions) {
        if (!first.empty() && type.name.contains(first)) {
            near.push_back(usage_of(type));
        }
    }
    fail("\"{}\" is not one of the kit's instructions; {}", words,
         near.empty() ? "check its spelling" : "try " + list_alternatives(near));
}

std::vector<std::string> allowed_values(const ScriptArgument& argument) {
    std::vector<std::string> allowed = argument.choices;
    if (allowed.empty()) {
        allowed.push_back(text("a number from {} to {}", argument.kind == ArgumentKind::line ? 1 : 0, argument.max));
    }
    for (const Member& named : argument.value_names) {
        allowed.push_back(named.name);
    }
    return allowed;
}

std::string value_fault(const InstructionType& type, const ScriptArgument& argument, std::string_view value) {
    return text("the {} of {} is {}, but must be {}", argument.name, type.name, value,
                list_alternatives(allowed_values(argument)));
}

const std::string* word_for(const ScriptArgument& argument, int value) {
    if (value < std::ssize(argument.choices)) {
        return &argument.choices[value];
    }
    const auto found = std::ranges::find(argument.value_names, Value(value), &Member::value);
    return found == argument.value_names.end() ? nullptr : &found->name;
}

} // namespace

int parse_argument(const InstructionType& type, const ScriptArgument& argument, std::string_view word) {
    for (std::size_t index = 0; index < argument.choices.size(); ++index) {
        if (equal_ignoring_case(argument.choices[index], word)) {
            return static_cast<int>(index);
        }
    }
    for (const Member& named : argument.value_names) {
        if (equal_ignoring_case(named.name, word)) {
            return static_cast<int>(named.value.integer());
        }
    }
    const std::optional<std::int64_t> number = parse_integer(word);
    if (!number || *number < 0 || *number > largest_typed_value) {
        throw Error(value_fault(type, argument, word));
    }
    return static_cast<int>(*number);
}

Instruction parse_instruction(const InstructionSet& instructions, std::string_view line) {
    const std::size_t semicolon = line.find(';');
    const std::string words = plain_words(line.substr(0, semicolon));
    const InstructionType* type = type_named(instructions, words);
    if (!type) {
        fail_unknown(instructions, words);
    }
    const std::vector<std::string_view> typed = split_words(std::string_view(words).substr(type->name.size()));
    if (typed.size() != type->arguments.size()) {
        // In "JUMP IF SAT 1 2" the fault is the name, though JUMP is an instruction.
        const auto continues = [&](const InstructionType& other) {
            return other.name.starts_with(text("{} {} ", type->name, typed[0]));
        };
        if (!typed.empty() && std::ranges::any_of(instructions, continues)) {
            fail_unknown(instructions, words);
        }
        fail("{} takes {}, not {}; write {}", type->name, counted(std::ssize(type->arguments), "value"), typed.size(),
             usage_of(*type));
    }
    Instruction instruction{.type = type};
    for (std::size_t index = 0; index < typed.size(); ++index) {
        instruction.values.push_back(parse_argument(*type, type->arguments[index], typed[index]));
    }
    if (semicolon != std::string_view::npos) {
        instruction.comment = trim(line.substr(semicolon + 1));
    }
    return instruction;
}

std::optional<Instruction> try_instruction(const InstructionSet& instructions, std::string_view line) {
    try {
        return parse_instruction(instructions, line);
    } catch (const Error&) {
        return std::nullopt;
    }
}

std::string value_text(const ScriptArgument& argument, int value) {
    if (const std::string* word = word_for(argument, value)) {
        return *word;
    }
    const std::size_t digits = argument.digits > 0 ? argument.digits : std::to_string(argument.max).size();
    return text("{:0{}}", value, digits);
}

std::string to_text(const Instruction& instruction) {
    std::string line = instruction.type->name;
    for_each_argument(instruction,
                      [&](const ScriptArgument& argument, int value) { line += " " + value_text(argument, value); });
    return instruction.comment.empty() ? line : line + " ; " + instruction.comment;
}

std::string usage_of(const InstructionType& type) {
    std::string usage = type.name;
    for (const ScriptArgument& argument : type.arguments) {
        usage += " " + argument.name;
    }
    return usage;
}

Instruction new_instruction(const InstructionType& type, int target) {
    Instruction instruction{.type = &type};
    for (const ScriptArgument& argument : type.arguments) {
        instruction.values.push_back(argument.kind == ArgumentKind::line ? target : 0);
    }
    return instruction;
}

const InstructionType& end_instruction(const InstructionSet& instructions) {
    const auto found = std::ranges::find(instructions, ScriptAction::end, &InstructionType::action);
    if (found == instructions.end()) {
        fail("the project's kit has no script instructions; use one that has, such as the dungeon kit");
    }
    return *found;
}

std::optional<std::string> range_fault(const Instruction& instruction) {
    std::optional<std::string> fault;
    for_each_argument(instruction, [&](const ScriptArgument& argument, int value) {
        const bool fits = word_for(argument, value) || (argument.choices.empty() && value <= argument.max);
        if (!fits && !fault && argument.kind != ArgumentKind::line) {
            fault = value_fault(*instruction.type, argument, std::to_string(value));
        }
    });
    return fault;
}

std::optional<int> value_of_kind(const Instruction& instruction, ArgumentKind kind) {
    const std::vector<ScriptArgument>& arguments = instruction.type->arguments;
    const auto found = std::ranges::find(arguments, kind, &ScriptArgument::kind);
    return found == arguments.end() ? std::nullopt : std::optional(instruction.values[found - arguments.begin()]);
}

} // namespace plonk
