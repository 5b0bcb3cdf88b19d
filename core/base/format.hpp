// Builds text from a format string. The formatting itself is compiled once, and not in each file that asks for it.
#pragma once

#include <format>
#include <string>

namespace plonk {

std::string format_arguments(std::string_view pattern, std::format_args arguments);

template <class... Args>
std::string text(std::format_string<const Args&...> pattern, const Args&... arguments) {
    return format_arguments(pattern.get(), std::make_format_args(arguments...));
}

} // namespace plonk
