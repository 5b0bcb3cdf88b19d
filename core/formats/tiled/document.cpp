#include "formats/tiled/document.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <cmath>

namespace plonk::tiled {

Value parse_document(ByteView bytes, const std::function<void()>& let_go) {
    const std::size_t first = as_text(bytes).find_first_of("{<");
    const bool is_json = first != std::string_view::npos && bytes[first] == '{';
    return (is_json ? parse_json_document : parse_xml_document)(bytes, let_go);
}

double Node::real(std::string_view name, double fallback) const {
    const Value& member = (*value_)[name];
    if (member.is_integer() || member.is_real()) {
        return member.real();
    }
    const std::optional<double> parsed = member.is_null() ? fallback : parse_real(member.display());
    if (!parsed) {
        fail("{} is \"{:.40}\", but must be a number", name, member.display());
    }
    return *parsed;
}

int Node::number(std::string_view name, int fallback) const {
    const double value = real(name, fallback);
    if (value != std::floor(value) || std::abs(value) > 1 << 28) {
        fail("{} is {}, but must be a whole number of at most {}", name, value, 1 << 28);
    }
    return static_cast<int>(value);
}

bool Node::flag(std::string_view name, bool fallback) const {
    const std::string word = lower_case(trim(words(name)));
    if (word != "1" && word != "true" && word != "0" && word != "false" && !word.empty()) {
        fail("{} is \"{:.40}\", but must be true or false", name, word);
    }
    return word.empty() ? fallback : word == "1" || word == "true";
}

std::vector<Node> Node::list(std::string_view name) const {
    if (!has(name)) {
        return {};
    }
    return within(std::string(name), [&] { return std::vector<Node>(std::from_range, (*value_)[name].array()); });
}

std::vector<int> Node::numbers(std::string_view name) const {
    std::string all = words(name);
    std::erase_if(all, [](char character) { return character == '[' || character == ']'; });
    std::vector<int> found;
    for (const std::string_view part : split(all, ',')) {
        const Value one = Record{{std::string(name), trim(part).empty() ? Value(-1) : Value(part)}};
        found.push_back(Node(one).number(name));
    }
    return found;
}

Path Node::file(std::string_view name, const Path& folder) const {
    std::string typed = words(name);
    std::ranges::replace(typed, '\\', '/');
    return (folder / to_path(typed)).lexically_normal();
}

Path path_beside(const Path& main, std::string suffix, std::string_view ending, std::span<const OutputFile> others) {
    const auto is_forbidden = [](char c) {
        return static_cast<std::uint8_t>(c) < ' ' || std::string_view("/\\:*?\"<>|").contains(c);
    };
    std::ranges::replace_if(suffix, is_forbidden, '_');
    for (int number = 1;; ++number) {
        Path path = main.parent_path() / to_path(text("{}{:.80}{}{}", to_text(main.stem()), suffix,
                                                      number > 1 ? std::to_string(number) : "", ending));
        const auto is_same = [&](const OutputFile& other) {
            return equal_ignoring_case(to_text(other.path), to_text(path));
        };
        if (std::ranges::none_of(others, is_same)) {
            return path;
        }
    }
}

void warn_once(Warnings& warnings, const std::string& line) {
    if (!std::ranges::contains(warnings, line)) {
        warnings.push_back(line);
    }
}

} // namespace plonk::tiled
