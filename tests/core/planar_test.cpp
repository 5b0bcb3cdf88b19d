#include "base/random.hpp"
#include "picture/planar.hpp"
#include "support/test.hpp"

namespace plonk::test {

TEST_CASE("the leftmost pixel is the top bit, and plane 0 is bit 0 of the index") {
    const Bytes pixels{0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3};
    Bytes planes(4);
    chunky_to_planar(pixels, 2, planes.data(), 2);
    CHECK(words(planes) == "0F0F 00FF");
}

TEST_CASE("rows of any width and depth convert as they would a bit at a time, and back") {
    Random random(2);
    for (int round = 0; round < 60; ++round) {
        const int depth = random.between(1, 8);
        Bytes pixels(random.between(1, round % 2 ? 40 : 5000));
        const std::size_t stride = (pixels.size() + 7) / 8 + 1;
        Bytes expected(stride * depth);
        for (std::size_t x = 0; x < pixels.size(); ++x) {
            pixels[x] = static_cast<std::uint8_t>(random.below(1 << depth));
            for (int plane = 0; plane < depth; ++plane) {
                expected[plane * stride + x / 8] |= (pixels[x] >> plane & 1) << (7 - x % 8);
            }
        }
        Bytes planes(expected.size());
        chunky_to_planar(pixels, depth, planes.data(), stride);
        REQUIRE(planes == expected);
        Bytes back(pixels.size());
        planar_to_chunky(planes.data(), stride, depth, back);
        REQUIRE(back == pixels);
    }
}

} // namespace plonk::test
