// Any picture as an input: it is grabbed on the way.
#pragma once

#include "formats/format.hpp"

namespace plonk {

Format picture_format();

} // namespace plonk
