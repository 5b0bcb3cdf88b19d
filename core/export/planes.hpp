// What the exports of pixels share: the choice of mask, and engines' containers.
#pragma once

#include "export/export_data.hpp"
#include "formats/raw/plane_layout.hpp"
#include "model/palette.hpp"

namespace plonk {

Option mask_from_option();
Option container_option();

/// Whether the mask is the collision mask, and not the opaque pixels.
bool wants_collision_mask(const Options& options, const PlaneFormat& format);

/// How assembler lists pictures of this format.
Width element_width(const PlaneFormat& format);

/// Room for `count` pictures, or an Error if that is too large for a file.
Bytes picture_storage(const PlaneLayout& layout, std::size_t count = 1);

/// One picture. The mask has a byte a pixel, and is not looked at if the format has none.
Bytes picture_bytes(const PlaneFormat& format, Size size, ByteView pixels, ByteView mask);

struct Sheet {
    PlaneFormat format;
    Size size;
    Size tile_size;
    const Palette& palette;
};

/// The header that `container` asks for, if any, and the picture, with constants for its depth and row length.
ExportData sheet_data(const Sheet& sheet, Bytes bytes, const Options& options);

} // namespace plonk
