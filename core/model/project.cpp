#include "model/project.hpp"

#include "base/limits.hpp"

namespace plonk {

bool Project::operator==(const Project& other) const = default;

const Palette& Project::palette(Id id) const {
    return palettes[index_of_id(palettes, id)];
}

const Tileset& Project::tileset(Id id) const {
    return tilesets[index_of_id(tilesets, id)];
}

const Map& Project::map(Id id) const {
    return maps[index_of_id(maps, id)];
}

Palette& Project::edit_palette(Id id) {
    return palettes.edit(index_of_id(palettes, id));
}

Tileset& Project::edit_tileset(Id id) {
    return tilesets.edit(index_of_id(tilesets, id));
}

Map& Project::edit_map(Id id) {
    return maps.edit(index_of_id(maps, id));
}

const Layer& layer_of(const Project& project, LayerRef where) {
    return project.map(where.map).layer(where.layer);
}

Layer& edit_layer(Project& project, LayerRef where) {
    return project.edit_map(where.map).edit_layer(where.layer);
}

Size cell_size(const Project& project, const Map& map) {
    return project.tileset(map.layers.at(0).tileset).tile_size;
}

const Palette& palette_of(const Project& project, const Map& map, const Tileset& tileset) {
    return project.palette(map.palette != 0 ? map.palette : tileset.palette);
}

Map make_map(std::string name, Id tileset, CellGrid cells) {
    Map map{.name = std::move(name), .size = cells.size()};
    add_with_id(map.layers, Layer{.name = "ground", .tileset = tileset, .cells = std::move(cells)});
    return map;
}

Project make_project(Palette palette, Tileset tileset, CellGrid cells) {
    Project project{.target = fitting_target(palette, tileset.depth)};
    palette.name = palette.name.empty() ? "palette" : palette.name;
    tileset.name = tileset.name.empty() ? "tiles" : tileset.name;
    tileset.palette = add_with_id(project.palettes, std::move(palette));
    const Id tileset_id = add_with_id(project.tilesets, std::move(tileset));
    add_with_id(project.maps, make_map("main", tileset_id, std::move(cells)));
    return project;
}

Project blank_project(Size map_size, Size tile_size, int depth) {
    Tileset tileset{.tile_size = checked_tile_size(tile_size.width, tile_size.height), .depth = depth};
    tileset.tiles.push_back(blank_tile(tileset));
    return make_project(default_palette(depth), std::move(tileset),
                        CellGrid(checked_map_size(map_size.width, map_size.height), Cell::of(0)));
}

} // namespace plonk
