// Decides which of a Tiled map's tilesets are joined, and gives each layer its tileset.
#pragma once

#include "base/options.hpp"
#include "formats/tiled/source_layers.hpp"
#include "model/project.hpp"

namespace plonk::tiled {

/// Reads the pictures. A tileset that a tile layer uses must fit the map's cells; any other that cannot be held is left
/// out, with a warning.
void load_sheets(std::span<Sheet> sheets, std::span<const SourceLayer> layers, Size cell, const Path& folder,
                 Warnings& warnings);

/// Adds the tilesets and their palettes to the project, and gives each tile layer its tileset and its cells.
///
/// Art that shares a layer is joined, and so are markers. A layer that mixes the two gets a joined copy of its own, so
/// that the other layers keep the art as it is.
void add_tilesets(Project& project, std::span<Sheet> sheets, std::span<SourceLayer> layers, Rect area, Size cell,
                  PropertyTypes& types, const Options& options, Warnings& warnings);

} // namespace plonk::tiled
