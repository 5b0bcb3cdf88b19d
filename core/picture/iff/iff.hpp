// IFF pictures: reads ILBM, PBM, ACBM and ANIM, and writes ILBM.
#pragma once

#include "base/error.hpp"
#include "picture/iff/bitmap.hpp"
#include "picture/picture.hpp"

namespace plonk::iff {

/// The form that holds the picture or palette: the file's own, or an animation's first frame.
Form picture_form(ByteView bytes);
/// Whether it has colours and claims no pixels.
bool is_palette_only(const Form& form);

/// `form` gives the colours.
Picture decode(const Form& form, const Bitmap& bitmap, Warnings& warnings);
/// Of an animation, the first frame.
Picture read(ByteView bytes, Warnings& warnings);
/// Every frame of an animation, or the one picture of any other file.
std::vector<Picture> read_frames(ByteView bytes, Warnings& warnings);

/// True colour takes 24 planes, or 32 if it has partial alpha.
Bytes write(const Picture& picture);
Bytes write_palette(const Palette& palette);

} // namespace plonk::iff
