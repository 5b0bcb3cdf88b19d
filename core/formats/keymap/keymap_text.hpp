// The lines of a keymap file, sorted into its parts and otherwise as they were typed.
#pragma once

#include "base/error.hpp"
#include "base/value.hpp"

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace plonk {

inline constexpr std::array<std::string_view, 5> map_keywords{"name", "author", "version", "players", "wrap"};
inline constexpr std::array<std::string_view, 7> key_keywords{"character", "behaviour", "graphics", "explodable",
                                                              "damagable", "owner",     "direction"};

struct KeymapLine {
    std::string typed;
    int number = 0;      ///< In the file, from 1.
    bool is_row = false; ///< Of the layout.
    std::string keyword; ///< In lower case, if it is one of the format's; otherwise empty.
    Value value;
};

struct KeymapPart {
    enum class Kind {
        settings, ///< Before any heading.
        layout,
        key,   ///< Its heading, up to the first entry.
        entry, ///< A character's lines, with the comments above them.
        other, ///< A section that the format does not know.
    };

    Kind kind = Kind::settings;
    std::vector<KeymapLine> lines;

    /// The values of its keywords.
    Record settings() const;
};

/// The first part is always the settings. Errors name the line.
std::vector<KeymapPart> parse_keymap(std::span<const std::string_view> lines);

/// A keyword's value as the model holds it; null for a flag that is off. Throws an Error if it is malformed.
Value keyword_value(std::string_view keyword, std::string_view typed);
/// The line that gives the keyword this value. Throws an Error if no line can.
std::string keyword_line(std::string_view keyword, const Value& value);

bool is_keymap_heading(std::string_view line, std::string_view name);

} // namespace plonk
