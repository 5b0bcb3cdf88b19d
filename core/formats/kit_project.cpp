// Projects that start from a kit file, or are given one.
#include "formats/kit_file.hpp"
#include "model/choose.hpp"
#include "rules/kit_lookup.hpp"
#include "rules/new_map.hpp"

namespace plonk {
namespace {

KitSheet blank_sheet() {
    const Tileset usual;
    const Project blank = blank_project({1, 1}, usual.tile_size, usual.depth);
    return {blank.tilesets.front(), blank.palettes.front()};
}

/// Adds the sheet as a tileset, and its palette unless the project has those colours already.
Id add_sheet(Project& project, KitSheet sheet) {
    const auto same = std::ranges::find(project.palettes, sheet.palette.colours, &Palette::colours);
    sheet.palette.name = unused_name(project.palettes, "palette");
    sheet.tileset.name = unused_name(project.tilesets, sheet.tileset.name);
    sheet.tileset.palette = same != project.palettes.end() ? same->id : add_with_id(project.palettes, sheet.palette);
    project.target = std::max(project.target, fitting_target(sheet.palette, sheet.tileset.depth));
    return add_with_id(project.tilesets, std::move(sheet.tileset));
}

/// The kit's own pictures are of use only in the very colours that they were painted in.
void merge_tiles(Project& project, Id id, const KitSheet& sheet) {
    const bool same_colours = project.palette(project.tileset(id).palette).colours == sheet.palette.colours;
    Tileset& tileset = project.edit_tileset(id);
    const bool fits =
        same_colours && tileset.tile_size == sheet.tileset.tile_size && tileset.depth >= sheet.tileset.depth;
    for (int number = 0; number < sheet.tileset.tiles.size(); ++number) {
        const Tile& offered = sheet.tileset.tiles[number];
        if (number == tileset.tiles.size()) {
            tileset.tiles.push_back(fits ? offered : blank_tile(tileset));
        }
        Tile& tile = tileset.tiles.edit(number);
        tile.name = tile.name.empty() ? offered.name : tile.name;
        tile.overview = tile.overview ? tile.overview : offered.overview;
        for (const Member& property : offered.properties) {
            if (!tile.properties.contains(property.name)) {
                tile.properties.append(property.name, property.value);
            }
        }
    }
}

/// Gives the id of the art, which takes the place of an earlier kit's where nothing else uses that.
Id replace_art(Project& project, const KitFile& file) {
    const Id old = project.kit->art;
    const auto draws_from_it = [&](const Map& map) { return std::ranges::contains(map.layers, old, &Layer::tileset); };
    if (std::ranges::none_of(project.maps, draws_from_it) &&
        !std::ranges::contains(project.stamps, old, &Stamp::tileset)) {
        project.tilesets.erase_if([&](const Tileset& tileset) { return tileset.id == old; });
    }
    return file.art ? add_sheet(project, *file.art) : 0;
}

} // namespace

Project new_project(const KitFile& file, std::optional<Size> map_size) {
    Project project{.kit = file.kit};
    const Id tiles = add_sheet(project, file.tiles ? *file.tiles : blank_sheet());
    const Id art = file.art ? add_sheet(project, *file.art) : 0;
    project.kit.edit().tileset = file.tiles ? tiles : 0;
    project.kit.edit().art = art;
    add_with_id(project.maps, new_map(project, "main", map_size.value_or(file.kit.map_size)));
    return project;
}

void apply_kit(Project& project, const KitFile& file) {
    Kit kit = file.kit;
    kit.tileset = project.kit->tileset != 0 ? kit_tileset(project).id : project.maps.front().layers.front().tileset;
    if (file.tiles) {
        merge_tiles(project, kit.tileset, *file.tiles);
    }
    kit.art = replace_art(project, file);
    project.kit = std::move(kit);
}

} // namespace plonk
