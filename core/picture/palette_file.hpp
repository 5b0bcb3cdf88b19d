// Palettes to and from the files of paint programs.
#pragma once

#include "base/error.hpp"
#include "base/files.hpp"
#include "model/palette.hpp"

#include <optional>

namespace plonk {

enum class PaletteFormat { iff, gpl, jasc };

/// Whether it holds a palette and no picture. Goes by content.
bool is_palette_file(ByteView bytes);
/// From an IFF, GIMP or JASC palette, or from a picture.
Palette read_palette(ByteView bytes, Warnings& warnings);
Palette open_palette(const Path& path, Warnings& warnings);

/// `.gpl` is GIMP's, `.pal` JASC's, and `.iff` and `.col` are IFF.
std::optional<PaletteFormat> palette_format_of(const Path& name);
/// IFF holds the cycling ranges, and a GIMP palette has them in comments that Plonk reads back; JASC has no room.
Bytes encode_palette(const Palette& palette, PaletteFormat format);

} // namespace plonk
