// Hex digits, in which a project stores cells and pixels.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace plonk {

inline constexpr std::string_view hex_digits = "0123456789ABCDEF";

/// For each character its value as a hex digit in either case, or -1.
inline constexpr std::array<std::int8_t, 256> hex_values = [] {
    std::array<std::int8_t, 256> values{};
    values.fill(-1);
    for (std::int8_t value = 0; value < 16; ++value) {
        values[hex_digits[value]] = values["0123456789abcdef"[value]] = value;
    }
    return values;
}();

inline int hex_value(char digit) {
    return hex_values[static_cast<std::uint8_t>(digit)];
}

} // namespace plonk
