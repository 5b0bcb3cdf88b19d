// Turns layers into what the viewer scrolls: one set of tiles, their masks and one map, all made by the exports.
#pragma once

#include "base/error.hpp"
#include "export/export_data.hpp"
#include "model/project.hpp"

#include <vector>

namespace plonk {

struct PlayfieldRequest {
    std::vector<Layer> layers; ///< From the bottom up, and all visible.
    std::vector<Id> solid;     ///< Those of them whose collision masks count.
    Size cells;                ///< At least the map's size; the rest is empty.
    int depth = 0;
    /// Number only the tiles that the map shows. Otherwise a layer that can be shown as it is keeps its numbers.
    bool compact = false;
};

struct Playfield {
    ExportData tiles;
    ExportData masks; ///< Empty if no layer is solid.
    ExportData map;
    int tile_count = 0;
    int cell_bytes = 0;
};

Playfield make_playfield(const Project& project, const Map& map, const PlayfieldRequest& request, Warnings& warnings);

} // namespace plonk
