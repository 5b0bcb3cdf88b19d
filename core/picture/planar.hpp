// Converts rows between a byte a pixel and bitplanes.
//
// In a plane row the leftmost pixel is the top bit of the first byte, and plane 0 holds bit 0 of the index.
#pragma once

#include "base/bytes.hpp"

namespace plonk {

/// Writes (pixels.size() + 7) / 8 bytes for each plane, plane p at `planes + p * plane_stride`. Spare bits are 0.
void chunky_to_planar(ByteView pixels, int depth, std::uint8_t* planes, std::size_t plane_stride);

/// The reverse: reads (pixels.size() + 7) / 8 bytes of each plane.
void planar_to_chunky(const std::uint8_t* planes, std::size_t plane_stride, int depth, std::span<std::uint8_t> pixels);

} // namespace plonk
