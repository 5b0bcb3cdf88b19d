#include "formats/rpgmap/rpgmap_text.hpp"

#include "base/text.hpp"

#include <algorithm>

namespace plonk {
namespace {

bool is_separator(char character) {
    return character == ',' || character == ';';
}

/// C2 A0 is the no-break space of text that was copied from a web page.
bool is_padding(char character) {
    return character == ' ' || character == '\t' || character == '"' || character == '\xC2' || character == '\xA0';
}

/// -1 if it is none.
int field_number(std::string_view field, bool may_be_flag) {
    int number = 0;
    for (const char digit : field) {
        number = digit >= '0' && digit <= '9' && number >= 0 && number < 100'000'000 ? number * 10 + (digit - '0') : -1;
    }
    if (number < 0 && may_be_flag) {
        const std::string word = lower_case(field);
        return word == "true" || word == "#true#" ? 1 : (word == "false" || word == "#false#" ? 0 : -1);
    }
    return field.empty() ? -1 : number;
}

} // namespace

RpgLine parse_rpg_line(std::string_view line) {
    RpgLine parsed;
    const std::string_view content = trim(line);
    const bool is_comment =
        content.find_first_of("#;'") == 0 && content.find_first_not_of(";") != std::string_view::npos;
    if (const std::size_t start = is_comment ? 0 : line.find("//"); start != std::string_view::npos) {
        parsed.comment = line.substr(start);
        line = line.substr(0, start);
    }
    while (!line.empty() && (is_padding(line.back()) || is_separator(line.back()))) {
        parsed.ends_in_separator = parsed.ends_in_separator || is_separator(line.back());
        line.remove_suffix(1);
    }
    for (auto at = line.begin(); at != line.end(); ++parsed.count) {
        const auto start = std::find_if_not(at, line.end(), is_padding);
        at = std::find_if(start, line.end(),
                          [](char character) { return is_padding(character) || is_separator(character); });
        const std::string_view field(start, at);
        const int number = field_number(field, parsed.count == 2);
        if (number < 0 && parsed.is_sound) {
            parsed.is_sound = false;
            parsed.fault = field;
        }
        if (parsed.count < 3) {
            parsed.numbers[parsed.count] = number;
        }
        at = std::find_if_not(at, line.end(), is_padding);
        at += at != line.end() && is_separator(*at) ? 1 : 0;
    }
    return parsed;
}

} // namespace plonk
