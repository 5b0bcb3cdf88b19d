#include "model/palette.hpp"

#include "base/text.hpp"

#include <algorithm>

namespace plonk {
namespace {

Rgb rgb_of(std::uint32_t red, std::uint32_t green, std::uint32_t blue) {
    return {static_cast<std::uint8_t>(red), static_cast<std::uint8_t>(green), static_cast<std::uint8_t>(blue)};
}

Rgb halved(Rgb colour, Target target) {
    return target == Target::aga ? from_rgb8(to_rgb8(colour) >> 1 & 0x7F7F7F) : from_rgb4(to_rgb4(colour) >> 1 & 0x777);
}

} // namespace

bool has_four_bits(Rgb colour) {
    const auto fits = [](int part) { return part % 17 == 0 || part % 16 == 0; };
    return fits(colour.red) && fits(colour.green) && fits(colour.blue);
}

std::uint32_t to_rgb8(Rgb colour) {
    return static_cast<std::uint32_t>(colour.red << 16 | colour.green << 8 | colour.blue);
}

Rgb from_rgb8(std::uint32_t value) {
    return rgb_of(value >> 16, value >> 8, value);
}

std::uint16_t to_rgb4(Rgb colour) {
    return static_cast<std::uint16_t>((colour.red >> 4) << 8 | (colour.green & 0xF0) | colour.blue >> 4);
}

Rgb from_rgb4(std::uint32_t value) {
    return rgb_of((value >> 8 & 15) * 17, (value >> 4 & 15) * 17, (value & 15) * 17);
}

std::string to_text(Rgb colour) {
    return text("{:06X}", to_rgb8(colour));
}

std::optional<Rgb> parse_colour(std::string_view typed) {
    typed = trim(typed);
    for (const std::string_view prefix : {"$", "#", "0x", "0X"}) {
        typed.remove_prefix(typed.starts_with(prefix) ? prefix.size() : 0);
    }
    // Copper lists spell a colour as $0RGB.
    typed.remove_prefix(typed.size() == 4 && typed[0] == '0' ? 1 : 0);
    const auto value = parse_integer("$" + std::string(typed));
    if (!value || (typed.size() != 3 && typed.size() != 6)) {
        return std::nullopt;
    }
    return (typed.size() == 3 ? from_rgb4 : from_rgb8)(static_cast<std::uint32_t>(*value));
}

int max_depth_of(Target target) {
    return target == Target::ocs ? 5 : target == Target::ehb ? 6 : 8;
}

bool is_half_brite(const Palette& palette, Target target) {
    return palette.half_brite || target == Target::ehb;
}

Rgb shown_colour(Rgb colour, Target target) {
    return target == Target::aga ? colour : from_rgb4(to_rgb4(colour));
}

ColourTable shown_colours(const Palette& palette, Target target) {
    ColourTable table;
    for (int index = 0; index < static_cast<int>(table.size()); ++index) {
        const bool derived = index / half_brite_base == 1 && is_half_brite(palette, target);
        table[index] =
            derived ? halved(table[index - half_brite_base], target) : shown_colour(palette.at(index), target);
    }
    return table;
}

Target fitting_target(const Palette& palette, int depth) {
    const bool half_brite = depth == max_depth_of(Target::ehb) && palette.half_brite;
    if (depth > max_depth_of(Target::ocs) && !half_brite) {
        return Target::aga;
    }
    for (int index = 0; index < std::min(1 << depth, half_brite_base); ++index) {
        if (!has_four_bits(palette.at(index))) {
            return Target::aga;
        }
    }
    return half_brite ? Target::ehb : Target::ocs;
}

bool is_running(const ColourCycle& cycle) {
    return cycle.active && cycle.rate > 0 && cycle.colours.count() > 1;
}

double steps_per_second(const ColourCycle& cycle) {
    return cycle.rate * 60.0 / 16384;
}

Palette cycled(Palette palette, double seconds) {
    for (const ColourCycle& cycle : palette.cycles) {
        if (!is_running(cycle) || cycle.colours.last >= static_cast<int>(palette.colours.size())) {
            continue;
        }
        const int count = cycle.colours.count();
        const auto steps = static_cast<std::int64_t>(seconds * steps_per_second(cycle)) % count;
        const auto first = palette.colours.begin() + cycle.colours.first;
        std::rotate(first, first + (cycle.reverse ? steps : count - steps), first + count);
    }
    return palette;
}

Palette default_palette(int depth) {
    constexpr std::array<std::uint16_t, 32> first_colours{
        0x000, 0xFFF, 0xD43, 0x48E, 0x4B4, 0xFD4, 0x853, 0x889, 0x334, 0xBCD, 0x823, 0x248, 0x263, 0xF93, 0xEB9, 0xA5C,
        0x112, 0x556, 0xF89, 0x8DF, 0xAE6, 0xFFA, 0x532, 0xB85, 0x425, 0x3AA, 0x166, 0x9ED, 0x772, 0xC62, 0xD9F, 0x55C};
    Palette palette{.name = "palette"};
    for (int index = 0; index < 1 << depth; ++index) {
        // The rest are a cube of six levels a side, kept off the values above, and then greys.
        const int cube = index - 32;
        const auto level = [&](int weight) { return (cube / weight % 6 * 51) ^ 3; };
        palette.colours.push_back(cube < 0     ? from_rgb4(first_colours[index])
                                  : cube < 216 ? rgb_of(level(36), level(6), level(1))
                                               : from_rgb8(0x1C1C1C * (cube - 215)));
    }
    return palette;
}

} // namespace plonk
