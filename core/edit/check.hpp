// Everything that `plonk check` and the problems panel list.
#pragma once

#include "rules/problems.hpp"

namespace plonk {

std::vector<Problem> check_project(const Project& project);

} // namespace plonk
