#include "export/header.hpp"

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "export/source/symbols.hpp"

namespace plonk {
namespace {

std::int64_t field_value(std::string_view name, const ExportData& data) {
    const std::string wanted = constant_symbol(name);
    if (wanted == "SIZE") {
        return static_cast<std::int64_t>(data.size());
    }
    constexpr std::size_t most_listed = 16;
    std::vector<std::string> names{"size"};
    for (const Constant& constant : data.constants()) {
        if (constant_symbol(constant.name) == wanted) {
            return constant.value;
        }
        if (names.size() < most_listed) {
            names.push_back(lower_case(constant_symbol(constant.name)));
        }
    }
    fail_usage("the header has no field named \"{}\"; choose {}", name, list_alternatives(names));
}

void add_header_field(std::string_view field, const ExportData& data, ExportData& header) {
    const std::vector<std::string_view> parts = split(field, ':');
    const auto width = parts.size() == 2 ? from_name<Width>(lower_case(trim(parts[1]))) : std::nullopt;
    if (!width) {
        fail_usage("the header's field {{{}}} needs a size: byte, word or long, as in {{width:word}}", field);
    }
    const auto number = parse_integer(parts[0]);
    header.add_number(number ? *number : field_value(trim(parts[0]), data), *width,
                      text("the header's {}", trim(parts[0])));
}

Bytes header_hex(std::string_view typed) {
    const std::string word = lower_case(typed);
    const std::string digits = word.substr(word.starts_with("0x") ? 2 : word.starts_with('$') ? 1 : 0);
    if (digits.empty() || digits.size() % 2 != 0 || digits.find_first_not_of("0123456789abcdef") != std::string::npos) {
        fail_usage("the header has \"{}\", which is not pairs of hex digits; put text in quotes, as in 'MAP1'", typed);
    }
    Bytes bytes;
    for (std::size_t at = 0; at < digits.size(); at += 2) {
        put_u8(bytes, static_cast<std::uint32_t>(parse_integer("$" + digits.substr(at, 2)).value()));
    }
    return bytes;
}

} // namespace

ExportData header_from_text(std::string_view typed, const ExportData& data, Endian endian) {
    ExportData header(endian);
    for (typed = trim(typed); !typed.empty(); typed = trim(typed)) {
        const char first = typed[0];
        if (first == '{' || first == '\'' || first == '"') {
            const std::size_t end = typed.find(first == '{' ? '}' : first, 1);
            if (end == std::string_view::npos) {
                fail_usage("the header has a {} that is never closed", first);
            }
            const std::string_view inside = typed.substr(1, end - 1);
            first == '{' ? add_header_field(inside, data, header) : header.add_bytes(to_bytes(inside));
            typed.remove_prefix(end + 1);
        } else if (first == ',') {
            typed.remove_prefix(1);
        } else {
            const std::string_view word = typed.substr(0, typed.find_first_of(" \t\r\n,{'\""));
            header.add_bytes(header_hex(word));
            typed.remove_prefix(word.size());
        }
    }
    return header;
}

ExportData with_header(ExportData data, const Options& options) {
    if (!options.has("header") && !options.has("header-file")) {
        return data;
    }
    ExportData whole;
    if (options.has("header-file")) {
        whole.add_bytes(read_file(to_path(options.text("header-file"))));
    }
    whole.append(header_from_text(options.text("header"), data, endian_of(options)));
    whole.mark("header size");
    whole.append(std::move(data));
    return whole;
}

} // namespace plonk
