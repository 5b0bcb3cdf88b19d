// What the exports of pixels share: the layout options, and engines' containers.
#pragma once

#include "export/export_data.hpp"
#include "formats/raw/plane_layout.hpp"
#include "model/palette.hpp"

#include <functional>

namespace plonk {

/// `layout`, `mask`, `depth`, `invert-mask`, `shift-word` and `align`.
OptionList plane_options();
Option mask_from_option();
Option container_option();

/// Checked. `depth` holds unless the options give one.
PlaneFormat plane_format(const Options& options, int depth);

/// Whether the mask is the collision mask, and not the opaque pixels.
bool wants_collision_mask(const Options& options, const PlaneFormat& format);

/// Throws an Error if a pixel needs more planes than `depth`. `owner` is only called then.
void check_colours_fit(ByteView pixels, int depth, const std::function<std::string()>& owner);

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
