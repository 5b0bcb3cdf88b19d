// The viewer with a level, as a disk or an executable, checked against the memory of the machine that is to run it.
#pragma once

#include "base/files.hpp"
#include "export/amiga/level.hpp"

namespace plonk {

struct AmigaMachine {
    std::string model; ///< "A500" or "A1200".
    int chip_kilobytes = 0;
    int other_kilobytes = 0; ///< Slow or fast RAM.
};

Option other_ram_option();
/// The level's options, with `chip-ram` and `other-ram`.
OptionList disk_options();

/// An A500 with 512 KB of each kind, or for AGA a plain A1200, unless the budget or the options say otherwise.
AmigaMachine amiga_machine(const Project& project, const Options& options);

/// Leaves out unused tiles if the level does not fit with them. Throws an Error, with the numbers, if it does not fit
/// without them either. `file_room` is the most bytes that the executable should take.
Level fitting_level(const Project& project, const Options& options, std::size_t file_room, Warnings& warnings);

/// An ADF if the name ends in .adf, and otherwise an AmigaDOS executable.
Bytes disk_file(const Project& project, const Path& name, const Options& options, Warnings& warnings);

} // namespace plonk
