// What a project looks like, whatever its tiles and colours are numbered.
#pragma once

#include "model/project.hpp"

namespace plonk::test {

/// The colour of each pixel of each map as 0x00RRGGBB, or all ones where nothing covers it, after cycling this long.
std::vector<std::uint32_t> looks_of(Project project, double seconds = 0);

} // namespace plonk::test
