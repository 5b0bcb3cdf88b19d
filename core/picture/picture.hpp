// A picture in memory: palette indices, true colour, or both.
#pragma once

#include "base/bytes.hpp"
#include "base/geometry.hpp"
#include "model/palette.hpp"

#include <optional>

namespace plonk {

/// All pixel data is row by row, without padding.
struct Picture {
    Size size;
    /// A byte a pixel; empty in a picture that has only true colour.
    Bytes indices;
    int depth = 0; ///< The planes that the indices take.
    Palette palette;
    /// Red, green, blue and alpha for each pixel, where the palette and indices alone do not give the colours.
    Bytes rgba;
    /// The index that the file calls transparent.
    std::optional<int> transparent;
    /// 1 for each opaque pixel and 0 for the rest, where no single index says which they are; otherwise empty.
    Bytes opaque;

    bool operator==(const Picture&) const = default;
    bool is_indexed() const { return rgba.empty(); }
};

} // namespace plonk
