#include "edit/colours/mixing.hpp"

#include "base/error.hpp"
#include "picture/nearest_colour.hpp"

#include <cmath>

namespace plonk {
namespace {

int nearest_whole(double number) {
    return static_cast<int>(std::lround(number));
}

} // namespace

int top_level(Target target) {
    return target == Target::aga ? 255 : 15;
}

Levels levels_of(Rgb colour, Target target) {
    const int shift = target == Target::aga ? 0 : 4;
    return {colour.red >> shift, colour.green >> shift, colour.blue >> shift};
}

Rgb from_levels(Levels levels, Target target) {
    const int top = top_level(target);
    const auto part = [&](int level) { return static_cast<std::uint8_t>(std::clamp(level, 0, top) * (255 / top)); };
    return {part(levels[0]), part(levels[1]), part(levels[2])};
}

Hsv hsv_of(Rgb colour, Target target) {
    const auto [red, green, blue] = levels_of(colour, target);
    const int value = std::max({red, green, blue});
    const double spread = value - std::min({red, green, blue});
    if (spread == 0) {
        return {0, 0, value};
    }
    const double sixths = value == red     ? (green - blue) / spread
                          : value == green ? 2 + (blue - red) / spread
                                           : 4 + (red - green) / spread;
    return {floor_mod(nearest_whole(sixths * 60), 360), nearest_whole(spread * top_level(target) / value), value};
}

Rgb from_hsv(Hsv colour, Target target) {
    const int spread = nearest_whole(1.0 * colour.value * colour.saturation / top_level(target));
    const auto part = [&](int opposite_hue) {
        const int away = std::abs(floor_mod(colour.hue - opposite_hue + 180, 360) - 180);
        return colour.value - nearest_whole(spread * std::clamp(2 - away / 60.0, 0.0, 1.0));
    };
    return from_levels({part(180), part(300), part(60)}, target);
}

int brightness_of(Rgb colour) {
    return 299 * colour.red + 587 * colour.green + 114 * colour.blue;
}

int nearest_index(Rgb colour, const ColourTable& colours, std::span<const int> choices) {
    return std::ranges::min(choices, {}, [&](int index) { return colour_distance(colours[index], colour); });
}

std::string hardware_text(Rgb colour, Target target) {
    return target == Target::aga ? "$" + to_text(colour) : text("${:03X}", to_rgb4(colour));
}

void require_own_register(const Palette& palette, Target target, int index) {
    if (index / half_brite_base == 1 && is_half_brite(palette, target)) {
        fail("colour {} is colour {} at half brightness, and follows it; change that one", index,
             index - half_brite_base);
    }
}

void set_colour(Palette& palette, Target target, int index, Rgb colour) {
    require_own_register(palette, target, index);
    palette.colours.resize(std::max<std::size_t>(palette.colours.size(), index + 1));
    palette.colours[index] = colour;
}

void make_ramp(Palette& palette, Target target, Range range) {
    const ColourTable colours = shown_colours(palette, target);
    const Levels from = levels_of(colours[range.first], target);
    const Levels to = levels_of(colours[range.last], target);
    for (int index = range.first + 1; index < range.last; ++index) {
        const double along = 1.0 * (index - range.first) / (range.last - range.first);
        const auto part = [&](int which) { return nearest_whole(std::lerp(from[which], to[which], along)); };
        set_colour(palette, target, index, from_levels({part(0), part(1), part(2)}, target));
    }
}

} // namespace plonk
