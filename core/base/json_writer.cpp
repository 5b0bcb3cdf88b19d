#include "base/json.hpp"
#include "base/text.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace plonk {
namespace {

constexpr std::size_t longest_json_line = 160;

bool needs_no_escape(std::string_view characters) {
    // No early exit, so that the compiler can vectorise the test of a long map row.
    std::uint8_t special = 0;
    for (const std::uint8_t byte : as_bytes(characters)) {
        special |= static_cast<std::uint8_t>((byte < 0x20) | (byte >= 0x80) | (byte == '"') | (byte == '\\'));
    }
    return special == 0;
}

void put_escaped(Bytes& out, std::string_view characters) {
    while (!characters.empty()) {
        const auto byte = static_cast<std::uint8_t>(characters[0]);
        const std::size_t length = utf8_length(characters);
        if (byte == '\n') {
            put_text(out, "\\n");
        } else if (byte < 0x20 || length == 0) {
            // JSON must be UTF-8, so a stray byte goes in as the Latin-1 character that an Amiga would show.
            put_text(out, text("\\u{:04x}", byte));
        } else {
            put_text(out, byte == '"' || byte == '\\' ? "\\" : "");
            put_text(out, characters.substr(0, length));
        }
        characters.remove_prefix(std::max<std::size_t>(length, 1));
    }
}

void put_quoted(Bytes& out, std::string_view characters) {
    put_u8(out, '"');
    if (needs_no_escape(characters)) {
        put_text(out, characters);
    } else {
        put_escaped(out, characters);
    }
    put_u8(out, '"');
}

std::string scalar_json(const Value& value) {
    if (value.is_flag()) {
        return value.flag() ? "true" : "false";
    }
    if (value.is_integer()) {
        return std::to_string(value.integer());
    }
    if (value.is_real() && std::isfinite(value.real())) {
        // The shortest form of 100000 would be 1e+05.
        const double size = std::abs(value.real());
        const auto form =
            size == 0 || (size >= 1e-4 && size < 1e16) ? std::chars_format::fixed : std::chars_format::scientific;
        std::array<char, 32> room;
        const std::string digits(room.data(),
                                 std::to_chars(room.data(), room.data() + room.size(), value.real(), form).ptr);
        return digits.find_first_of(".e") == std::string::npos ? digits + ".0" : digits;
    }
    return "null";
}

bool is_numbered(const Value& value) {
    const auto has_number = [](const Member& member) { return parse_integer(member.name).has_value(); };
    return value.is_record() && !value.record().empty() && std::ranges::all_of(value.record(), has_number);
}

/// Calls `visit(name, item)` for what a list or record holds; the name is null in a list.
template <class Visit>
void for_each_child(const Value& value, Visit visit) {
    if (value.is_array()) {
        for (const Value& item : value.array()) {
            visit(nullptr, item);
        }
    } else if (value.is_record()) {
        for (const Member& member : value.record()) {
            visit(&member.name, member.value);
        }
    }
}

/// About how many characters the value takes, in all, on one line.
std::size_t json_length(const Value& value) {
    std::size_t length = value.is_text() ? value.text().size() + 2 : 4;
    for_each_child(value, [&](const std::string* name, const Value& item) {
        length += (name ? name->size() + 6 : 2) + json_length(item);
    });
    return is_numbered(value) ? length + longest_json_line + value.record().size() * 16 : length;
}

constexpr int on_one_line = -1;

void put_json(Bytes& out, const Value& value, int indent) {
    if (value.is_text()) {
        return put_quoted(out, value.text());
    }
    if (!value.is_array() && !value.is_record()) {
        return put_text(out, scalar_json(value));
    }
    const bool spread = indent == 0 || (indent > 0 && json_length(value) > longest_json_line);
    const bool numbered = spread && is_numbered(value);
    const std::string margin = spread ? "\n" + std::string(indent + 2, ' ') : "";
    const std::string separator = (!spread ? ", " : numbered ? ",\n" : ",") + margin;
    bool first = true;
    put_u8(out, value.is_array() ? '[' : '{');
    for_each_child(value, [&](const std::string* name, const Value& item) {
        put_text(out, first ? margin : separator);
        first = false;
        if (name) {
            put_quoted(out, *name);
            put_text(out, ": ");
        }
        put_json(out, item, spread && !numbered ? indent + 2 : on_one_line);
    });
    put_text(out, std::string_view(margin).substr(0, spread ? indent + 1 : 0));
    put_u8(out, value.is_array() ? ']' : '}');
}

} // namespace

std::string json_line(const Value& value) {
    Bytes out;
    put_json(out, value, on_one_line);
    return std::string(as_text(out));
}

Bytes json_document(const Value& value) {
    Bytes out;
    out.reserve(json_length(value));
    put_json(out, value, 0);
    put_u8(out, '\n');
    return out;
}

} // namespace plonk
