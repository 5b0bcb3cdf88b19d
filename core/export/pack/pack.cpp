#include "export/pack/pack.hpp"

#include "base/error.hpp"
#include "export/pack/zx0.hpp"

#include <libdeflate.h>
#include <lz4hc.h>

#include <memory>

namespace plonk {
namespace {

/// The libraries' hardest levels take minutes on large, repetitive data, which no 68000 has the memory for anyway.
constexpr std::size_t most_bytes_packed_hardest = 2 << 20;

Bytes pack_lz4(ByteView bytes) {
    if (bytes.size() > LZ4_MAX_INPUT_SIZE) {
        fail("the data is too large for one LZ4 block; choose another packer");
    }
    const int size = static_cast<int>(bytes.size());
    Bytes packed(LZ4_compressBound(size));
    packed.resize(LZ4_compress_HC(size == 0 ? "" : as_text(bytes).data(), reinterpret_cast<char*>(packed.data()), size,
                                  static_cast<int>(packed.size()),
                                  bytes.size() > most_bytes_packed_hardest ? LZ4HC_CLEVEL_DEFAULT : LZ4HC_CLEVEL_MAX));
    return packed;
}

Bytes pack_deflate(ByteView bytes) {
    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor(
        libdeflate_alloc_compressor(bytes.size() > most_bytes_packed_hardest ? 7 : 12), libdeflate_free_compressor);
    if (!compressor) {
        throw std::bad_alloc();
    }
    Bytes packed(libdeflate_deflate_compress_bound(compressor.get(), bytes.size()));
    packed.resize(
        libdeflate_deflate_compress(compressor.get(), bytes.data(), bytes.size(), packed.data(), packed.size()));
    return packed;
}

} // namespace

Bytes pack(ByteView bytes, Packer packer) {
    switch (packer) {
    case Packer::zx0: return pack_zx0(bytes);
    case Packer::lz4: return pack_lz4(bytes);
    case Packer::deflate: return pack_deflate(bytes);
    case Packer::none: break;
    }
    return {bytes.begin(), bytes.end()};
}

} // namespace plonk
