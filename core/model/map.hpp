// A map: layers of cells of one size, with what stands on them.
#pragma once

#include "base/shared.hpp"
#include "base/value.hpp"
#include "model/cell_grid.hpp"
#include "model/copper.hpp"
#include "model/id.hpp"
#include "model/object.hpp"
#include "model/square_scripts.hpp"

#include <string>
#include <vector>

namespace plonk {

struct Layer {
    Id id = 0;
    std::string name;
    Id tileset = 0;
    CellGrid cells;        ///< As large as the map. Every tile number in it exists in the tileset.
    int colour_offset = 0; ///< Added to its pixels: 8 for a back playfield.
    bool visible = true;
    bool locked = false;
    double parallax_x = 1; ///< How far it moves when the view moves by one pixel.
    double parallax_y = 1;
    Record properties;

    bool operator==(const Layer&) const = default;
};

/// What the format that a map came from needs to save it back unchanged. Only that format looks inside.
struct FormatRecord {
    std::string format;
    Value data;

    bool operator==(const FormatRecord&) const = default;
};

struct Map {
    Id id = 0;
    std::string name;
    Size size;
    Id palette = 0;     ///< If not 0, it stands in for the palettes of the layers' tilesets.
    bool wraps = false; ///< The left and right edges adjoin.
    bool dual_playfield = false;
    Record properties;
    std::vector<Layer> layers; ///< At least one, from the bottom up. Their tilesets have one tile size.
    SharedList<Object> objects;
    Shared<ScriptsBySquare> scripts;
    std::vector<Gradient> copper;
    Shared<FormatRecord> origin;

    bool operator==(const Map&) const = default;
    const Layer& layer(Id layer_id) const { return layers.at(index_of_id(layers, layer_id)); }
    Layer& edit_layer(Id layer_id) { return layers.at(index_of_id(layers, layer_id)); }
};

} // namespace plonk
