// Pictures to and from the bytes of their files, whatever the format.
#pragma once

#include "base/error.hpp"
#include "base/files.hpp"
#include "picture/picture.hpp"

namespace plonk {

/// Goes by content.
bool is_picture(ByteView bytes);
Picture read_picture(ByteView bytes, Warnings& warnings);
Picture open_picture(const Path& path, Warnings& warnings);
/// Every frame of an ANIM; any other picture is one frame.
std::vector<Picture> read_frames(ByteView bytes, Warnings& warnings);
/// Those that the pictures which Plonk reads usually have.
std::vector<std::string> picture_extensions();

/// Whether the name's extension is that of a picture format that Plonk writes.
bool is_picture_name(const Path& path);
/// In the format that the name's extension asks for.
Bytes encode_picture(const Picture& picture, const Path& name);
/// The same for art that will be painted on or grabbed again, where every index counts for more than the mask.
/// `losses` gets a line for what the format cannot hold.
Bytes encode_artwork(Picture picture, const Path& name, Warnings& losses);

} // namespace plonk
