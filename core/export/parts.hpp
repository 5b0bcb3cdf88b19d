// Exports of several tables: all in one file, with a constant for where each starts, or one table to a file.
#pragma once

#include "export/export_data.hpp"

namespace plonk {

/// `part`: "all" or one of these.
Option part_option(std::vector<std::string> parts);

/// Adds the part, at an even offset, if the options ask for it.
void add_part(ExportData& whole, const Options& options, const std::string& name, ExportData part);

} // namespace plonk
