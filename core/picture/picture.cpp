#include "picture/picture.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

namespace plonk {

Bytes to_rgba(const Picture& picture) {
    if (!picture.is_indexed()) {
        return picture.rgba;
    }
    const ColourTable colours = shown_colours(picture.palette, Target::aga);
    std::array<std::array<std::uint8_t, 4>, 256> table;
    for (int index = 0; index < 256; ++index) {
        const std::uint8_t alpha = index == picture.transparent ? 0 : 255;
        table[index] = {colours[index].red, colours[index].green, colours[index].blue, alpha};
    }
    Bytes rgba(picture.indices.size() * 4);
    std::uint8_t* out = rgba.data();
    for (const std::uint8_t index : picture.indices) {
        std::memcpy(out, table[index].data(), 4);
        out += 4;
    }
    for (std::size_t at = 0; at < picture.opaque.size(); ++at) {
        rgba[at * 4 + 3] = picture.opaque[at] ? 255 : 0;
    }
    return rgba;
}

Bytes opaque_pixels(const Picture& picture) {
    if (!picture.opaque.empty() || (picture.is_indexed() && !picture.transparent)) {
        return picture.opaque;
    }
    Bytes opaque(picture.size.area());
    if (picture.is_indexed()) {
        std::ranges::transform(picture.indices, opaque.begin(),
                               [clear = *picture.transparent](std::uint8_t index) { return index != clear; });
        return opaque;
    }
    const std::uint8_t* pixel = picture.rgba.data();
    for (std::uint8_t& solid : opaque) {
        solid = pixel[3] >= opaque_alpha;
        pixel += 4;
    }
    return std::memchr(opaque.data(), 0, opaque.size()) ? opaque : Bytes();
}

int highest_index(ByteView indices) {
    std::uint8_t highest = 0;
    for (const std::uint8_t index : indices) {
        highest = index > highest ? index : highest;
    }
    return highest;
}

int depth_for(int colours) {
    return static_cast<int>(std::bit_width(static_cast<unsigned>(std::max(colours, 2) - 1)));
}

} // namespace plonk
