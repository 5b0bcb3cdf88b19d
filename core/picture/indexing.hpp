// Gives pictures a palette: their own colours exactly, the nearest of a given palette, or a reduction.
#pragma once

#include "base/error.hpp"
#include "picture/picture.hpp"

#include <optional>
#include <span>

namespace plonk {

/// An ordered pattern keeps equal tiles equal; error diffusion is smoother, but makes each tile differ.
enum class Dither { none, ordered, diffusion };

constexpr auto names_of(Dither) {
    return std::array{"none", "ordered", "diffusion"};
}

struct Indexing {
    int depth = 8;               ///< The most planes that the result may take.
    Target target = Target::aga; ///< Whose colours a reduction chooses from.
    bool reduce = false;         ///< Merge colours that do not fit, rather than refuse them with their count.
    Dither dither = Dither::none;
    /// Match to this. Without it, colours are numbered by first appearance.
    std::optional<Palette> palette;
    /// Entries of `palette` that may be given the colours that it lacks. Without this list, those take the nearest.
    std::optional<std::vector<int>> spare;
    int transparent = 0; ///< The index of clear pixels, with a `palette`.
};

/// Makes the pictures, indexed or not, into indexed ones with one palette and the fewest planes that hold it. If any
/// pixel is clear, they all get a transparent index, which is 0 unless `how` says otherwise.
void index_pictures(std::span<Picture> pictures, const Indexing& how, Warnings& warnings);

} // namespace plonk
