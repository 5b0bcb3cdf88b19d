// A square's scripts as text that people read, paste and type.
#pragma once

#include "model/square_scripts.hpp"
#include "script/instruction.hpp"

namespace plonk {

/// "01: END" for index 0.
std::string numbered_line(const Listing& listing, int index);

/// Each script that the square has, under its heading, with numbered lines.
std::string scripts_text(const SquareScripts& scripts);

/// Reads scripts under the headings MOTION SCRIPT and DISPLAY SCRIPT, one after the other or side by side. Text before
/// any heading is the `unheaded` script.
///
/// Line numbers are optional, and work as labels: a jump goes to the line that bears its number, wherever that now is.
/// A missing END is added. Errors name the line of the text.
SquareScripts parse_scripts(const InstructionSet& instructions, std::string_view typed,
                            ScriptKind unheaded = ScriptKind::motion);

/// Throws an Error that names the first malformed line.
std::vector<Instruction> parse_listing(const InstructionSet& instructions, const Listing& listing);

} // namespace plonk
