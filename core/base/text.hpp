// Small jobs on UTF-8 text: lines, words, and the numbers and sizes that users type.
#pragma once

#include "base/format.hpp"
#include "base/geometry.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace plonk {

std::string_view trim(std::string_view characters);
std::string_view without_bom(std::string_view characters);
std::string lower_case(std::string_view characters);
std::string upper_case(std::string_view characters);
bool equal_ignoring_case(std::string_view a, std::string_view b);
bool contains_ignoring_case(std::string_view haystack, std::string_view needle);

std::vector<std::string_view> split(std::string_view characters, char separator);
/// Splits at spaces and tabs, giving no empty words.
std::vector<std::string_view> split_words(std::string_view characters);
/// Splits at LF, CR LF or CR, after any byte-order mark. A final line ending starts no further line.
std::vector<std::string_view> split_lines(std::string_view characters);
std::string join(std::span<const std::string> parts, std::string_view separator);
/// "a, b or c".
std::string list_alternatives(std::span<const std::string> parts);

/// The length in bytes of the character that `characters` starts with, or 0 if that is not valid UTF-8.
std::size_t utf8_length(std::string_view characters);
/// As much of the start as is valid UTF-8.
std::string_view valid_utf8(std::string_view characters);

/// Reads 255, 0xFF, $FF or -1.
std::optional<std::int64_t> parse_integer(std::string_view characters);
std::optional<double> parse_real(std::string_view characters);
/// Reads WxH.
std::optional<Size> parse_size(std::string_view characters);
/// Reads X,Y.
std::optional<Point> parse_point(std::string_view characters);
/// Reads X,Y,WxH.
std::optional<Rect> parse_rect(std::string_view characters);
/// Reads A-B, or one number.
std::optional<Range> parse_range(std::string_view characters);

std::string to_text(Size size);
std::string to_text(Point point);
std::string to_text(Rect rect);
std::string to_text(Range range);

/// "1 tile", "2 tiles".
std::string counted(std::int64_t count, std::string_view noun);
/// "812 bytes", "33.5 KB", "1.2 MB", in units of 1024.
std::string byte_size_text(std::int64_t bytes);

} // namespace plonk
