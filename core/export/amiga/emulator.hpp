// The command that shows a disk in an emulator.
#pragma once

#include "export/amiga/disk.hpp"

namespace plonk {

inline constexpr std::string_view fs_uae_arguments =
    "--floppy_drive_0={disk} --amiga_model={model} --chip_memory={chip} "
    "--slow_memory={slow} --fast_memory={fast} --floppy_drive_speed=0";

/// `arguments` are words, or "phrases in quotes". They are split before {disk}, {model} and the sizes in KB {chip},
/// {slow} and {fast} are filled in, so a path stays one argument whatever is in it. Without {disk}, the disk comes
/// last.
std::vector<std::string> emulator_command(const std::string& program, const std::string& arguments, const Path& disk,
                                          const AmigaMachine& machine);

} // namespace plonk
