// Packs data as the usual 68000 depackers take it: with no header, size or checksum.
#pragma once

#include "base/bytes.hpp"

#include <array>

namespace plonk {

enum class Packer { none, zx0, lz4, deflate };

constexpr auto names_of(Packer) {
    return std::array{"none", "zx0", "lz4", "deflate"};
}

Bytes pack(ByteView bytes, Packer packer);

} // namespace plonk
