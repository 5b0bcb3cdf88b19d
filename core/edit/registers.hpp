// Keyboard mode's 26 registers, each of which holds a square with its scripts.
#pragma once

#include "base/bytes.hpp"
#include "model/cell.hpp"
#include "model/square_scripts.hpp"

#include <map>

namespace plonk {

struct HeldSquare {
    Cell cell;
    SquareScripts scripts;

    bool operator==(const HeldSquare&) const = default;
};

/// By the letters a to z.
using Registers = std::map<char, HeldSquare>;

/// As JSON, to keep from one run to the next.
Bytes write_registers(const Registers& registers);
Registers read_registers(ByteView bytes);

} // namespace plonk
