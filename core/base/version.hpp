// The release number.
#pragma once

#include <string_view>

namespace plonk {

std::string_view version();

} // namespace plonk
