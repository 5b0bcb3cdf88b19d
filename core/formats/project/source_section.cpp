#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/project/sections.hpp"

#include <charconv>

namespace plonk {
namespace {

constexpr std::size_t fingerprints_per_line = 16;

std::string fingerprint_text(std::uint64_t fingerprint) {
    return text("{:016X}", fingerprint);
}

std::uint64_t parse_fingerprint(std::string_view digits) {
    std::uint64_t fingerprint = 0;
    const char* end = digits.data() + digits.size();
    if (digits.size() != 16 || std::from_chars(digits.data(), end, fingerprint, 16).ptr != end) {
        fail("expected a fingerprint of 16 hex digits, found \"{}\"", digits);
    }
    return fingerprint;
}

Value fingerprint_lines(const std::vector<std::uint64_t>& fingerprints) {
    std::vector<std::string> lines;
    for (std::size_t at = 0; at < fingerprints.size(); ++at) {
        (at % fingerprints_per_line == 0 ? lines.emplace_back() : lines.back() += ' ') +=
            fingerprint_text(fingerprints[at]);
    }
    return lines.empty() ? Value() : Value(Array(lines.begin(), lines.end()));
}

std::vector<std::uint64_t> parse_fingerprint_lines(const Value& lines) {
    std::vector<std::uint64_t> fingerprints;
    for (const Value& line : lines.is_null() ? Array() : lines.array()) {
        for (const std::string_view word : split_words(line.text())) {
            fingerprints.push_back(parse_fingerprint(word));
        }
    }
    check_tile_count(std::ssize(fingerprints), {1, 1});
    return fingerprints;
}

} // namespace

void describe(Fields& fields, TileSource& source) {
    fields.required("picture", source.picture);
    fields.optional("options", source.options);
    fields.optional("palette_file", source.palette_file);
    fields.number("columns", source.sheet.width, {0, max_map_side}, 0);
    fields.number("rows", source.sheet.height, {0, max_map_side}, 0);
    fields.optional("palette", source.palette);
    fields.custom(
        "layout", [&] { return source.layout == 0 ? Value() : Value(fingerprint_text(source.layout)); },
        [&](const Value& value) { source.layout = value.is_null() ? 0 : parse_fingerprint(value.text()); });
    fields.custom(
        "fingerprints", [&] { return fingerprint_lines(source.tiles); },
        [&](const Value& value) { source.tiles = parse_fingerprint_lines(value); });
}

} // namespace plonk
