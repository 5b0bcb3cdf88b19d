#include "picture/compose.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/parallel.hpp"
#include "rules/appearance.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace plonk {
namespace {

using Layers = std::vector<const Layer*>;

Layers visible_layers(const Map& map) {
    Layers layers;
    for (const Layer& layer : map.layers) {
        if (layer.visible) {
            layers.push_back(&layer);
        }
    }
    return layers;
}

const Palette& layer_palette(const Project& project, const Map& map, const Layer& layer) {
    return palette_of(project, map, shown_tileset(project, layer));
}

/// Null if they all have the colours of the first.
const Layer* layer_with_other_palette(const Project& project, const Map& map, const Layers& layers) {
    const auto colours = [&](const Layer* layer) {
        return shown_colours(layer_palette(project, map, *layer), Target::aga);
    };
    const auto other =
        std::ranges::find_if(layers, [&](const Layer* layer) { return colours(layer) != colours(layers[0]); });
    return other == layers.end() ? nullptr : *other;
}

void draw_tile(const Tileset& tileset, const Tile& tile, LayerLook look, Point at, Picture& picture) {
    const int width = tileset.tile_size.width;
    const auto transparent = static_cast<std::uint8_t>(tileset.transparent);
    const std::uint8_t solid = look.see_through ? 0 : 1;
    for (int y = 0; y < tileset.tile_size.height; ++y) {
        const std::uint8_t* pixels = &tile.pixels[tileset.tile_size.index({0, y})];
        const std::uint8_t* stencil = tile.stencil.empty() ? nullptr : &tile.stencil[tileset.tile_size.index({0, y})];
        std::uint8_t* indices = &picture.indices[picture.size.index({at.x, at.y + y})];
        std::uint8_t* covered = &picture.opaque[picture.size.index({at.x, at.y + y})];
        if (solid && look.offset == 0) {
            std::memcpy(indices, pixels, width);
            std::memset(covered, 1, width);
            continue;
        }
        for (int x = 0; x < width; ++x) {
            const std::uint8_t opaque = stencil ? stencil[x] : pixels[x] != transparent;
            // A pixel that is left undrawn still lends its index, so that a grabbed picture comes back whole.
            const bool takes_index = (opaque | solid | (covered[x] ^ 1)) != 0;
            const int index = pixels[x] + (opaque ? look.offset : look.backdrop_offset);
            indices[x] = takes_index ? static_cast<std::uint8_t>(index) : indices[x];
            covered[x] |= opaque | solid;
        }
    }
}

void draw_layer(const Project& project, const Map& map, const Layer& layer, Rect area, Picture& picture) {
    const Tileset& tileset = shown_tileset(project, layer);
    const Size tile_size = tileset.tile_size;
    const LayerLook look = look_of(project, map, layer);
    parallel_for(area.height, area.width * tile_size.area(), [&](int first, int end) {
        std::vector<Cell> row(area.width);
        for (int y = first; y < end; ++y) {
            read_shown_row(project, map, layer, {area.x, area.y + y}, row);
            for (int x = 0; x < area.width; ++x) {
                if (row[x].empty()) {
                    continue;
                }
                const Tile& tile = tileset.tiles[row[x].tile()];
                const Point at{x * tile_size.width, y * tile_size.height};
                if (row[x].flips() == 0) {
                    draw_tile(tileset, tile, look, at, picture);
                } else {
                    const Tile art{tile.pixels, tile.stencil};
                    draw_tile(tileset, flipped(art, tile_size, row[x].flips()), look, at, picture);
                }
            }
        }
    });
}

Picture compose_layers(const Project& project, const Map& map, const Layers& layers, Rect area) {
    const Size cell = cell_size(project, map);
    const Layer& lowest = layers.empty() ? map.layers[0] : *layers[0];
    Picture picture{
        .size = checked_picture_size(std::int64_t{area.width} * cell.width, std::int64_t{area.height} * cell.height),
        .depth = shown_tileset(project, lowest).depth,
        .palette = layer_palette(project, map, lowest)};
    picture.indices.assign(picture.size.area(), static_cast<std::uint8_t>(shown_tileset(project, lowest).transparent));
    picture.opaque.resize(picture.size.area());
    for (const Layer* layer : layers) {
        const unsigned highest = layer->colour_offset + (1U << shown_tileset(project, *layer).depth) - 1;
        picture.depth = std::clamp(static_cast<int>(std::bit_width(highest)), picture.depth, max_depth);
        draw_layer(project, map, *layer, area, picture);
    }
    if (!std::memchr(picture.opaque.data(), 0, picture.opaque.size())) {
        picture.opaque = Bytes();
    }
    return picture;
}

/// Paints `part` over `result`, each row in the colours that the copper gives its line.
void paint_colours(const Picture& part, const Map& map, Target target, int first_line, Picture& result) {
    const bool is_lowest = result.rgba.empty();
    const int last_change = changing_lines(map.copper) - 1;
    result.size = part.size;
    result.rgba.resize(part.indices.size() * 4);
    parallel_for(part.size.height, part.size.width * std::size_t{5}, [&](int first, int end) {
        ColourTable colours;
        for (int y = first; y < end; ++y) {
            if (y == first || first_line + y <= last_change) {
                colours = colours_on_line(part.palette, map.copper, first_line + y, target);
            }
            for (std::size_t at = part.size.index({0, y}); at < part.size.index({0, y + 1}); ++at) {
                const bool opaque = part.opaque.empty() || part.opaque[at];
                if (opaque || is_lowest) {
                    const Rgb colour = colours[part.indices[at]];
                    const std::array<std::uint8_t, 4> pixel{colour.red, colour.green, colour.blue,
                                                            static_cast<std::uint8_t>(opaque ? 255 : 0)};
                    std::memcpy(&result.rgba[at * 4], pixel.data(), pixel.size());
                }
            }
        }
    });
}

/// Each group of layers shares a palette.
Picture render_true_colour(const Project& project, const Map& map, const std::vector<Layers>& groups, Rect area) {
    Picture result;
    for (const Layers& group : groups) {
        paint_colours(compose_layers(project, map, group, area), map, project.target,
                      area.y * cell_size(project, map).height, result);
    }
    return result;
}

} // namespace

LayerLook look_of(const Project& project, const Map& map, const Layer& layer) {
    const SeeThrough rule = shown_tileset(project, layer).see_through;
    const auto lowest = std::ranges::find_if(map.layers, &Layer::visible);
    const bool is_lowest = lowest == map.layers.end() || lowest->id == layer.id;
    const bool over_layers = rule == SeeThrough::over_layers || map.dual_playfield;
    const bool see_through = rule == SeeThrough::always || (over_layers && !is_lowest);
    return {see_through, layer.colour_offset, see_through || map.dual_playfield ? 0 : layer.colour_offset};
}

Picture compose_indices(const Project& project, const Map& map, Rect area) {
    const Layers layers = visible_layers(map);
    if (const Layer* other = layer_with_other_palette(project, map, layers)) {
        fail("layers \"{}\" and \"{}\" have different palettes, so no one set of indices shows both; give the map a "
             "palette of its own, or hide one of them",
             layers[0]->name, other->name);
    }
    return compose_layers(project, map, layers, area);
}

Picture render_map(const Project& project, const Map& map, Rect area) {
    const Layers layers = visible_layers(map);
    if (layer_with_other_palette(project, map, layers)) {
        std::vector<Layers> groups;
        for (const Layer* layer : layers) {
            groups.push_back({layer});
        }
        return render_true_colour(project, map, groups, area);
    }
    if (!map.copper.empty()) {
        return render_true_colour(project, map, {layers}, area);
    }
    Picture picture = compose_layers(project, map, layers, area);
    const ColourTable colours = shown_colours(picture.palette, project.target);
    picture.palette.colours.assign(colours.begin(), colours.begin() + (1 << picture.depth));
    // An IFF reader halves eight bits where OCS halves four, so the shown colours are spelled out.
    picture.palette.half_brite = false;
    return picture;
}

} // namespace plonk
