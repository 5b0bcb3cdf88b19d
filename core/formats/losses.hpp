// Says what is left out when a project is saved in a format that holds one layer of one map.
#pragma once

#include "formats/format.hpp"

namespace plonk {

/// What the format holds besides the layer's tile numbers.
struct LayerFormatHolds {
    unsigned cell_flags = 0; ///< Bits of `Cell::flags`.
    bool wrapping = false;
    bool flips = false;
    std::vector<std::string> map_properties;
    std::vector<std::string> tile_properties;
    std::vector<std::string> object_types;
};

/// Tile pictures are left to the format, which knows where they may come from.
void report_layer_losses(const WriteRequest& request, const LayerFormatHolds& holds, Warnings& losses);

} // namespace plonk
