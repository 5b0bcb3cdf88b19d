// Facts about the Amiga's display, and the copper instructions that load colours.
#pragma once

#include "export/export_data.hpp"
#include "model/project.hpp"

#include <span>

namespace plonk {

inline constexpr Size amiga_screen{320, 256};
/// OCS has one bank of colour registers, and AGA eight.
inline constexpr int colour_bank_size = 32;
inline constexpr int bplcon3_register = 0x106;

inline constexpr int unit_parallax = 65536;

/// In 65536ths. It rounds up, which makes a tenth of 10 pixels 1 and not just under.
std::int64_t fixed_parallax(double parallax);

struct RegisterColour {
    int index = 0;
    Rgb colour;
};

Option chip_ram_option();
/// Of "512K" or "2M"; 0 for "none".
int kilobytes_in(std::string_view memory);
/// What the project's memory budget says, or else what the target's plainest machine has.
int chip_kilobytes(const Project& project);

/// The colours that can be set: any above are out of reach, or follow others as half-brite.
int colour_registers(Target target);

void add_copper_instruction(ExportData& data, int first_word, int second_word);

/// The colours must be in the order of their registers. For AGA each bank gets its high nibbles and then its low ones,
/// and `bplcon3` holds that register's other bits.
void add_colour_moves(ExportData& data, std::span<const RegisterColour> colours, Target target, int bplcon3 = 0);

} // namespace plonk
