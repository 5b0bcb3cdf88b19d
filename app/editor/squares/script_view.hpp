// Shows a script's lines, and asks for one instruction.
#pragma once

#include "editor/squares/squares.hpp"
#include "script/script_check.hpp"

namespace plonk::editor {

/// One of the scripts of the square under the cursor.
const Listing& listing_at_cursor(const Document& document, ScriptKind kind);
/// Changes the scripts of that square, as one undo step.
void edit_at_cursor(Document& document, std::string label, const std::function<void(SquareScripts&)>& change);

/// What a value stands for: an item's name, a message, a map's name or a wall's description. Empty if nothing.
std::string meaning_of(const Project& project, ArgumentKind kind, int value);

/// A selectable line in the listing's font, red or yellow if it has a fault. True if it was clicked.
bool script_line(const Project& project, const Listing& listing, int index, std::span<const ScriptFault> faults,
                 bool selected);

/// Where an instruction goes in the script of the square under the cursor.
struct InstructionSlot {
    ScriptKind kind = ScriptKind::motion;
    int index = 0;
    std::function<void(int index)> on_placed; ///< Told where a new instruction went.
};

/// Offers the instructions that the script allows, asks for the values, and inserts it.
void ask_to_insert_instruction(Editor& editor, InstructionSlot slot);
/// Asks again for the values of the instruction that is there. Throws an Error if the line is malformed.
void ask_to_change_instruction(Editor& editor, InstructionSlot slot);

} // namespace plonk::editor
