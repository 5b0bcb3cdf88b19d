// Changes a map's copper gradients.
#pragma once

#include "model/map.hpp"

namespace plonk {

/// Gives the first of the `registers` that has none a gradient of its own colour from
/// line 0 to `last_line`, so that nothing looks different yet. Returns its place in `map.copper`.
int add_gradient(Map& map, const Palette& palette, int registers, int last_line);

/// The stop takes the colour that the line has now. Returns its place, or that of a stop which is there already.
int add_stop(Gradient& gradient, int line, Target target);
/// As far as the stops beside it allow.
void move_stop(Gradient& gradient, int stop, int line);
/// A gradient goes with its last stop.
void remove_stop(Map& map, int gradient, int stop);

} // namespace plonk
