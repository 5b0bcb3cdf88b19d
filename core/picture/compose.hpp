// Draws a map in software, as the canvas draws it on the GPU.
#pragma once

#include "model/project.hpp"
#include "picture/picture.hpp"

namespace plonk {

/// How a layer's pixels become colour indices.
struct LayerLook {
    bool see_through = false; ///< Pixels that are not opaque are left undrawn.
    int offset = 0;           ///< Added to opaque pixels.
    int backdrop_offset = 0;  ///< Added to the others. In a dual playfield they show colour 0, so it is 0.
};

LayerLook look_of(const Project& project, const Map& map, const Layer& layer);

/// The visible layers within `area` (in cells) as indices, with their palette as stored. Pixels that nothing covers
/// are marked transparent. Throws an Error if the layers have different palettes.
Picture compose_indices(const Project& project, const Map& map, Rect area);

/// The same as the target machine shows it: indexed where one palette gives the colours; in true colour where layers
/// have different palettes or the map has copper gradients.
Picture render_map(const Project& project, const Map& map, Rect area);

} // namespace plonk
