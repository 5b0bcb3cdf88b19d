#include "formats/rpgmap/rpgmap.hpp"
#include "model/choose.hpp"

namespace plonk {

bool can_take_sheet(const Project& project) {
    const Map& map = project.maps.front();
    return project.maps.size() == 1 && map.layers.size() == 1 && project.stamps.empty() &&
           map.origin->format == "rpgmap";
}

void take_sheet(Project& project, const Options& options, Warnings& warnings) {
    Warnings kept_anyway;
    const Bytes positions = write_rpgmap({project, {}, Options(choosing_options(), {})}, kept_anyway).front().bytes;
    const Project other = read_rpgmap({positions, {}, options}, warnings);
    Map& map = project.maps.edit(0);
    Layer& layer = map.layers.front();
    layer.cells = other.maps[0].layers[0].cells;
    layer.colour_offset = other.maps[0].layers[0].colour_offset;
    map.origin = other.maps[0].origin;
    Tileset& tileset = project.edit_tileset(layer.tileset);
    Palette& palette = project.edit_palette(tileset.palette);
    palette = other.palettes[0];
    palette.id = tileset.palette;
    tileset = other.tilesets[0];
    tileset.id = layer.tileset;
    tileset.palette = palette.id;
    project.target = std::max(project.target, other.target);
}

} // namespace plonk
