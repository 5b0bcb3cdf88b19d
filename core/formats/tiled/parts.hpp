// A project's tiles as Tiled counts them: within their own tilesets, or by global ids that run through all of those.
#pragma once

#include "base/options.hpp"
#include "model/project.hpp"

namespace plonk::tiled {

/// Parts that cover all the tiles and no more. A tileset that has none is one part.
std::vector<TilesetPart> parts_of(const Tileset& tileset);

struct NumberedPart {
    Id tileset = 0;
    TilesetPart part;
    int first_id = 1; ///< The part's own, unless the tiles before it have outgrown their ids.
    int columns = 1;  ///< Of its sheet, every cell of which takes an id.
};

/// One for each Tiled tileset that the project makes, in the order of their ids. Stand-ins are left out.
std::vector<NumberedPart> numbered_parts(const Project& project);

/// The global id of each tile.
std::vector<int> global_ids(const Tileset& tileset, std::span<const NumberedPart> parts);

Option global_ids_option();

/// The project as an export should see it. If `tileset` names a part, that becomes a tileset of its own, and the layers
/// that have it keep only its cells, with its own numbers. With `global-ids`, each tile moves to its global id.
Project with_chosen_numbers(Project project, const Options& options);

} // namespace plonk::tiled
