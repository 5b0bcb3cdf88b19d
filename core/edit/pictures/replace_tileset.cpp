#include "base/text.hpp"
#include "edit/pictures/take_in.hpp"
#include "edit/tile_references.hpp"
#include "model/choose.hpp"

namespace plonk {
namespace {

void take_palette(Project& project, Id id, Palette palette) {
    const Palette old = project.palette(project.tileset(id).palette);
    palette.id = old.id;
    palette.name = old.name;
    palette.variant_of = old.variant_of;
    const auto shares_it = [&](const Tileset& other) { return other.id != id && other.palette == old.id; };
    if (palette.colours != old.colours && std::ranges::any_of(project.tilesets, shares_it)) {
        palette.name = unused_name(project.palettes, old.name);
        palette.variant_of = 0;
        project.edit_tileset(id).palette = add_with_id(project.palettes, std::move(palette));
    } else {
        project.edit_palette(old.id) = std::move(palette);
    }
}

} // namespace

void fit_target(Project& project, Id id) {
    const Tileset& tileset = project.tileset(id);
    const Palette& palette = project.palette(tileset.palette);
    const bool needs_own_halves = tileset.depth == max_depth_of(Target::ehb) && !palette.half_brite;
    if (project.target != Target::aga && (tileset.depth > max_depth_of(project.target) || needs_own_halves)) {
        project.target = fitting_target(palette, tileset.depth);
    }
}

void replace_tileset(Project& project, Id id, Grabbed grabbed, TileSource source, Warnings& warnings) {
    const TileUses uses = count_tile_uses(project, id);
    Tileset& tileset = project.edit_tileset(id);
    const Tileset& fresh = grabbed.tileset;
    int count = tileset.tiles.size();
    while (count > fresh.tiles.size() && !uses.is_used(count - 1) && !is_locked(tileset, count - 1)) {
        --count;
    }
    if (count > fresh.tiles.size()) {
        warnings.push_back(text("the picture has {}, but tile {} is in use; blank tiles stand in for the rest",
                                counted(fresh.tiles.size(), "tile"), count - 1));
    }
    const bool keeps_masks = tileset.tile_size == fresh.tile_size;
    if (!keeps_masks && std::ranges::any_of(tileset.tiles, [](const Tile& tile) { return !tile.mask.empty(); })) {
        warnings.emplace_back("the tiles have another size, so their edited collision masks are gone");
    }
    tileset.tile_size = fresh.tile_size;
    tileset.depth = fresh.depth;
    tileset.transparent = fresh.transparent;
    tileset.see_through = fresh.see_through;
    tileset.columns = fresh.columns;
    tileset.parts.clear();
    tileset.source = std::optional(std::move(source));
    tileset.tiles.resize(std::max(count, fresh.tiles.size()));
    for (int number = 0; number < tileset.tiles.size(); ++number) {
        Tile& tile = tileset.tiles.edit(number);
        take_art(tile, tileset, number < fresh.tiles.size() ? fresh.tiles[number] : blank_tile(fresh), fresh);
        tile.mask.resize(keeps_masks ? tile.mask.size() : 0);
    }
    take_palette(project, id, std::move(grabbed.palette));
    for (int map = 0; map < project.maps.size(); ++map) {
        for (Layer& layer : project.maps.edit(map).layers) {
            layer.colour_offset =
                layer.tileset == id && grabbed.colour_offset > 0 ? grabbed.colour_offset : layer.colour_offset;
        }
    }
    fit_target(project, id);
}

} // namespace plonk
