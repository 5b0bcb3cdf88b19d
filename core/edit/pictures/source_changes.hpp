// What the artist has changed in a tileset's picture since it was last taken in, and what was changed in Plonk.
#pragma once

#include "edit/pictures/alignment.hpp"
#include "picture/grab.hpp"

namespace plonk {

/// Three states are compared: the picture as it was (`before`), as it is now (`fresh`), and the project's tileset.
struct SourceChanges {
    TileSource before;
    TileSource after;
    Grabbed fresh;

    ColourNumbers colours_to_fresh{};   ///< Where the artist has put each colour of `before`.
    ColourNumbers colours_to_project{}; ///< Where it is in the project.
    /// The art of the fresh tiles and of the project's, in the colour numbers of `before`.
    Fingerprints fresh_art;
    Fingerprints project_art;
    /// For each tile of `before`, its number now; -1 if it is gone.
    std::vector<int> tiles_to_fresh;
    std::vector<int> tiles_to_project;

    bool is_unchanged() const;
    /// Whether the picture is a level, of which equal tiles are stored once.
    bool is_level() const { return after.layout != 0; }
};

/// The options that the tileset was grabbed with.
Options options_of(const TileSource& source);

/// `frames` is the picture as it is now. Throws an Error if that cannot be grabbed.
SourceChanges compare_source(const Project& project, Id tileset, std::vector<Picture> frames, const Options& options,
                             Warnings& warnings);

} // namespace plonk
