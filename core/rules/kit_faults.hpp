// Whether the parts of a kit fit together.
#pragma once

#include "model/kit.hpp"

namespace plonk {

/// Throws an Error for the first name that is missing, given twice or unknown, and for flags that overlap.
void validate_kit(const Kit& kit);

} // namespace plonk
