#include "edit/generating.hpp"

#include "base/error.hpp"
#include "base/progress.hpp"
#include "rules/kit_lookup.hpp"

namespace plonk {
namespace {

Ink ink_of_role(const Drawing& drawing, int value, Point origin) {
    if (value == role_foreground) {
        return foreground_ink(drawing, origin);
    }
    return value == role_background ? erasing_ink(drawing) : brush_ink(Brush::of(Cell::of(value)), origin, 0);
}

} // namespace

Region generator_area(const Project& project, LayerRef where, const Drawing& drawing) {
    const Region area = working_area(drawing, project.map(where.map));
    const std::optional<Rect>& open = project.kit->open_area;
    return open && follows_kit(project, layer_of(project, where)) ? area & *open : area;
}

int tile_of_role(const Drawing& drawing, int value) {
    if (value == role_foreground) {
        return drawing.brush.first().tile();
    }
    return value == role_background ? drawing.background.tile() : std::max(value, -1);
}

void paint_generated(Project& project, LayerRef where, const Drawing& drawing, const Generator& generator,
                     const Options& values) {
    const Options options = values.restricted_to(options_of(generator, project, where));
    const Region area = generator_area(project, where, drawing);
    if (area.empty()) {
        fail("the area lies outside the part of the map that can be drawn on");
    }
    const Tileset& tileset = project.tileset(layer_of(project, where).tileset);
    for (const Role& role : generator.roles) {
        if (const int tile = tile_of_role(drawing, options.integer(role.name)); tile >= tileset.tiles.size()) {
            fail("{} is tile {}, but \"{}\" has {}; choose another, or \"nothing\"", role.name, tile, tileset.name,
                 counted(tileset.tiles.size(), "tile"));
        }
    }
    Drawing within = drawing;
    within.selection = area;
    within.seed = static_cast<std::uint64_t>(options.long_integer("seed"));
    GeneratorJob job{project, where, area, options, Random(within.seed), !drawing.selection.empty()};
    const Generated generated = generator.generate(job);
    std::size_t done = 0;
    for (const Coat& coat : generated.coats) {
        report_progress(done++, generated.coats.size());
        if (const int value = options.integer(coat.role); value != role_nothing) {
            draw(project, where, within, coat.region, ink_of_role(within, value, area.bounds().origin()),
                 {.pattern = false, .mirror = false});
        }
    }
    if (generated.finish) {
        generated.finish(project);
    }
}

void add_plain_tiles(Project& project, const Drawing& drawing, const Generator& generator, const Options& values) {
    const Options options = values.restricted_to(options_of(generator, project, {1, 1}));
    Tileset& tileset = project.tilesets.edit(0);
    std::vector<Rgb>& colours = project.edit_palette(tileset.palette).colours;
    int last_colour = 0;
    for (const Role& role : generator.roles) {
        const int tile = tile_of_role(drawing, options.integer(role.name));
        if (tile < 0 || last_colour + 1 >= std::ssize(colours)) {
            continue;
        }
        const int colour = tile == 0 ? 0 : ++last_colour;
        colours[colour] = role.colour;
        tileset.tiles.resize(std::max(tileset.tiles.size(), tile + 1), blank_tile(tileset));
        tileset.tiles.set(tile, Tile{.pixels = Bytes(tileset.tile_size.area(), static_cast<std::uint8_t>(colour)),
                                     .name = role.name});
    }
}

} // namespace plonk
