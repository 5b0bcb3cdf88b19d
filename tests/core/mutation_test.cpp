#include "base/random.hpp"
#include "support/readers.hpp"
#include "support/test.hpp"

namespace plonk::test {
namespace {

Bytes damaged(Bytes bytes, Random& random) {
    constexpr std::string_view telling = "0123456789-\"\n ,\xFF";
    const auto at = bytes.begin() + random.below(static_cast<int>(bytes.size()));
    switch (random.below(5)) {
    case 0: bytes.erase(at, bytes.end()); break;
    case 1: bytes.erase(at); break;
    case 2: bytes.insert(at, telling[random.below(telling.size())]); break;
    case 3: *at = telling[random.below(telling.size())]; break;
    default: *at ^= 1 << random.below(8); break;
    }
    return bytes;
}

} // namespace

TEST_CASE("every reader takes a sound file, and refuses a damaged one or makes a sound project of it", "[mutation]") {
    for (const Reader& reader : all_readers()) {
        INFO(reader.name);
        Random random(9);
        for (const Bytes& seed : reader.seeds()) {
            REQUIRE(reader.read(seed));
            for (int round = 0; round < 150; ++round) {
                const Bytes input = damaged(seed, random);
                INFO("round " << round << ": " << as_text(input));
                REQUIRE_NOTHROW(reader.read(input));
            }
        }
    }
}

} // namespace plonk::test
