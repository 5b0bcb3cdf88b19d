#include "edit/colours/palettes.hpp"

#include "base/error.hpp"
#include "edit/colours/family.hpp"
#include "model/choose.hpp"

namespace plonk {

Id add_palette_variant(Project& project, Id original) {
    Palette copy = project.palette(original);
    copy.name = unused_name(project.palettes, copy.name);
    copy.variant_of = original;
    return add_with_id(project.palettes, std::move(copy));
}

void show_in_palette(Project& project, LayerRef where, Id palette) {
    Id& shown = project.map(where.map).palette != 0 ? project.edit_map(where.map).palette
                                                    : project.edit_tileset(layer_of(project, where).tileset).palette;
    const Id replaced = std::exchange(shown, palette);
    if (colour_family(project, replaced).tilesets.empty() && project.palette(replaced).variant_of == 0) {
        project.edit_palette(replaced).variant_of = palette;
    }
}

void remove_palette(Project& project, Id id) {
    const Palette removed = project.palette(id);
    ColourFamily family = colour_family(project, id);
    family.palettes.erase(id);
    if (family.palettes.empty() && !family.tilesets.empty()) {
        fail("\"{}\" is the only palette of tileset \"{}\"", removed.name,
             project.tileset(family.tilesets[0].tileset).name);
    }
    const Id heir = family.palettes.empty() ? 0 : *family.palettes.begin();
    project.palettes.erase(index_of_id(project.palettes, id));
    for (const Id relative : family.palettes) {
        if (project.palette(relative).variant_of == id) {
            project.edit_palette(relative).variant_of = relative == heir ? removed.variant_of : heir;
        }
    }
    for (const TilesetShowing& showing : family.tilesets) {
        if (project.tileset(showing.tileset).palette == id) {
            project.edit_tileset(showing.tileset).palette = heir;
        }
    }
    for (const Id map : family.maps) {
        if (project.map(map).palette == id) {
            project.edit_map(map).palette = 0;
        }
    }
}

void take_colours(Palette& palette, const Palette& loaded) {
    palette.colours.resize(std::max(palette.colours.size(), loaded.colours.size()));
    std::ranges::copy(loaded.colours, palette.colours.begin());
    if (!loaded.cycles.empty()) {
        palette.cycles = loaded.cycles;
    }
}

void set_cycle(Palette& palette, std::size_t index, const ColourCycle& cycle) {
    palette.cycles.resize(std::max(palette.cycles.size(), index + 1));
    palette.cycles[index] = cycle;
    palette.colours.resize(std::max<std::size_t>(palette.colours.size(), cycle.colours.last + 1));
}

} // namespace plonk
