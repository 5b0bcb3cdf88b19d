// plonk generate: runs a generator on a map, or on a new one.
#include "base/limits.hpp"
#include "base/text.hpp"
#include "cli/command.hpp"
#include "edit/generating.hpp"
#include "edit/terrain/terrain_ink.hpp"
#include "formats/formats.hpp"
#include "formats/kit_file.hpp"
#include "model/choose.hpp"
#include "rules/new_map.hpp"

namespace plonk::cli {
namespace {

OptionList place_options() {
    return {text_option("kit", "The map's kit: a built-in one by name, or a kit file"),
            size_option("size", {}, 1, max_map_side,
                        "Of the new map; in a map that has its size already, of an area at its centre"),
            {.name = "area", .type = OptionType::rectangle, .help = "The cells to work in; by default all"},
            text_option("terrain", "A terrain of the layer's tileset, to draw with as the foreground")};
}

/// Empty for all of the map.
Rect chosen_area(const Options& options, Size map) {
    Rect area;
    if (options.has("area")) {
        area = options.rectangle("area");
    } else if (options.has("size") && options.size("size") != map) {
        const Size size = options.size("size");
        area = Rect::at({(map.width - size.width) / 2, (map.height - size.height) / 2}, size);
    } else {
        return {};
    }
    if (area.x < 0 || area.y < 0 || area.empty() || area.width > map.width - area.x ||
        area.height > map.height - area.y) {
        fail("the area {} does not lie within the map, which is {}", to_text(area), to_text(map));
    }
    return area;
}

void generate(const Generator& generator, Invocation& call) {
    const Options& options = call.options;
    Project project;
    bool needs_tiles = false;
    if (call.input.empty()) {
        const KitFile file = open_kit(options.has("kit") ? options.text("kit") : built_in_kit_names().front());
        const bool is_sized = options.has("size") && !file.kit.fixed_size;
        project = new_project(file, is_sized ? std::optional(options.size("size")) : std::nullopt);
        needs_tiles = !file.tiles;
        project.target = options.has("target") ? options.choice<Target>("target") : project.target;
    } else {
        project = open_given_input(call, options_of(generator) + place_options() + output_options()).project;
    }
    const LayerRef where{chosen_map(project, options).id, chosen_layer(project, options).id};
    const Cell background = background_cell(project, project.map(where.map), layer_of(project, where));
    Drawing drawing{.brush = Brush::of(Cell::of(background.tile() == 1 ? 0 : 1)),
                    .background = background.empty() ? Cell::of(0) : background,
                    .selection = chosen_area(options, project.map(where.map).size)};
    if (options.has("terrain")) {
        const Tileset& tileset = project.tileset(layer_of(project, where).tileset);
        drawing.seed = static_cast<std::uint64_t>(options.long_integer("seed"));
        use_terrain(drawing, tileset, terrain_named(tileset, options.text("terrain")));
    }
    if (needs_tiles) {
        add_plain_tiles(project, drawing, generator, options);
    }
    paint_generated(project, where, drawing, generator, options);
    const bool is_unnamed = call.output == "-" && !options.has("to");
    const Format& format = is_unnamed ? format_named("plonk") : output_format(project, call.output, options);
    write_files(encode_project(project, format, call.output, options, call.warnings), Durability::precious);
}

std::vector<Command> generator_commands() {
    std::vector<Command> commands;
    for (const Generator& generator : all_generators()) {
        commands.push_back(
            {.name = generator.name,
             .summary = generator.summary,
             .input = Need::optional,
             .works_in_place = true,
             .options = [=] { return options_of(generator) + place_options() + output_options() + input_options(); },
             .run = [=](Invocation& call) { generate(generator, call); }});
    }
    return commands;
}

} // namespace

Command generate_command() {
    return {.name = "generate",
            .summary = "Generate an island, a maze, a city or a whole map",
            .kinds = generator_commands};
}

} // namespace plonk::cli
