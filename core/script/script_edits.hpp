// Changes scripts so that what they refer to stays the same: lines, walls, maps and squares.
//
// A line that cannot be read is carried along as it is. Indices count from 0; the line numbers in jumps, from 1.
#pragma once

#include "model/project.hpp"
#include "script/instruction.hpp"

#include <functional>

namespace plonk {

/// Puts the instruction before the one at `index`, or before END if that is further down. Its own jump is given in the
/// numbers that the lines will then have. An empty script gets its END too. Returns where the instruction went.
int insert_instruction(const InstructionSet& instructions, Listing& listing, int index, const Instruction& instruction);
/// Jumps to it go to the instruction that followed it. The closing END stays, unless it is left alone.
void delete_instruction(const InstructionSet& instructions, Listing& listing, int index);
/// Changes the places of the instructions at `index` and after it, if neither is the last.
void swap_instructions(const InstructionSet& instructions, Listing& listing, int index);

/// Empty for a square that has none.
const SquareScripts& scripts_at(const Map& map, Point square);
void set_scripts(Map& map, Point square, SquareScripts scripts);

/// Gives each argument of that kind in every script the value `renumbered(value)`.
void renumber_arguments(Project& project, ArgumentKind kind, const std::function<int(int)>& renumbered);
/// After the contents of a map have moved, makes its start, and the exits and teleports that lead to it, follow.
void shift_destinations(Project& project, Id map, Point by);

} // namespace plonk
