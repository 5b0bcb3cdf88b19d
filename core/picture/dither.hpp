// Mixes the colours of a palette to suggest those that it lacks.
#pragma once

#include "picture/indexing.hpp"

namespace plonk {

/// For each pixel, a place in `colours`. Clear pixels neither take nor give any error, and get 0.
Bytes dithered(Size size, ByteView rgba, std::span<const Rgb> colours, Dither dither);

} // namespace plonk
