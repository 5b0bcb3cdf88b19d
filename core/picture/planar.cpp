#include "picture/planar.hpp"

#include <algorithm>
#include <array>
#include <cstring>

namespace plonk {
namespace {

/// Eight pixels make one byte of each plane. A block is as many such groups as stay in the fastest cache.
constexpr std::size_t block_groups = 256;

/// Transposes the 8x8 bit matrix whose rows are `rows`, taking bit 7 as column 0 and rows[0] as row 0.
/// Called for many groups in a loop, every step becomes one vector operation on as many groups as a register holds.
inline void transpose_bits(std::array<std::uint8_t, 8>& rows) {
    const auto exchange = [&](int upper, int lower, int shift, int mask) {
        const auto difference = static_cast<std::uint8_t>((rows[upper] ^ rows[lower] >> shift) & mask);
        rows[upper] ^= difference;
        rows[lower] ^= static_cast<std::uint8_t>(difference << shift);
    };
    for (const int row : {0, 1, 2, 3}) {
        exchange(row, row + 4, 4, 0x0F);
    }
    for (const int row : {0, 1, 4, 5}) {
        exchange(row, row + 2, 2, 0x33);
    }
    for (const int row : {0, 2, 4, 6}) {
        exchange(row, row + 1, 1, 0x55);
    }
}

using PlaneBlock = std::array<std::array<std::uint8_t, block_groups>, 8>;

void groups_to_planes(const std::uint8_t* pixels, std::size_t groups, int depth, std::uint8_t* planes,
                      std::size_t plane_stride) {
    PlaneBlock block;
    for (std::size_t group = 0; group < groups; ++group) {
        std::array<std::uint8_t, 8> rows;
        for (int pixel = 0; pixel < 8; ++pixel) {
            rows[pixel] = pixels[group * 8 + pixel];
        }
        transpose_bits(rows);
        for (int plane = 0; plane < 8; ++plane) {
            block[plane][group] = rows[7 - plane];
        }
    }
    for (int plane = 0; plane < depth; ++plane) {
        std::memcpy(planes + plane * plane_stride, block[plane].data(), groups);
    }
}

void planes_to_groups(const std::uint8_t* planes, std::size_t plane_stride, int depth, std::size_t groups,
                      std::uint8_t* pixels) {
    PlaneBlock block;
    for (int plane = 0; plane < 8; ++plane) {
        if (plane < depth) {
            std::memcpy(block[plane].data(), planes + plane * plane_stride, groups);
        } else {
            std::memset(block[plane].data(), 0, groups);
        }
    }
    for (std::size_t group = 0; group < groups; ++group) {
        std::array<std::uint8_t, 8> rows;
        for (int plane = 0; plane < 8; ++plane) {
            rows[7 - plane] = block[plane][group];
        }
        transpose_bits(rows);
        for (int pixel = 0; pixel < 8; ++pixel) {
            pixels[group * 8 + pixel] = rows[pixel];
        }
    }
}

} // namespace

void chunky_to_planar(ByteView pixels, int depth, std::uint8_t* planes, std::size_t plane_stride) {
    const std::size_t whole = pixels.size() / 8;
    for (std::size_t done = 0; done < whole; done += block_groups) {
        groups_to_planes(&pixels[done * 8], std::min(block_groups, whole - done), depth, planes + done, plane_stride);
    }
    if (pixels.size() % 8 != 0) {
        std::array<std::uint8_t, 8> last{};
        std::ranges::copy(pixels.subspan(whole * 8), last.begin());
        groups_to_planes(last.data(), 1, depth, planes + whole, plane_stride);
    }
}

void planar_to_chunky(const std::uint8_t* planes, std::size_t plane_stride, int depth, std::span<std::uint8_t> pixels) {
    const std::size_t whole = pixels.size() / 8;
    for (std::size_t done = 0; done < whole; done += block_groups) {
        planes_to_groups(planes + done, plane_stride, depth, std::min(block_groups, whole - done), &pixels[done * 8]);
    }
    if (pixels.size() % 8 != 0) {
        std::array<std::uint8_t, 8> last{};
        planes_to_groups(planes + whole, plane_stride, depth, 1, last.data());
        std::copy_n(last.begin(), pixels.size() % 8, &pixels[whole * 8]);
    }
}

} // namespace plonk
