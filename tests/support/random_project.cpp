#include "support/random_project.hpp"

#include "base/format.hpp"

#include <numeric>

namespace plonk::test {
namespace {

Bytes random_pixels(Random& random, Size size, int depth) {
    Bytes pixels(size.area());
    for (std::uint8_t& pixel : pixels) {
        pixel = static_cast<std::uint8_t>(random.below(1 << depth));
    }
    return pixels;
}

CellGrid random_cells(Random& random, const ProjectShape& shape) {
    const int flip_count = !shape.flips ? 1 : shape.tile_size.width == shape.tile_size.height ? 8 : 4;
    std::vector<Cell> cells(shape.map_size.area());
    for (Cell& cell : cells) {
        if (!shape.gaps || random.percent(70)) {
            const int tile = random.below(shape.tiles);
            cell = Cell::of(tile, random.below(flip_count));
        }
    }
    return {shape.map_size, cells};
}

} // namespace

Project random_project(Random& random, const ProjectShape& shape) {
    std::vector<int> colours(4096);
    std::iota(colours.begin(), colours.end(), 0);
    random.shuffle(colours);
    Palette palette;
    for (int index = 0; index < 1 << shape.depth; ++index) {
        palette.colours.push_back(from_rgb4(colours[index]));
    }
    Tileset tileset{.tile_size = shape.tile_size, .depth = shape.depth};
    for (int number = 0; number < shape.tiles; ++number) {
        Tile tile{.pixels = random_pixels(random, shape.tile_size, shape.depth)};
        if (shape.masks && random.percent(50)) {
            tile.mask = random_pixels(random, shape.tile_size, 1);
        }
        tileset.tiles.push_back(std::move(tile));
    }
    Project project = make_project(std::move(palette), std::move(tileset), random_cells(random, shape));
    for (int layer = 1; layer < shape.layers; ++layer) {
        add_with_id(project.edit_map(1).layers,
                    Layer{.name = text("layer{}", layer), .tileset = 1, .cells = random_cells(random, shape)});
    }
    return project;
}

} // namespace plonk::test
