// A map as the project's kit starts one.
#pragma once

#include "model/project.hpp"

namespace plonk {

/// What erasing leaves on the layer: the kit's background on the ground layer, otherwise an empty cell.
Cell background_cell(const Project& project, const Map& map, const Layer& layer);

/// One layer of the kit's tileset, filled with its background (or else tile 0) and framed by its border, with the
/// defaults of its map properties. It has no id yet. Throws an Error if the kit takes only another size.
Map new_map(const Project& project, std::string name, Size size);

} // namespace plonk
