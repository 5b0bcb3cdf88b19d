// Builds text from a format string, without the weight of fmt's full header.
#pragma once

#include <fmt/core.h>

#include <string>

namespace plonk {

std::string format_arguments(fmt::string_view pattern, fmt::format_args arguments);

template <class... Args>
std::string text(fmt::format_string<const Args&...> pattern, const Args&... arguments) {
    return format_arguments(pattern, fmt::make_format_args(arguments...));
}

} // namespace plonk
