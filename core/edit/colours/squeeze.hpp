// Takes a tileset down to fewer planes, changing its looks as little as it can.
#pragma once

#include "model/project.hpp"

namespace plonk {

/// Colours that no longer fit move to places that nothing uses, the commonest first. When those run out, each of the
/// rest is merged into the nearest that fits. Gives the number that were merged: at 0 the picture is as it was.
int squeeze_depth(Project& project, Id tileset, int depth);

} // namespace plonk
