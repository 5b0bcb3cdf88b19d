#include "support/test_pictures.hpp"

namespace plonk::test {
namespace {

Picture empty_picture(Size size, int depth) {
    return {.size = size,
            .indices = Bytes(size.area()),
            .depth = depth,
            .palette = {.colours = default_palette(depth).colours}};
}

Size size_of_rows(const std::vector<std::string>& rows, int scale) {
    return {static_cast<int>(rows[0].size()) * scale, static_cast<int>(rows.size()) * scale};
}

} // namespace

Picture drawn_picture(const std::vector<std::string>& rows, int depth) {
    Picture picture = empty_picture(size_of_rows(rows, 1), depth);
    for (std::size_t at = 0; at < picture.indices.size(); ++at) {
        picture.indices[at] = static_cast<std::uint8_t>(
            std::stoi(rows[at / picture.size.width].substr(at % picture.size.width, 1), nullptr, 16));
    }
    return picture;
}

Picture random_picture(Random& random, Size size, int depth) {
    Picture picture = empty_picture(size, depth);
    for (std::size_t at = 0; at < picture.indices.size();) {
        const int index = random.below(1 << depth);
        for (int run = random.percent(5) ? random.below(80) : 0; run >= 0 && at < picture.indices.size(); --run) {
            picture.indices[at++] = static_cast<std::uint8_t>(index);
        }
    }
    return picture;
}

Bytes lettered_tile(char letter) {
    Random random(letter);
    Bytes pixels(256);
    for (std::uint8_t& pixel : pixels) {
        pixel = static_cast<std::uint8_t>(letter == '.' ? 0 : random.below(12));
    }
    return pixels;
}

Picture lettered_sheet(const std::vector<std::string>& rows) {
    Picture picture = empty_picture(size_of_rows(rows, 16), 4);
    for (int y = 0; y < picture.size.height; y += 16) {
        for (int x = 0; x < picture.size.width; x += 16) {
            const Bytes tile = lettered_tile(rows[y / 16][x / 16]);
            for (int at = 0; at < 256; ++at) {
                picture.indices[picture.size.index({x + at % 16, y + at / 16})] = tile[at];
            }
        }
    }
    return picture;
}

Picture in_true_colour(const Picture& picture) {
    return {.size = picture.size, .rgba = to_rgba(picture)};
}

} // namespace plonk::test
