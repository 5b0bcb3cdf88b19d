#include "model/copper.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"

#include <algorithm>
#include <bitset>

namespace plonk {

Rgb colour_on_line(const Gradient& gradient, int line, Target target) {
    const auto below = std::ranges::upper_bound(gradient.stops, line, {}, &ColourStop::line);
    if (below == gradient.stops.begin()) {
        return shown_colour(below->colour, target);
    }
    const ColourStop& above = *std::prev(below);
    const Rgb from = shown_colour(above.colour, target);
    if (below == gradient.stops.end()) {
        return from;
    }
    const Rgb to = shown_colour(below->colour, target);
    const int step = target == Target::aga ? 1 : 17;
    const std::int64_t span = below->line - above.line;
    const std::int64_t along = line - above.line;
    const auto blend = [&](int first, int last) {
        const std::int64_t levels = first / step * (span - along) + last / step * along;
        return static_cast<std::uint8_t>((2 * levels + span) / (2 * span) * step);
    };
    return {blend(from.red, to.red), blend(from.green, to.green), blend(from.blue, to.blue)};
}

ColourTable colours_on_line(const Palette& palette, std::span<const Gradient> gradients, int line, Target target) {
    Palette changed{.colours = palette.colours, .half_brite = palette.half_brite};
    changed.colours.resize(max_colours);
    for (const Gradient& gradient : gradients) {
        changed.colours[gradient.colour] = colour_on_line(gradient, line, target);
    }
    return shown_colours(changed, target);
}

int changing_lines(std::span<const Gradient> gradients) {
    int lines = 0;
    for (const Gradient& gradient : gradients) {
        lines = std::max(lines, gradient.stops.back().line + 1);
    }
    return lines;
}

void check_gradients(std::span<const Gradient> gradients) {
    std::bitset<max_colours> taken;
    for (const Gradient& gradient : gradients) {
        if (taken.test(gradient.colour)) {
            fail("colour {} has two copper gradients; keep one", gradient.colour);
        }
        taken.set(gradient.colour);
        if (gradient.stops.empty()) {
            fail("the copper gradient of colour {} has no stops; add one, or remove the gradient", gradient.colour);
        }
        const auto stray = std::ranges::is_sorted_until(gradient.stops, {}, &ColourStop::line);
        if (stray != gradient.stops.end()) {
            fail("the copper gradient of colour {} has a stop at line {} after one at line {}; list them from the top "
                 "down",
                 gradient.colour, stray->line, std::prev(stray)->line);
        }
    }
}

} // namespace plonk
