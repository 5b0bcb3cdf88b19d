#include "picture/overview.hpp"

namespace plonk {
namespace {

struct ColourSum {
    int red = 0;
    int green = 0;
    int blue = 0;
    int count = 0;

    void add(Rgb colour, int weight) {
        red += colour.red * weight;
        green += colour.green * weight;
        blue += colour.blue * weight;
        count += weight;
    }

    Rgb average() const {
        const auto part = [&](int sum) {
            return static_cast<std::uint8_t>(count == 0 ? 0 : (sum + count / 2) / count);
        };
        return {part(red), part(green), part(blue)};
    }
};

} // namespace

Overview overview_of(const Tileset& tileset, const Tile& tile, const ColourTable& colours) {
    if (tile.overview) {
        return {*tile.overview, *tile.overview};
    }
    const Bytes is_opaque = opaque_pixels(tileset, tile);
    ColourSum whole;
    ColourSum opaque;
    for (std::size_t at = 0; at < tile.pixels.size(); ++at) {
        whole.add(colours[tile.pixels[at]], 1);
        opaque.add(colours[tile.pixels[at]], is_opaque[at]);
    }
    return {whole.average(), opaque.average(), opaque.count * 255 / whole.count};
}

} // namespace plonk
