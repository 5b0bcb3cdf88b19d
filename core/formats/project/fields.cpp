#include "formats/project/fields.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <limits>

namespace plonk {
namespace {

template <class T, class... Types>
concept OneOf = (std::is_same_v<T, Types> || ...);

template <class T>
T parsed_or_fail(std::optional<T> parsed, const Value& value, std::string_view form) {
    if (!parsed) {
        fail("expected {}, found \"{}\"", form, value.text());
    }
    return *parsed;
}

} // namespace

void fail_within(const Error& error, std::string_view step) {
    const bool dotted = !error.place().empty() && !error.place().starts_with('[');
    throw Error(error.cause(), text("{}{}{}", step, dotted ? "." : "", error.place()));
}

void Fields::number(std::string_view name, int& member, Range allowed, std::optional<int> fallback) {
    custom(
        name, [&] { return member == fallback ? Value() : Value(member); },
        [&](const Value& value) {
            member = value.is_null() && fallback ? *fallback : value.integer(allowed.first, allowed.last);
        });
}

void Fields::custom(std::string_view name, const std::function<Value()>& write,
                    const std::function<void(const Value&)>& read) {
    if (!reading()) {
        if (Value value = write(); !value.is_null()) {
            written_.append(std::string(name), std::move(value));
        }
        return;
    }
    known_.push_back(name);
    try {
        read((*source_)[name]);
    } catch (const Error& error) {
        fail_within(error, name);
    }
}

Record Fields::finish() {
    if (reading()) {
        for (const Member& member : *source_) {
            if (!std::ranges::contains(known_, member.name)) {
                fail("\"{}\" means nothing here; check its spelling", member.name);
            }
            if (source_->find(member.name) != &member.value) {
                fail("\"{}\" is given twice; keep one", member.name);
            }
        }
    }
    return std::move(written_);
}

template <class T>
Value Stored<T>::write(const T& item, [[maybe_unused]] FileContext& context) {
    if constexpr (std::is_same_v<T, Path>) {
        return to_text(relative_path(item, context.folder));
    } else if constexpr (OneOf<T, Rgb, Point, Size, Rect, Range>) {
        return to_text(item);
    } else {
        return item;
    }
}

template <class T>
T Stored<T>::read(const Value& value, [[maybe_unused]] FileContext& context) {
    if constexpr (std::is_same_v<T, bool>) {
        return value.flag();
    } else if constexpr (std::is_same_v<T, int>) {
        // Small enough that the sum of two still fits.
        return value.integer(std::numeric_limits<int>::min() / 2, std::numeric_limits<int>::max() / 2);
    } else if constexpr (std::is_same_v<T, std::int64_t>) {
        return value.integer();
    } else if constexpr (std::is_same_v<T, double>) {
        return value.real();
    } else if constexpr (std::is_same_v<T, std::string>) {
        return value.text();
    } else if constexpr (std::is_same_v<T, Record>) {
        return value.record();
    } else if constexpr (std::is_same_v<T, Rgb>) {
        return parsed_or_fail(parse_colour(value.text()), value, "a colour such as FF8800");
    } else if constexpr (std::is_same_v<T, Point>) {
        return parsed_or_fail(parse_point(value.text()), value, "X,Y");
    } else if constexpr (std::is_same_v<T, Size>) {
        return parsed_or_fail(parse_size(value.text()), value, "WxH");
    } else if constexpr (std::is_same_v<T, Rect>) {
        return parsed_or_fail(parse_rect(value.text()), value, "X,Y,WxH");
    } else if constexpr (std::is_same_v<T, Range>) {
        return parsed_or_fail(parse_range(value.display()), value, "a rising range such as 0-15");
    } else if constexpr (std::is_same_v<T, Path>) {
        return std::filesystem::absolute(context.folder / "." / to_path(value.text())).lexically_normal();
    } else {
        return value;
    }
}

template struct Stored<bool>;
template struct Stored<int>;
template struct Stored<std::int64_t>;
template struct Stored<double>;
template struct Stored<std::string>;
template struct Stored<Value>;
template struct Stored<Record>;
template struct Stored<Rgb>;
template struct Stored<Point>;
template struct Stored<Size>;
template struct Stored<Rect>;
template struct Stored<Range>;
template struct Stored<Path>;

std::size_t read_name(const Value& value, const std::vector<std::string>& names) {
    const auto found = std::ranges::find(names, value.text());
    if (found == names.end()) {
        fail("expected {}, found \"{}\"", list_alternatives(names), value.text());
    }
    return static_cast<std::size_t>(found - names.begin());
}

void describe(Fields& fields, Option& option) {
    const Option plain;
    fields.required("name", option.name);
    fields.required("type", option.type);
    fields.optional("label", option.label);
    fields.optional("min", option.min, plain.min);
    fields.optional("max", option.max, plain.max);
    fields.optional("choices", option.choices);
    fields.optional("names", option.value_names);
    fields.optional("repeatable", option.repeatable);
    fields.custom(
        "default", [&] { return option.fallback; },
        [&](const Value& value) { option.fallback = value.is_null() ? value : checked_value(option, value); });
    fields.optional("help", option.help);
}

} // namespace plonk
