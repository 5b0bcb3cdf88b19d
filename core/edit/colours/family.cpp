#include "edit/colours/family.hpp"

#include "base/limits.hpp"
#include "rules/appearance.hpp"

#include <map>

namespace plonk {
namespace {

/// If one of the two is in the set, puts the other in too.
void join_palettes(std::set<Id>& palettes, Id first, Id second) {
    if (palettes.contains(first) || palettes.contains(second)) {
        palettes.insert({first, second});
    }
}

void add_related_palettes(const Project& project, std::set<Id>& palettes) {
    for (const Palette& palette : project.palettes) {
        if (find_id(project.palettes, palette.variant_of)) {
            join_palettes(palettes, palette.id, palette.variant_of);
        }
    }
    for (const Map& map : project.maps) {
        const Palette& first = palette_of(project, map, shown_tileset(project, map.layers[0]));
        for (const Layer& layer : map.layers) {
            const Palette& own = project.palette(shown_tileset(project, layer).palette);
            // Layers whose palettes are equal make one screen, as do those that one copper list runs over.
            if (map.palette != 0 || !map.copper.empty() || own.colours == first.colours) {
                join_palettes(palettes, own.id, first.id);
            }
        }
    }
}

} // namespace

ColourFamily colour_family(const Project& project, Id palette) {
    ColourFamily family{.palettes = {palette}};
    for (std::size_t known = 0; known != family.palettes.size();) {
        known = family.palettes.size();
        add_related_palettes(project, family.palettes);
    }
    for (const Id id : family.palettes) {
        family.half_brite |= is_half_brite(project.palette(id), project.target);
    }
    std::map<Id, TilesetShowing> shown;
    for (const Map& map : project.maps) {
        for (const Layer& layer : map.layers) {
            if (const Tileset& tileset = shown_tileset(project, layer); family.palettes.contains(tileset.palette)) {
                family.maps.insert(map.id);
                shown[tileset.id].offsets.insert(layer.colour_offset);
                shown[tileset.id].backdrop_offsets.insert(map.dual_playfield ? 0 : layer.colour_offset);
            }
        }
    }
    for (const Tileset& tileset : project.tilesets) {
        if (family.palettes.contains(tileset.palette)) {
            TilesetShowing showing = shown.contains(tileset.id) ? shown[tileset.id] : TilesetShowing{0, {0}, {0}};
            showing.tileset = tileset.id;
            family.tilesets.push_back(std::move(showing));
        }
    }
    return family;
}

PixelCounts count_pixels(const Tileset& tileset) {
    PixelCounts counts;
    ColourCounts plain{};
    for (const Tile& tile : tileset.tiles) {
        if (tile.stencil.empty()) {
            for (const std::uint8_t pixel : tile.pixels) {
                ++plain[pixel];
            }
        }
        for (std::size_t at = 0; at < tile.stencil.size(); ++at) {
            ++(tile.stencil[at] ? counts.opaque : counts.other)[tile.pixels[at]];
        }
    }
    for (int value = 0; value < max_colours; ++value) {
        (value == tileset.transparent ? counts.other : counts.opaque)[value] += plain[value];
    }
    return counts;
}

ColourCounts count_colour_uses(const Project& project, const ColourFamily& family) {
    ColourCounts uses{};
    const auto add = [&](const ColourCounts& counts, const std::set<int>& offsets) {
        for (const int offset : offsets) {
            for (int value = 0; value < max_colours; ++value) {
                uses[(value + offset) % max_colours] += counts[value];
            }
        }
    };
    for (const TilesetShowing& showing : family.tilesets) {
        const PixelCounts counts = count_pixels(project.tileset(showing.tileset));
        add(counts.opaque, showing.offsets);
        add(counts.other, showing.backdrop_offsets);
    }
    return uses;
}

std::set<int> changing_colours(const Project& project, const ColourFamily& family) {
    std::set<int> colours;
    for (const Id palette : family.palettes) {
        for (const ColourCycle& cycle : project.palette(palette).cycles) {
            for (int index = cycle.colours.first; is_running(cycle) && index <= cycle.colours.last; ++index) {
                colours.insert(index);
            }
        }
    }
    for (const Id map : family.maps) {
        for (const Gradient& gradient : project.map(map).copper) {
            colours.insert(gradient.colour);
        }
    }
    return colours;
}

void recolour_pixels(Tileset& tileset, const std::array<std::uint8_t, 256>& values) {
    Bytes pixels(tileset.tile_size.area());
    for (int number = 0; number < tileset.tiles.size(); ++number) {
        std::ranges::transform(tileset.tiles[number].pixels, pixels.begin(),
                               [&](std::uint8_t pixel) { return values[pixel]; });
        if (pixels != tileset.tiles[number].pixels) {
            tileset.tiles.edit(number).pixels = pixels;
        }
    }
}

} // namespace plonk
