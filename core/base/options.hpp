// Options described once: command-line flags, recipes, the editor's forms and kit fields all come from these.
//
//     const OptionList options{
//         choice_option<Layout>("layout", Layout::consecutive, "How the planes are ordered"),
//         integer_option("columns", {}, 1, 4096, "Write one sheet this many tiles wide"),
//     };
//     const Options chosen(options, values);   // checks the values
//     chosen.choice<Layout>("layout");
#pragma once

#include "base/geometry.hpp"
#include "base/names.hpp"
#include "base/value.hpp"

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

namespace plonk {

enum class OptionType {
    flag,      ///< true or false
    integer,   ///< from min to max
    real,      ///< from min to max
    choice,    ///< one of `choices`, as text
    text,      ///< anything
    path,      ///< a file to read or write
    size,      ///< "WxH", each side from min to max
    point,     ///< "X,Y"
    rectangle, ///< "X,Y,WxH"
    range,     ///< "A-B", each end from min to max
    tile,      ///< a tile number, which forms show as its picture
    direction, ///< from min to max: equal steps of a turn, anticlockwise from east
};

constexpr auto names_of(OptionType) {
    return std::array{"flag", "number", "real",      "choice", "text", "path",
                      "size", "point",  "rectangle", "range",  "tile", "direction"};
}

struct Option {
    std::string name; ///< Without the dashes: "invert-mask".
    OptionType type = OptionType::text;
    Value fallback; ///< The default; null if the option does nothing unless it is given.
    std::string help;
    std::int64_t min = std::numeric_limits<std::int32_t>::min();
    std::int64_t max = std::numeric_limits<std::uint32_t>::max();
    std::vector<std::string> choices;
    bool repeatable = false; ///< The value is a list.
    std::string label;       ///< For forms, where the name would not do.
    Record value_names;      ///< What forms call certain numbers: {"neutral": 255}.

    bool operator==(const Option&) const = default;
};

using OptionList = std::vector<Option>;

Option flag_option(std::string name, std::string help);
Option integer_option(std::string name, std::optional<std::int64_t> fallback, std::int64_t min, std::int64_t max,
                      std::string help);
Option choice_option(std::string name, std::vector<std::string> choices, std::optional<std::string> fallback,
                     std::string help);
Option text_option(std::string name, std::string help);
Option path_option(std::string name, std::string help);
Option size_option(std::string name, std::optional<Size> fallback, int min, int max, std::string help);
Option range_option(std::string name, int min, int max, std::string help);
Option repeatable(Option option);
Option labelled(std::string label, Option option);

template <NamedEnum Enum>
Option choice_option(std::string name, std::optional<Enum> fallback, std::string help) {
    return choice_option(std::move(name), all_names<Enum>(),
                         fallback ? std::optional(name_of(*fallback)) : std::nullopt, std::move(help));
}

/// Both lists; where they share a name, the first one's option.
OptionList operator+(OptionList first, const OptionList& second);

/// Null if there is none of that name.
const Option* find_option(const OptionList& options, std::string_view name);

/// Its label, or its name as words: "Invert mask".
std::string label_of(const Option& option);

/// The value in the form that is stored, from text that a user typed or from a file. Throws an Error if it does not
/// suit the option: of the usage kind if it is malformed, of the input kind if it is out of range.
Value checked_value(const Option& option, const Value& value);

/// Checked values for a list of options. An option that was not given reads as its fallback.
class Options {
public:
    Options() = default;
    Options(OptionList list, const Record& values);

    const OptionList& list() const { return list_; }
    /// Only what was given, in the order of the list.
    const Record& values() const { return values_; }
    /// Those of the values that `other` describes, as its options.
    Options restricted_to(OptionList other) const;

    bool given(std::string_view name) const { return values_.contains(name); }
    /// Given, or with a fallback.
    bool has(std::string_view name) const { return !value(name).is_null(); }
    /// Null for an option that is not in the list.
    const Value& value(std::string_view name) const;

    bool flag(std::string_view name) const { return has(name) && value(name).flag(); }
    int integer(std::string_view name) const { return static_cast<int>(value(name).integer()); }
    std::int64_t long_integer(std::string_view name) const { return value(name).integer(); }
    std::optional<int> optional_integer(std::string_view name) const;
    double real(std::string_view name) const { return value(name).real(); }
    /// Empty if it has no value.
    std::string text(std::string_view name) const { return value(name).display(); }
    std::vector<std::string> texts(std::string_view name) const;
    Size size(std::string_view name) const;
    Point point(std::string_view name) const;
    Rect rectangle(std::string_view name) const;
    Range range(std::string_view name) const;

    template <NamedEnum Enum>
    Enum choice(std::string_view name) const {
        return from_name<Enum>(value(name).text()).value();
    }

private:
    OptionList list_;
    Record values_;
};

} // namespace plonk
