#include "export/amiga/disk.hpp"

#include "base/text.hpp"
#include "export/amiga/containers.hpp"
#include "export/amiga/hardware.hpp"
#include "model/choose.hpp"

namespace plonk {
namespace {

/// What the ROM keeps for itself while a disk boots: some chip RAM, and more of whichever kind there is.
constexpr std::int64_t system_chip_bytes = 48 * 1024;
constexpr std::int64_t system_other_bytes = 64 * 1024;

struct Hunks {
    Bytes code; ///< The viewer, the level's record, and the blocks that may lie in any memory.
    Bytes chip;
};

Hunks link_level(const Level& level) {
    std::size_t record_size = 0;
    for (const LevelField& field : level.fields) {
        record_size += bytes_in(field.width);
    }
    Hunks hunks;
    Bytes after_record;
    put_bytes(hunks.code, amiga_program("viewer"));
    for (const LevelField& field : level.fields) {
        std::int64_t value = field.value;
        if (const LevelBlock* block = block_of(level, field)) {
            Bytes& home = block->in_chip ? hunks.chip : after_record;
            value = static_cast<std::int64_t>(home.size() + (block->in_chip ? 0 : record_size));
            put_bytes(home, block->data.bytes());
            home.resize(home.size() + home.size() % 2);
        }
        put_number(hunks.code, value, field.width, Endian::big, field.name);
    }
    put_bytes(hunks.code, after_record);
    return hunks;
}

std::string machine_text(const AmigaMachine& machine) {
    return text("an {} with {} KB of chip RAM and {} KB of other RAM", machine.model, machine.chip_kilobytes,
                machine.other_kilobytes);
}

/// Empty if it fits.
std::string memory_shortage(const Level& level, const Hunks& hunks, const AmigaMachine& machine) {
    const std::int64_t spare_other = machine.other_kilobytes * std::int64_t{1024} - system_other_bytes;
    const std::int64_t free_chip =
        machine.chip_kilobytes * std::int64_t{1024} - system_chip_bytes + std::min<std::int64_t>(spare_other, 0);
    const std::int64_t spilled = std::ssize(hunks.code) > spare_other ? std::ssize(hunks.code) : 0;
    const std::int64_t needed = std::ssize(hunks.chip) + level.allocated + spilled;
    if (needed <= free_chip) {
        return {};
    }
    return text("the level needs {} bytes of chip RAM ({} for tiles and gradients, {} for the screen{}), but {} has "
                "{} free; use fewer tiles, planes or cells, or give more --chip-ram or --other-ram",
                needed, hunks.chip.size(), level.allocated,
                spilled > 0 ? text(", {} for the map and masks, which the other RAM cannot hold", spilled) : "",
                machine_text(machine), free_chip);
}

} // namespace

Option other_ram_option() {
    return labelled("Other RAM", choice_option("other-ram", {"none", "512K", "1M", "2M", "4M", "8M"}, {},
                                               "The Amiga's slow or fast RAM; by default 512K, or none for AGA"));
}

OptionList disk_options() {
    Option chip_ram = chip_ram_option();
    chip_ram.help = "By default what the project's memory budget says: 512K, or 2M for AGA";
    return level_options() + OptionList{chip_ram, other_ram_option()};
}

AmigaMachine amiga_machine(const Project& project, const Options& options) {
    const auto given_or = [&](std::string_view name, int usual) {
        return options.has(name) ? kilobytes_in(options.text(name)) : usual;
    };
    const bool is_aga = project.target == Target::aga;
    return {is_aga ? "A1200" : "A500", given_or("chip-ram", chip_kilobytes(project)),
            given_or("other-ram", is_aga ? 0 : 512)};
}

Level fitting_level(const Project& project, const Options& options, std::size_t file_room, Warnings& warnings) {
    const AmigaMachine machine = amiga_machine(project, options);
    const Size cells = chosen_map(project, options).size;
    if (cells.area() > std::max(machine.chip_kilobytes, machine.other_kilobytes) * std::size_t{1024}) {
        fail("a map of {} cells needs at least {} bytes in one piece, which {} does not have; use a smaller map, or "
             "give more --other-ram",
             to_text(cells), cells.area(), machine_text(machine));
    }
    for (bool compact = false;; compact = true) {
        Warnings notes;
        Level level = make_level(project, options, compact, notes);
        const Hunks hunks = link_level(level);
        const std::string shortage = memory_shortage(level, hunks, machine);
        if (compact && !shortage.empty()) {
            fail("{}", shortage);
        }
        if (compact) {
            notes.emplace_back("the whole tileset does not fit, so only this map's tiles are kept, with new numbers");
        }
        if (compact || (shortage.empty() && amiga_executable(hunks.code, hunks.chip).size() <= file_room)) {
            warnings.insert(warnings.end(), notes.begin(), notes.end());
            return level;
        }
    }
}

Bytes disk_file(const Project& project, const Path& name, const Options& options, Warnings& warnings) {
    const bool is_disk = extension_of(name) == ".adf";
    const std::size_t room = is_disk ? disk_bytes - boot_block_bytes : std::numeric_limits<std::size_t>::max();
    Warnings notes;
    const Hunks hunks = link_level(fitting_level(project, options, room, notes));
    const Bytes executable = amiga_executable(hunks.code, hunks.chip);
    Bytes file = is_disk ? boot_disk(executable) : executable;
    warnings.insert(warnings.end(), notes.begin(), notes.end());
    return file;
}

} // namespace plonk
