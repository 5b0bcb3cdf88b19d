#include "base/options.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <algorithm>

namespace plonk {
namespace {

template <class T>
T well_formed(const Option& option, std::optional<T> parsed, std::string_view typed, std::string_view form) {
    if (!parsed) {
        fail_usage("{} is \"{}\", but must be {}", option.name, typed, form);
    }
    return *parsed;
}

template <class Number>
Number within_range(const Option& option, Number number) {
    if (number < static_cast<Number>(option.min) || number > static_cast<Number>(option.max)) {
        fail("{} is {}, but must be from {} to {}", option.name, number, option.min, option.max);
    }
    return number;
}

template <class Pair>
std::string pair_within_range(const Option& option, Pair pair) {
    const auto [first, second] = pair;
    within_range<std::int64_t>(option, first);
    within_range<std::int64_t>(option, second);
    return to_text(pair);
}

std::optional<bool> parse_flag(std::string_view typed) {
    const std::string word = lower_case(trim(typed));
    if (word == "true" || word == "yes" || word == "1") {
        return true;
    }
    return word == "false" || word == "no" || word == "0" ? std::optional(false) : std::nullopt;
}

std::optional<std::string> parse_choice(const Option& option, std::string_view typed) {
    auto found = std::ranges::find(option.choices, typed);
    if (found == option.choices.end()) {
        found = std::ranges::find_if(
            option.choices, [&](const std::string& choice) { return equal_ignoring_case(choice, trim(typed)); });
    }
    return found == option.choices.end() ? std::nullopt : std::optional(*found);
}

Value checked_single(const Option& option, const std::string& typed) {
    switch (option.type) {
    case OptionType::flag: return well_formed(option, parse_flag(typed), typed, "true or false");
    case OptionType::integer:
    case OptionType::tile:
    case OptionType::direction:
        // A number that has a name is allowed even outside the range.
        for (const Member& named : option.value_names) {
            if (named.name == typed || named.value.display() == typed) {
                return named.value;
            }
        }
        return within_range(option,
                            well_formed(option, parse_integer(typed), typed, "a whole number: 255, 0xFF or $FF"));
    case OptionType::real: return within_range(option, well_formed(option, parse_real(typed), typed, "a number"));
    case OptionType::choice:
        return well_formed(option, parse_choice(option, typed), typed, list_alternatives(option.choices));
    case OptionType::size:
        return pair_within_range(option, well_formed(option, parse_size(typed), typed, "a size such as 16x16"));
    case OptionType::range:
        return pair_within_range(option, well_formed(option, parse_range(typed), typed, "a rising range such as 0-15"));
    case OptionType::point: return to_text(well_formed(option, parse_point(typed), typed, "a place such as 12,7"));
    case OptionType::rectangle:
        return to_text(well_formed(option, parse_rect(typed), typed, "a rectangle such as 0,0,320x256"));
    case OptionType::text:
    case OptionType::path: break;
    }
    return typed;
}

} // namespace

Option flag_option(std::string name, std::string help) {
    return {std::move(name), OptionType::flag, false, std::move(help)};
}

Option integer_option(std::string name, std::optional<std::int64_t> fallback, std::int64_t min, std::int64_t max,
                      std::string help) {
    return {std::move(name), OptionType::integer, fallback ? Value(*fallback) : Value(), std::move(help), min, max};
}

Option choice_option(std::string name, std::vector<std::string> choices, std::optional<std::string> fallback,
                     std::string help) {
    return {.name = std::move(name),
            .type = OptionType::choice,
            .fallback = fallback ? Value(*fallback) : Value(),
            .help = std::move(help),
            .choices = std::move(choices)};
}

Option text_option(std::string name, std::string help) {
    return {std::move(name), OptionType::text, {}, std::move(help)};
}

Option path_option(std::string name, std::string help) {
    return {std::move(name), OptionType::path, {}, std::move(help)};
}

Option size_option(std::string name, std::optional<Size> fallback, int min, int max, std::string help) {
    return {
        std::move(name), OptionType::size, fallback ? Value(to_text(*fallback)) : Value(), std::move(help), min, max};
}

Option range_option(std::string name, int min, int max, std::string help) {
    return {std::move(name), OptionType::range, {}, std::move(help), min, max};
}

Option repeatable(Option option) {
    option.repeatable = true;
    return option;
}

Option labelled(std::string label, Option option) {
    option.label = std::move(label);
    return option;
}

OptionList operator+(OptionList first, const OptionList& second) {
    for (const Option& option : second) {
        if (!find_option(first, option.name)) {
            first.push_back(option);
        }
    }
    return first;
}

const Option* find_option(const OptionList& options, std::string_view name) {
    const auto found = std::ranges::find(options, name, &Option::name);
    return found == options.end() ? nullptr : &*found;
}

std::string label_of(const Option& option) {
    if (!option.label.empty() || option.name.empty()) {
        return option.label;
    }
    std::string words = upper_case(option.name.substr(0, 1)) + option.name.substr(1);
    std::ranges::replace_if(words, [](char letter) { return letter == '-' || letter == '_'; }, ' ');
    return words;
}

Value checked_value(const Option& option, const Value& value) {
    if (!option.repeatable) {
        return checked_single(option, value.display());
    }
    Array items = value.is_array() ? value.array() : Array{value};
    for (Value& item : items) {
        item = checked_single(option, item.display());
    }
    return items;
}

Options::Options(OptionList list, const Record& values) : list_(std::move(list)) {
    for (const Member& member : values) {
        if (!find_option(list_, member.name)) {
            fail_usage("there is no option named \"{}\" here", member.name);
        }
    }
    for (const Option& option : list_) {
        if (const Value& given = values[option.name]; !given.is_null()) {
            values_.set(option.name, checked_value(option, given));
        }
    }
}

Options Options::restricted_to(OptionList other) const {
    Record kept;
    for (const Member& member : values_) {
        if (find_option(other, member.name)) {
            kept.append(member.name, member.value);
        }
    }
    return {std::move(other), kept};
}

const Value& Options::value(std::string_view name) const {
    const Option* option = given(name) ? nullptr : find_option(list_, name);
    return option ? option->fallback : values_[name];
}

std::optional<int> Options::optional_integer(std::string_view name) const {
    return has(name) ? std::optional(integer(name)) : std::nullopt;
}

std::vector<std::string> Options::texts(std::string_view name) const {
    std::vector<std::string> result;
    if (has(name)) {
        for (const Value& item : value(name).array()) {
            result.push_back(item.display());
        }
    }
    return result;
}

Size Options::size(std::string_view name) const {
    return parse_size(text(name)).value();
}

Point Options::point(std::string_view name) const {
    return parse_point(text(name)).value();
}

Rect Options::rectangle(std::string_view name) const {
    return parse_rect(text(name)).value();
}

Range Options::range(std::string_view name) const {
    return parse_range(text(name)).value();
}

} // namespace plonk
