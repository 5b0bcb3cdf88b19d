// The sizes past which Plonk refuses its input. Check a claimed size here before allocating for it.
#pragma once

#include "base/geometry.hpp"

#include <cstdint>

namespace plonk {

inline constexpr int max_map_side = 8192;
inline constexpr int max_layers = 64;
inline constexpr int max_tiles = 65535;
inline constexpr int max_tile_side = 256;
inline constexpr int max_depth = 8;
inline constexpr int max_colours = 256;
inline constexpr int max_picture_side = 65535;
inline constexpr std::int64_t max_pixels = std::int64_t{1} << 28; ///< In a picture, and in a tileset.
inline constexpr std::int64_t max_project_cells = std::int64_t{1} << 27;
inline constexpr std::int64_t max_file_size = std::int64_t{1} << 31;
inline constexpr int max_nesting = 64;

Size checked_map_size(std::int64_t width, std::int64_t height);
Size checked_tile_size(std::int64_t width, std::int64_t height);
Size checked_picture_size(std::int64_t width, std::int64_t height);
void check_tile_count(std::int64_t count, Size tile_size);
void check_layer_count(std::int64_t count);
void check_project_cells(std::int64_t count);
void check_file_size(std::uint64_t bytes);

} // namespace plonk
