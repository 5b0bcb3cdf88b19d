// The names of enumerators, as users type them and as files store them.
//
// Beside an enum whose values count from 0, declare
//     constexpr auto names_of(Layout) { return std::array{"consecutive", "interleaved"}; }
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace plonk {

template <class Enum>
concept NamedEnum = requires(Enum value) { names_of(value); };

template <NamedEnum Enum>
std::string name_of(Enum value) {
    return names_of(value).at(static_cast<std::size_t>(value));
}

template <NamedEnum Enum>
std::vector<std::string> all_names() {
    const auto names = names_of(Enum{});
    return {names.begin(), names.end()};
}

template <NamedEnum Enum>
std::optional<Enum> from_name(std::string_view name) {
    const auto names = names_of(Enum{});
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (name == names[index]) {
            return static_cast<Enum>(index);
        }
    }
    return std::nullopt;
}

} // namespace plonk
