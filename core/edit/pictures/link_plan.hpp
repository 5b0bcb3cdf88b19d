// What following a picture would do to each tile and colour; the questions and the update both come from it.
#pragma once

#include "edit/pictures/source_changes.hpp"

namespace plonk {

enum class Moved { renumber, keep_numbers, by_position };
enum class Reordered { follow, keep };
enum class Edited { keep, overwrite };

constexpr auto names_of(Moved) {
    return std::array{"renumber", "keep-numbers", "by-position"};
}

constexpr auto names_of(Reordered) {
    return std::array{"follow", "keep"};
}

constexpr auto names_of(Edited) {
    return std::array{"keep", "overwrite"};
}

struct TilePlan {
    int tile = -1;          ///< In the project; -1 if it has none.
    bool is_new = true;     ///< The art is not what the picture had, nor what the tile has.
    bool is_edited = false; ///< In Plonk.

    bool is_conflict() const { return is_new && is_edited; }
};

/// One for each fresh tile.
std::vector<TilePlan> plan_tiles(const SourceChanges& changes, const Options& answers);

struct ColourPlan {
    int index = 0; ///< In the project.
    Rgb colour;
    bool is_edited = false;
};

/// One for each colour that the artist has changed or added.
std::vector<ColourPlan> plan_colours(const SourceChanges& changes, const Palette& palette);

} // namespace plonk
