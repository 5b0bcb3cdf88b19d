#include "base/text.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>

namespace plonk {
namespace {

constexpr std::string_view blanks = " \t\r\n";

char lower_letter(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

char upper_letter(char letter) {
    return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
}

/// Small enough that the sum of two still fits an int.
std::optional<int> parse_coordinate(std::string_view characters) {
    constexpr int limit = std::numeric_limits<int>::max() / 2;
    const auto number = parse_integer(characters);
    if (!number || *number < -limit || *number > limit) {
        return std::nullopt;
    }
    return static_cast<int>(*number);
}

/// Tries each separator in turn, since the x of a size may also be that of 0x10.
template <class Pair>
std::optional<Pair> parse_pair(std::string_view characters, std::string_view separators) {
    for (std::size_t at = characters.find_first_of(separators, 1); at != std::string_view::npos;
         at = characters.find_first_of(separators, at + 1)) {
        const auto first = parse_coordinate(characters.substr(0, at));
        const auto second = parse_coordinate(characters.substr(at + 1));
        if (first && second) {
            return Pair{*first, *second};
        }
    }
    return std::nullopt;
}

} // namespace

std::string_view trim(std::string_view characters) {
    const std::size_t first = characters.find_first_not_of(blanks);
    if (first == std::string_view::npos) {
        return {};
    }
    return characters.substr(first, characters.find_last_not_of(blanks) - first + 1);
}

std::string_view without_bom(std::string_view characters) {
    return characters.starts_with("\xEF\xBB\xBF") ? characters.substr(3) : characters;
}

std::string lower_case(std::string_view characters) {
    std::string result(characters);
    std::ranges::transform(result, result.begin(), lower_letter);
    return result;
}

std::string upper_case(std::string_view characters) {
    std::string result(characters);
    std::ranges::transform(result, result.begin(), upper_letter);
    return result;
}

bool equal_ignoring_case(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, lower_letter, lower_letter);
}

bool contains_ignoring_case(std::string_view haystack, std::string_view needle) {
    return lower_case(haystack).contains(lower_case(needle));
}

std::vector<std::string_view> split(std::string_view characters, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t end = 0; (end = characters.find(separator)) != std::string_view::npos;) {
        parts.push_back(characters.substr(0, end));
        characters.remove_prefix(end + 1);
    }
    parts.push_back(characters);
    return parts;
}

std::vector<std::string_view> split_words(std::string_view characters) {
    std::vector<std::string_view> words;
    while (!(characters = trim(characters)).empty()) {
        words.push_back(characters.substr(0, characters.find_first_of(blanks)));
        characters.remove_prefix(words.back().size());
    }
    return words;
}

std::vector<std::string_view> split_lines(std::string_view characters) {
    std::vector<std::string_view> lines;
    characters = without_bom(characters);
    while (!characters.empty()) {
        const auto end = std::ranges::find_if(characters, [](char c) { return c == '\n' || c == '\r'; });
        lines.emplace_back(characters.begin(), end);
        characters.remove_prefix(lines.back().size());
        characters.remove_prefix(characters.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, characters.size()));
    }
    return lines;
}

std::string join(std::span<const std::string> parts, std::string_view separator) {
    std::string result;
    for (const std::string& part : parts) {
        if (&part != parts.data()) {
            result += separator;
        }
        result += part;
    }
    return result;
}

std::string list_alternatives(std::span<const std::string> parts) {
    if (parts.size() < 2) {
        return join(parts, "");
    }
    return join(parts.first(parts.size() - 1), ", ") + " or " + parts.back();
}

std::size_t utf8_length(std::string_view characters) {
    const auto byte = [&](std::size_t at) { return at < characters.size() ? characters[at] & 0xFF : -1; };
    const int lead = byte(0);
    if (lead < 0x80) {
        return lead < 0 ? 0 : 1;
    }
    // The second byte's range shuts out overlong forms, surrogates and values past U+10FFFF.
    const int low = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
    const int high = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
    if (lead < 0xC2 || lead > 0xF4 || byte(1) < low || byte(1) > high) {
        return 0;
    }
    const std::size_t length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    for (std::size_t at = 2; at < length; ++at) {
        if ((byte(at) & 0xC0) != 0x80) {
            return 0;
        }
    }
    return length;
}

std::string_view valid_utf8(std::string_view characters) {
    std::size_t end = 0;
    while (const std::size_t length = utf8_length(characters.substr(end))) {
        end += length;
    }
    return characters.substr(0, end);
}

std::optional<std::int64_t> parse_integer(std::string_view characters) {
    characters = trim(characters);
    const bool negative = characters.starts_with('-');
    if (negative || characters.starts_with('+')) {
        characters.remove_prefix(1);
    }
    const std::size_t prefix =
        characters.starts_with('$') ? 1 : (characters.starts_with("0x") || characters.starts_with("0X") ? 2 : 0);
    const char* end = characters.data() + characters.size();
    std::int64_t number = 0;
    const auto [stop, error] = std::from_chars(characters.data() + prefix, end, number, prefix == 0 ? 10 : 16);
    if (error != std::errc() || stop != end || number < 0) {
        return std::nullopt;
    }
    return negative ? -number : number;
}

std::optional<double> parse_real(std::string_view characters) {
    characters = trim(characters);
    characters.remove_prefix(characters.starts_with('+') && !characters.starts_with("+-") ? 1 : 0);
    const char* end = characters.data() + characters.size();
    double number = 0;
    if (const auto [stop, error] = std::from_chars(characters.data(), end, number);
        error != std::errc() || stop != end || !std::isfinite(number)) {
        return std::nullopt;
    }
    return number;
}

std::optional<Size> parse_size(std::string_view characters) {
    return parse_pair<Size>(characters, "xX");
}

std::optional<Point> parse_point(std::string_view characters) {
    return parse_pair<Point>(characters, ",");
}

std::optional<Rect> parse_rect(std::string_view characters) {
    const std::size_t comma = characters.rfind(',');
    const auto origin = parse_point(characters.substr(0, comma));
    const auto size = parse_size(characters.substr(comma + 1));
    if (!origin || !size) {
        return std::nullopt;
    }
    return Rect::at(*origin, *size);
}

std::optional<Range> parse_range(std::string_view characters) {
    if (const auto single = parse_coordinate(characters)) {
        return Range{*single, *single};
    }
    const auto range = parse_pair<Range>(characters, "-");
    return range && range->first <= range->last ? range : std::nullopt;
}

std::string to_text(Size size) {
    return text("{}x{}", size.width, size.height);
}

std::string to_text(Point point) {
    return text("{},{}", point.x, point.y);
}

std::string to_text(Rect rect) {
    return to_text(rect.origin()) + "," + to_text(rect.size());
}

std::string to_text(Range range) {
    return text("{}-{}", range.first, range.last);
}

std::string counted(std::int64_t count, std::string_view noun) {
    return text("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string byte_size_text(std::int64_t bytes) {
    if (bytes < 1024) {
        return counted(bytes, "byte");
    }
    const bool mega = bytes >= 1024 * 1024;
    const double units = static_cast<double>(bytes) / (mega ? 1024 * 1024 : 1024);
    return text("{} {}", std::round(units * 10) / 10, mega ? "MB" : "KB");
}

} // namespace plonk
