// Packs in Einar Saukas's ZX0 format, version 2, forwards.
#pragma once

#include "base/bytes.hpp"

namespace plonk {

/// No block is longer than 65535 bytes, since 68000 depackers count in words. Throws an Error for an empty input.
Bytes pack_zx0(ByteView bytes);

} // namespace plonk
