// PNG files. Indexed ones are read here, because general libraries expand their palettes.
#pragma once

#include "base/error.hpp"
#include "picture/picture.hpp"

namespace plonk::png {

inline constexpr std::string_view signature = "\x89PNG\r\n\x1A\n";

enum class ColourType : std::uint8_t { rgb = 2, indexed = 3, rgba = 6 };

/// Nothing for a whole, undamaged PNG that has no indices.
std::optional<Picture> read_indexed(ByteView bytes, Warnings& warnings);

/// Indexed if the picture is. An index that is both clear and opaque lends its clear pixels to a spare index of the
/// same colour; only if there are too few of those is the file in true colour.
Bytes write(const Picture& picture);

/// Makes each index wholly clear or wholly opaque, as most of its pixels are, so that `write` keeps every index.
/// Gives the number of pixels that changed.
std::size_t fit_mask_to_indices(Picture& picture);

} // namespace plonk::png
