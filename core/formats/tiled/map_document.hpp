// A Tiled map's document, to and from a project.
#pragma once

#include "formats/format.hpp"

namespace plonk::tiled {

Project read_map_document(const Value& document, const Path& path, const Options& options, Warnings& warnings);

/// The pictures of the tilesets are added to `sheets`, to go beside the file.
Value write_map_document(const WriteRequest& request, std::vector<OutputFile>& sheets, Warnings& losses);

} // namespace plonk::tiled
