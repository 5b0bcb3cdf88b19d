// Finds the colour of a list that is nearest to a given one.
#pragma once

#include "model/palette.hpp"

#include <span>
#include <vector>

namespace plonk {

/// How much red, green and blue count when colours are compared.
inline constexpr std::array<int, 3> colour_weights{3, 4, 2};

inline int colour_distance(Rgb a, Rgb b) {
    const int red = a.red - b.red;
    const int green = a.green - b.green;
    const int blue = a.blue - b.blue;
    return colour_weights[0] * red * red + colour_weights[1] * green * green + colour_weights[2] * blue * blue;
}

/// Setting up takes as long as some thousands of plain searches; after that, each looks at only a few colours.
class NearestColour {
public:
    /// There must be at least one.
    explicit NearestColour(std::span<const Rgb> colours);

    /// Its place in the list; of equally near colours, the first.
    int operator()(Rgb colour) const {
        const int cube = (colour.red >> 4) << 8 | (colour.green & 0xF0) | colour.blue >> 4;
        int best = 0;
        int best_distance = 1 << 30;
        for (int at = starts_[cube]; at < starts_[cube + 1]; ++at) {
            const int distance = colour_distance(colour, candidates_[at].colour);
            best = distance < best_distance ? candidates_[at].place : best;
            best_distance = std::min(distance, best_distance);
        }
        return best;
    }

private:
    struct Candidate {
        Rgb colour;
        int place = 0;
    };

    /// For each of 16x16x16 cubes of colour space, those that can be the nearest to a point in it.
    std::vector<Candidate> candidates_;
    std::vector<int> starts_;
};

} // namespace plonk
