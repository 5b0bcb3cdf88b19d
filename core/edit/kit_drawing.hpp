// What a kit adds to drawing: its rules, and inks for its remaps and cell flags.
#pragma once

#include "edit/drawing.hpp"

namespace plonk {

/// For after the `touched` cells of a layer have changed from `before`. It takes back terrain outside the open area,
/// turns emptied ground into background, and removes the objects that may not stand on what was drawn.
void enforce_kit_rules(Project& project, LayerRef where, const CellGrid& before, const Region& touched);

/// It leaves alone a layer that does not follow the kit. Its eraser does the reverse.
SpecialInk remap_ink(const Remap& remap);
/// Its eraser sets the flag to 0.
SpecialInk flag_ink(const CellFlag& flag, int value);

} // namespace plonk
