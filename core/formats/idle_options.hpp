// Catches the options that were given for a format that is not in use, which would otherwise be passed over.
#pragma once

#include "formats/formats.hpp"

namespace plonk {

/// Fails as bad usage for a reader's or writer's option that neither the input's format nor the caller, whose options
/// are `used`, takes. One that asks for what is so already is let through.
void refuse_idle_options(const Input& input, const Options& options, const OptionList& used);

} // namespace plonk
