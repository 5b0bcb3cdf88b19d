// One line of a script, to and from its text.
#pragma once

#include "model/instruction_set.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace plonk {

/// It points into the instruction set that it was made from.
struct Instruction {
    const InstructionType* type = nullptr;
    std::vector<int> values; ///< One for each of the type's arguments.
    std::string comment;

    bool operator==(const Instruction&) const = default;
};

/// Reads "GIVE OBJECT 0209 006 ; the robe", in either case, with commas or spaces. Throws an Error if the line is
/// malformed; values out of range are left for `range_fault` to find.
Instruction parse_instruction(const InstructionSet& instructions, std::string_view line);
/// The same, but gives nothing for a malformed line.
std::optional<Instruction> try_instruction(const InstructionSet& instructions, std::string_view line);

/// A number, or one of the argument's words.
int parse_argument(const InstructionType& type, const ScriptArgument& argument, std::string_view word);

std::string to_text(const Instruction& instruction);
/// "019" or "NORTH".
std::string value_text(const ScriptArgument& argument, int value);
/// "GIVE OBJECT item line".
std::string usage_of(const InstructionType& type);

/// With every argument 0, and any jump aimed at `target`.
Instruction new_instruction(const InstructionType& type, int target = 1);
/// The instruction that closes every script. Throws an Error if the kit has no scripts.
const InstructionType& end_instruction(const InstructionSet& instructions);

/// What is wrong with the first value that its argument does not allow. Jumps are not looked at.
std::optional<std::string> range_fault(const Instruction& instruction);

/// Calls `visit(argument, value)` for each argument; the value can be changed if the instruction can.
template <class AnyInstruction, class Visit>
void for_each_argument(AnyInstruction& instruction, Visit visit) {
    for (std::size_t index = 0; index < instruction.values.size(); ++index) {
        visit(instruction.type->arguments[index], instruction.values[index]);
    }
}

/// The value of the first argument of that kind.
std::optional<int> value_of_kind(const Instruction& instruction, ArgumentKind kind);

} // namespace plonk
