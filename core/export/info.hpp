// What `plonk info` says: what is in a project, and what it costs in memory.
#pragma once

#include "export/budget.hpp"

namespace plonk {

/// `format` is the name of the one that it was read from.
Value info_value(const Project& project, std::string_view format, const Budget& budget);
std::string info_text(const Project& project, std::string_view format, const Budget& budget);

} // namespace plonk
