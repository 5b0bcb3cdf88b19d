// Chooses the copies that make a ZX0 stream short.
#pragma once

#include "base/bytes.hpp"

#include <vector>

namespace plonk {

inline constexpr int zx0_longest_block = 65535;

struct Zx0Copy {
    std::size_t start = 0;
    int length = 0; ///< 1 only after literals, and with the offset of the copy before.
    int offset = 0;
};

/// The copies for the bytes from `start` on, in order; what lies between them is literals. Earlier bytes are history.
std::vector<Zx0Copy> parse_zx0(ByteView bytes, std::size_t start, int most_literals);

} // namespace plonk
