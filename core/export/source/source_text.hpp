// Exported data as assembler or C.
//
// The assembler uses only labels, equ, dc, even and comments, which vasm, Devpac and GNU as share. In C, a table of
// numbers of one size is an array of that type, so it indexes alike on any machine; pictures and mixed data are aligned
// arrays of bytes, so their memory is the binary file on any machine.
#pragma once

#include "export/export_data.hpp"

#include <optional>

namespace plonk {

enum class Language { binary, assembler, c };

constexpr auto names_of(Language) {
    return std::array{"bin", "asm", "c"};
}

struct SourceUnit {
    std::string label;       ///< As the user typed it.
    std::string description; ///< Plonk's own words, for a comment.
    std::vector<Constant> constants;
    ExportData data;
    std::optional<Width> elements; ///< Overrides how the data groups itself.
};

/// The constants and the data.
Bytes source_text(const SourceUnit& unit, Language language);
/// The constants, and in C the array's declaration.
Bytes declarations_text(const SourceUnit& unit, Language language);

} // namespace plonk
