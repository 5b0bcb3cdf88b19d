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

/// Whether the name's extension is that of a picture format that Plonk writes.
bool is_picture_name(const Path& path);
/// In the format that the name's extension asks for.
Bytes encode_picture(const Picture& picture, const Path& name);

} // namespace plonk
