// Keeps several palettes for the same tiles, and takes colours from palette files.
#pragma once

#include "model/project.hpp"

namespace plonk {

/// Adds a copy, which is reordered along with the original from then on.
Id add_palette_variant(Project& project, Id original);

/// The palette becomes the map's if that has one of its own, and otherwise the layer's tileset's. The one that it
/// replaces stays in the family.
void show_in_palette(Project& project, LayerRef where, Id palette);

/// What used it takes another palette of its family. Throws an Error if it is in use and has none.
void remove_palette(Project& project, Id palette);

/// Takes the colours of `loaded`, and its cycling ranges if it has any. Colours past its end stay as they are.
void take_colours(Palette& palette, const Palette& loaded);

/// Gives the palette all the colours of its range, without which it cannot cycle.
void set_cycle(Palette& palette, std::size_t index, const ColourCycle& cycle);

} // namespace plonk
