// Tiled's maps and tilesets in XML and in JSON, and its layers as CSV.
#pragma once

#include "formats/format.hpp"

namespace plonk::tiled {

Format tmx_format();
Format tmj_format();
Format tsx_format();
Format tsj_format();
Format csv_format();

} // namespace plonk::tiled
