// Runs a generator on a layer.
#pragma once

#include "edit/drawing.hpp"
#include "generate/generator.hpp"

namespace plonk {

/// The selection, or else all of the map, as far as the kit lets it be drawn on.
Region generator_area(const Project& project, LayerRef where, const Drawing& drawing);

/// The tile that a role's value comes to, or -1 for none.
int tile_of_role(const Drawing& drawing, int value);

/// Generates within `generator_area`, and paints each role with what its option names. `values` may hold others
/// besides the generator's options; they are ignored. The pattern and the mirror do not apply.
void paint_generated(Project& project, LayerRef where, const Drawing& drawing, const Generator& generator,
                     const Options& values);

/// For a project that has only its blank tile: gives each role's tile a plain colour, so that the result can be seen.
void add_plain_tiles(Project& project, const Drawing& drawing, const Generator& generator, const Options& values);

} // namespace plonk
