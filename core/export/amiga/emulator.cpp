#include "export/amiga/emulator.hpp"

#include <iomanip>
#include <sstream>

namespace plonk {

std::vector<std::string> emulator_command(const std::string& program, const std::string& arguments, const Path& disk,
                                          const AmigaMachine& machine) {
    // An A500's trapdoor takes this much slow RAM.
    constexpr int trapdoor = 512;
    const int other = machine.other_kilobytes;
    // The path is last, so that nothing in it is taken for a field.
    const Record fields{{"{model}", machine.model},
                        {"{chip}", machine.chip_kilobytes},
                        {"{slow}", other == trapdoor ? other : 0},
                        {"{fast}", other > trapdoor ? other : 0},
                        {"{disk}", to_text(disk)}};
    std::vector<std::string> command{program};
    std::istringstream words(!arguments.contains("{disk}") ? arguments + " {disk}" : arguments);
    // There is no escape character, since Windows paths have backslashes.
    for (std::string word; words >> std::quoted(word, '"', '\0');) {
        for (const auto& [name, value] : fields) {
            if (const std::size_t at = word.find(name); at != std::string::npos) {
                word.replace(at, name.size(), value.display());
            }
        }
        command.push_back(word);
    }
    return command;
}

} // namespace plonk
