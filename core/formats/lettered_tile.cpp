#include "formats/lettered_tile.hpp"

#include "shapes/font.hpp"

namespace plonk {

Tile lettered_tile(std::string_view words, Size size, int ink, int paper) {
    if (std::ranges::any_of(words, [](char character) { return character < ' ' || character > '~'; })) {
        words = "?";
    }
    const auto scale_for = [&](const Region& letters) {
        const Rect bounds = letters.bounds();
        return bounds.empty() ? 1 : std::min((size.width - 2) / bounds.width, (size.height - 2) / bounds.height);
    };
    const int scale = std::min(scale_for(lettering(words, Typeface::large)), std::max(size.height / 16, 1));
    const Region letters = scale > 0 ? lettering(words, Typeface::large, scale) : lettering(words, Typeface::small);
    const Rect bounds = letters.bounds();
    const Point corner{(size.width - bounds.width) / 2, (size.height - bounds.height) / 2};
    const Region shown = letters.moved(corner - bounds.origin()) & Rect::of(size);
    Tile tile{.pixels = Bytes(size.area(), static_cast<std::uint8_t>(paper))};
    for (const Span& span : shown.spans()) {
        std::fill_n(&tile.pixels[size.index(span.start())], span.width(), ink);
    }
    return tile;
}

} // namespace plonk
