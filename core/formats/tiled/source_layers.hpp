// The layers of a Tiled map, taken out of their groups, with their cells as global ids.
#pragma once

#include "formats/tiled/layer_data.hpp"
#include "formats/tiled/properties.hpp"
#include "formats/tiled/sheet.hpp"
#include "model/map.hpp"

#include <set>

namespace plonk::tiled {

struct SourceChunk {
    Rect area;
    std::vector<GlobalId> ids;
};

struct SourceLayer {
    Node node;
    Layer layer;  ///< With what its groups pass down, and no cells yet.
    Point offset; ///< In pixels.
    std::vector<SourceChunk> chunks;
    std::set<int> sheets; ///< Those that its cells use.

    bool has_tiles() const { return node.words("type") == "tilelayer"; }
    std::string place() const { return text("layer \"{}\"", layer.name); }
};

/// Tile and object layers, from the bottom up. It lists what is dropped, and counts the uses of the sheets, which are
/// in the order of their first ids.
std::vector<SourceLayer> read_source_layers(Node map, std::span<Sheet> sheets, PropertyTypes& types,
                                            Warnings& warnings);

/// The map's own size, or for an infinite map its used cells, rounded out to 16.
Rect area_of(Node map, std::span<const SourceLayer> layers);

/// `firsts` has, for each sheet, the number that its first tile has in the layer's tileset. It uses the chunks
/// up, so that a large layer is never in memory twice.
CellGrid take_cells(SourceLayer& layer, Rect area, std::span<const Sheet> sheets, std::span<const int> firsts);

} // namespace plonk::tiled
