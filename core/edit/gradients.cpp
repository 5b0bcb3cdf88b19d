#include "edit/gradients.hpp"

#include "base/error.hpp"

#include <algorithm>

namespace plonk {

int add_gradient(Map& map, const Palette& palette, int registers, int last_line) {
    for (int colour = 0; colour < registers; ++colour) {
        if (!std::ranges::contains(map.copper, colour, &Gradient::colour)) {
            map.copper.push_back({colour, {{0, palette.at(colour)}, {last_line, palette.at(colour)}}});
            return static_cast<int>(map.copper.size()) - 1;
        }
    }
    fail("every colour has a gradient already");
}

int add_stop(Gradient& gradient, int line, Target target) {
    auto place = std::ranges::lower_bound(gradient.stops, line, {}, &ColourStop::line);
    if (place == gradient.stops.end() || place->line != line) {
        place = gradient.stops.insert(place, {line, colour_on_line(gradient, line, target)});
    }
    return static_cast<int>(place - gradient.stops.begin());
}

void move_stop(Gradient& gradient, int stop, int line) {
    std::vector<ColourStop>& stops = gradient.stops;
    const int highest = stop > 0 ? stops[stop - 1].line + 1 : 0;
    const int lowest = stop + 1 < std::ssize(stops) ? stops[stop + 1].line - 1 : std::numeric_limits<int>::max();
    if (highest <= lowest) {
        stops[stop].line = std::clamp(line, highest, lowest);
    }
}

void remove_stop(Map& map, int gradient, int stop) {
    std::vector<ColourStop>& stops = map.copper[gradient].stops;
    stops.erase(stops.begin() + stop);
    if (stops.empty()) {
        map.copper.erase(map.copper.begin() + gradient);
    }
}

} // namespace plonk
