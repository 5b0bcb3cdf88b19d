// Numbers as the bytes, words and longs of a raw file.
#pragma once

#include "base/bytes.hpp"
#include "base/options.hpp"

#include <cstdint>

namespace plonk {

enum class Width { byte, word, longword };

constexpr auto names_of(Width) {
    return std::array{"byte", "word", "long"};
}

constexpr int bytes_in(Width width) {
    return 1 << static_cast<int>(width);
}

constexpr int bits_in(Width width) {
    return 8 * bytes_in(width);
}

enum class Endian { big, little };

constexpr auto names_of(Endian) {
    return std::array{"big", "little"};
}

Option endian_option();
/// Big where the options have no `endian`.
Endian endian_of(const Options& options);

/// Whether it can be stored as an unsigned number or, if it is negative, in two's complement.
constexpr bool fits(std::int64_t value, Width width) {
    const std::int64_t values = std::int64_t{1} << bits_in(width);
    return value >= -values / 2 && value < values;
}

inline void store_number(std::uint8_t* to, std::uint32_t value, Width width, Endian endian) {
    const int count = bytes_in(width);
    for (int byte = 0; byte < count; ++byte) {
        to[endian == Endian::little ? byte : count - 1 - byte] = static_cast<std::uint8_t>(value >> 8 * byte);
    }
}

inline std::uint32_t load_number(const std::uint8_t* from, Width width, Endian endian) {
    const int count = bytes_in(width);
    std::uint32_t value = 0;
    for (int byte = 0; byte < count; ++byte) {
        value = value << 8 | from[endian == Endian::big ? byte : count - 1 - byte];
    }
    return value;
}

/// Appends the value, or throws an Error that calls it `what` if it does not fit.
void put_number(Bytes& out, std::int64_t value, Width width, Endian endian, std::string_view what);

} // namespace plonk
