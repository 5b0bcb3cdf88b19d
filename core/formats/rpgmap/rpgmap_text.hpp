// One line of an RPG map.
#pragma once

#include <array>
#include <string_view>

namespace plonk {

struct RpgLine {
    std::array<int, 3> numbers{};
    int count = 0;            ///< Of its fields, which may be more than three; 0 for a blank line or a comment.
    std::string_view comment; ///< With its "//".
    std::string_view fault;   ///< The first field that is no whole number from 0 up, if `is_sound` is false.
    bool is_sound = true;
    bool ends_in_separator = false;

    bool holds(int fields) const { return is_sound && count == fields; }
};

/// Takes what Visual Basic's Write and spreadsheets make of it, too: quotes, True and False, semicolons and tabs.
RpgLine parse_rpg_line(std::string_view line);

} // namespace plonk
