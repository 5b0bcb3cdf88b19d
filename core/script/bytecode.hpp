// Turns scripts and their texts into bytes for a game's own engine. docs/scripts.md gives the layout.
#pragma once

#include "base/bytes.hpp"
#include "model/project.hpp"

namespace plonk {

struct BytecodeLayout {
    bool little_endian = false;
    bool long_offsets = false; ///< Offsets from the start of the data take four bytes, not two.
};

/// 1 or 2.
int argument_size(const ScriptArgument& argument);
/// With its opcode.
int instruction_size(const InstructionType& type);

/// The index of the map's special squares, and then their scripts; equal scripts are stored once. Throws an Error for
/// a malformed script.
Bytes map_bytecode(const Project& project, const Map& map, BytecodeLayout layout);

/// An index of the texts by number, and then the texts in ISO 8859-1, each closed by a zero.
Bytes text_table(const NumberedTexts& texts, std::string_view noun, BytecodeLayout layout);

} // namespace plonk
