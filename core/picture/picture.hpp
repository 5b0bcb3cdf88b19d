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
    std::optional<Point> handle; ///< Of a brush.
    bool hires = false;
    bool interlaced = false;

    bool operator==(const Picture&) const = default;
    /// False for HAM and for a palette per line, though these keep their planes in `indices`.
    bool is_indexed() const { return rgba.empty(); }
};

/// Alpha from here up counts as opaque.
inline constexpr int opaque_alpha = 128;
inline constexpr std::string_view partial_alpha_warning =
    "some pixels are partly transparent; those with alpha of 128 or more became opaque, and the rest clear";

/// Red, green, blue and alpha for each pixel of any picture, in the colours as stored. Clear pixels keep their colour.
Bytes to_rgba(const Picture& picture);
/// 1 for each opaque pixel of any picture; empty if it has no transparency.
Bytes opaque_pixels(const Picture& picture);
/// 0 if there are none.
int highest_index(ByteView indices);
/// The fewest planes that hold this many colours.
int depth_for(int colours);

} // namespace plonk
