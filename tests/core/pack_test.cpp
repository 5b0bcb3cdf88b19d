#include "base/random.hpp"
#include "export/pack/pack.hpp"
#include "support/exports.hpp"
#include "support/places.hpp"
#include "support/test.hpp"

#include <libdeflate.h>
#include <lz4.h>

namespace plonk::test {
namespace {

/// Noise, runs and copies with small changes, as in tiles and maps.
Bytes packable_bytes(Random& random, int size) {
    Bytes bytes;
    const int alphabet = random.between(2, 256);
    while (std::ssize(bytes) < size) {
        const int offset =
            random.percent(40) || bytes.empty()
                ? 0
                : random.between(1,
                                 static_cast<int>(std::min<std::size_t>(bytes.size(), random.percent(50) ? 4 : 40000)));
        for (int left = random.between(1, random.percent(90) ? 12 : 400); left > 0; --left) {
            bytes.push_back(offset == 0 || random.percent(5) ? static_cast<std::uint8_t>(random.below(alphabet))
                                                             : bytes[bytes.size() - offset]);
        }
    }
    bytes.resize(size);
    return bytes;
}

} // namespace

TEST_CASE("the format's worked example packs to thirteen bytes, and nothing cannot be packed", "[pack]") {
    const Bytes example = to_bytes("TILE1TILE2TILE3");
    CHECK(unpack_zx0(from_hex("1F 54 49 4C 45 31 F6 A0 32 B5 33 55 58")) == example);
    CHECK(pack(example, Packer::zx0).size() == 13);
    CHECK_REFUSED(pack({}, Packer::zx0), "no data");
}

TEST_CASE("ZX0 streams are within 1% of the reference packer's, by a decoder that reads those", "[pack]") {
    const auto folder = corpus("zx0");
    for (const ManifestRow& row : folder ? read_manifest(*folder) : std::vector<ManifestRow>{}) {
        INFO(row.at("name"));
        const Bytes plain = read_file(*folder / (row.at("name") + ".bin"));
        CHECK(unpack_zx0(read_file(*folder / (row.at("name") + ".zx0"))) == plain);
        const Bytes packed = pack(plain, Packer::zx0);
        CHECK(unpack_zx0(packed) == plain);
        CHECK(packed.size() * 100 <= std::stoul(row.at("zx0_bytes")) * 101);
    }
}

TEST_CASE("what is packed unpacks to the same bytes", "[pack]") {
    const int seed = GENERATE(range(1, 60));
    Random random(seed);
    const Bytes plain = packable_bytes(random, seed < 30 ? seed : random.between(30, 2500));
    CHECK(unpack_zx0(pack(plain, Packer::zx0)) == plain);

    const Bytes block = pack(plain, Packer::lz4);
    Bytes unpacked(plain.size());
    CHECK(LZ4_decompress_safe(as_text(block).data(), reinterpret_cast<char*>(unpacked.data()),
                              static_cast<int>(block.size()), static_cast<int>(plain.size())) == std::ssize(plain));
    CHECK(unpacked == plain);

    const Bytes stream = pack(plain, Packer::deflate);
    unpacked.assign(plain.size(), 0);
    libdeflate_decompressor* inflater = libdeflate_alloc_decompressor();
    CHECK(libdeflate_deflate_decompress(inflater, stream.data(), stream.size(), unpacked.data(), unpacked.size(),
                                        nullptr) == LIBDEFLATE_SUCCESS);
    libdeflate_free_decompressor(inflater);
    CHECK(unpacked == plain);
}

TEST_CASE("long runs and long noise are broken into blocks that a 68000 can count, also across segments", "[pack]") {
    Random random(9);
    Bytes plain(200000, 7);
    while (plain.size() < 340000) {
        plain.push_back(static_cast<std::uint8_t>(random.next()));
    }
    const Bytes packed = pack(plain, Packer::zx0);
    CHECK((unpack_zx0(packed) == plain));
    CHECK(packed.size() < 140100);
}

} // namespace plonk::test
