#include "picture/nearest_colour.hpp"

#include <algorithm>
#include <set>

namespace plonk {

NearestColour::NearestColour(std::span<const Rgb> colours) : starts_{0} {
    std::vector<Candidate> distinct;
    std::set<std::uint32_t> seen;
    for (int place = 0; place < std::ssize(colours); ++place) {
        if (seen.insert(to_rgb8(colours[place])).second) {
            distinct.push_back({colours[place], place});
        }
    }
    std::vector<int> least(distinct.size());
    for (int cube = 0; cube < 4096; ++cube) {
        // No colour need be tried that is everywhere in the cube further away than some other is anywhere in it.
        int bound = 1 << 30;
        for (std::size_t at = 0; at < distinct.size(); ++at) {
            const Rgb colour = distinct[at].colour;
            int nearest = 0;
            int furthest = 0;
            const std::array offsets{colour.red - (cube >> 4 & 0xF0), colour.green - (cube & 0xF0),
                                     colour.blue - (cube << 4 & 0xF0)};
            for (int axis = 0; axis < 3; ++axis) {
                const int offset = offsets[axis];
                const int gap = offset < 0 ? -offset : offset > 15 ? offset - 15 : 0;
                const int reach = offset < 8 ? 15 - offset : offset;
                nearest += colour_weights[axis] * gap * gap;
                furthest += colour_weights[axis] * reach * reach;
            }
            least[at] = nearest;
            bound = std::min(bound, furthest);
        }
        for (std::size_t at = 0; at < distinct.size(); ++at) {
            if (least[at] <= bound) {
                candidates_.push_back(distinct[at]);
            }
        }
        starts_.push_back(static_cast<int>(candidates_.size()));
    }
}

} // namespace plonk
