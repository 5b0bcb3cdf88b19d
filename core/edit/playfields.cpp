#include "edit/playfields.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "rules/appearance.hpp"

namespace plonk {

void check_dual_playfield(const Project& project, const Map& map) {
    if (map.layers.size() != 2) {
        fail("a dual playfield needs two layers, but map \"{}\" has {}", map.name, map.layers.size());
    }
    for (const Layer& layer : map.layers) {
        const Tileset& tileset = shown_tileset(project, layer);
        if (tileset.depth > max_playfield_depth) {
            fail("layer \"{}\" has {} planes, but a playfield may have at most {}; reduce its tileset's depth",
                 layer.name, tileset.depth, max_playfield_depth);
        }
        if (tileset.transparent != 0) {
            fail("tileset \"{}\" has {} as its transparent colour, but a playfield is transparent in colour 0",
                 tileset.name, tileset.transparent);
        }
    }
    const auto [low, high] = std::minmax(map.layers[0].colour_offset, map.layers[1].colour_offset);
    if (low != 0 || high != second_playfield_offset) {
        fail("the layers of a dual playfield need the colour offsets 0 and {}, but those of map \"{}\" have {} and {}",
             second_playfield_offset, map.name, low, high);
    }
}

void set_dual_playfield(Project& project, Id map_id, bool on) {
    Map& map = project.edit_map(map_id);
    map.dual_playfield = on;
    if (!on) {
        return;
    }
    if (map.layers.back().colour_offset == 0) {
        map.layers[0].colour_offset = second_playfield_offset;
    }
    check_dual_playfield(project, map);
    const std::vector<Rgb> spare = default_palette(max_playfield_depth + 1).colours;
    for (const Layer& layer : map.layers) {
        const Palette& palette = palette_of(project, map, shown_tileset(project, layer));
        if (const std::size_t count = palette.colours.size(); count < spare.size()) {
            std::vector<Rgb>& colours = project.edit_palette(palette.id).colours;
            colours.insert(colours.end(), spare.begin() + static_cast<std::ptrdiff_t>(count), spare.end());
        }
    }
}

} // namespace plonk
