#include "base/limits.hpp"

#include "base/error.hpp"

namespace plonk {
namespace {

Size checked_size(std::string_view what, std::int64_t width, std::int64_t height, int limit) {
    if (width < 1 || height < 1) {
        fail("a {} of {}x{} is empty; each side must be at least 1", what, width, height);
    }
    if (width > limit || height > limit) {
        fail("a {} of {}x{} is too large; the limit is {} a side", what, width, height, limit);
    }
    return {static_cast<int>(width), static_cast<int>(height)};
}

} // namespace

Size checked_map_size(std::int64_t width, std::int64_t height) {
    return checked_size("map", width, height, max_map_side);
}

Size checked_tile_size(std::int64_t width, std::int64_t height) {
    return checked_size("tile", width, height, max_tile_side);
}

Size checked_picture_size(std::int64_t width, std::int64_t height) {
    const Size size = checked_size("picture", width, height, max_picture_side);
    if (width * height > max_pixels) {
        fail("a picture of {}x{} is too large; the limit is {} pixels", width, height, max_pixels);
    }
    return size;
}

void check_tile_count(std::int64_t count, Size tile_size) {
    if (count > max_tiles) {
        fail("{} tiles are too many; the limit is {} in a tileset", count, max_tiles);
    }
    if (count * static_cast<std::int64_t>(tile_size.area()) > max_pixels) {
        fail("{} tiles of {}x{} are too many; the limit is {} pixels in a tileset", count, tile_size.width,
             tile_size.height, max_pixels);
    }
}

void check_layer_count(std::int64_t count) {
    if (count > max_layers) {
        fail("{} layers are too many; the limit is {} in a map", count, max_layers);
    }
}

void check_project_cells(std::int64_t count) {
    if (count > max_project_cells) {
        fail("{} cells are too many; the limit is {} in a project, over all maps and layers", count, max_project_cells);
    }
}

void check_file_size(std::uint64_t bytes) {
    if (bytes > static_cast<std::uint64_t>(max_file_size)) {
        fail("the file is too large; the limit is 2 GiB");
    }
}

} // namespace plonk
