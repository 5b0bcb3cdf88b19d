#include "export/recipes/presets.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "export/source/symbols.hpp"
#include "formats/raw/tile_numbering.hpp"
#include "rules/kit_lookup.hpp"

#include <algorithm>

namespace plonk {
namespace {

std::vector<const Tileset*> tilesets_in_use(const Project& project) {
    std::vector<const Tileset*> used;
    for (const Map& map : project.maps) {
        for (const Layer& layer : map.layers) {
            if (const Tileset* tileset = &project.tileset(layer.tileset); !std::ranges::contains(used, tileset)) {
                used.push_back(tileset);
            }
        }
    }
    return used;
}

void rename_files(Recipe& recipe, const std::string& part, const std::string& replacement) {
    const auto renamed = [&](std::string name) { return name.replace(name.find(part), part.size(), replacement); };
    recipe.file = renamed(recipe.file);
    if (recipe.options.contains("include")) {
        recipe.options.set("include", renamed(recipe.options["include"].text()));
    }
}

/// Cells as wide as the tiles need, and the highest value for an empty one where tile 0 cannot stand for it.
Recipe suited_map_recipe(const Project& project, Recipe recipe) {
    int most_tiles = 0;
    bool needs_empty = false;
    for (const Tileset* tileset : tilesets_in_use(project)) {
        most_tiles = std::max(most_tiles, number_tiles(project, *tileset, {}).count());
        needs_empty = needs_empty || (!tileset->tiles.empty() && !is_blank(*tileset, tileset->tiles[0]));
    }
    if (!recipe.options.contains("container")) {
        if (most_tiles + (needs_empty ? 1 : 0) > 256) {
            recipe.options.set("cell", "word");
        }
        if (needs_empty) {
            recipe.options.set("empty", recipe.options.contains("cell") ? 0xFFFF : 0xFF);
        }
    }
    if (std::ranges::any_of(project.maps, [](const Map& map) { return map.layers.size() > 1; })) {
        rename_files(recipe, "{map}", "{map}_{layer}");
    }
    return recipe;
}

std::vector<Recipe> suited_recipes(const Project& project, const Recipe& pattern) {
    if (pattern.kind == "map") {
        return {suited_map_recipe(project, pattern)};
    }
    const std::vector<const Tileset*> tilesets = tilesets_in_use(project);
    std::vector<Recipe> recipes;
    SymbolTable names;
    for (const Tileset* tileset : tilesets) {
        Recipe& recipe = recipes.emplace_back(pattern);
        if (tilesets.size() > 1) {
            const std::string name = names.claim(lower_case(prefix_symbol(tileset->name)));
            recipe.name += " of " + name;
            rename_files(recipe, "data/", "data/" + name + "_");
            recipe.options.set("tileset", tileset->name);
        }
        // The ST's screen has four planes. Deeper art keeps its own, for a Falcon.
        if (recipe.options.contains("depth") && tileset->depth > recipe.options["depth"].integer()) {
            recipe.options.erase("depth");
        }
        if (recipe.kind == "palette" && project.target == Target::aga && !recipe.options.contains("format")) {
            recipe.options.set("format", "rgb8");
        }
    }
    return recipes;
}

} // namespace

std::span<const Preset> all_presets() {
    static const std::vector<Preset> presets{
        {"screen-designer",
         "Screen Designer",
         "Consecutive planes with a collision mask, and a byte a cell",
         {{"tiles", "tiles", "data/tiles.bin", {{"mask", "after"}}},
          {"maps", "map", "data/{map}.map"},
          {"palette", "palette", "data/palette.bin"}}},
        {"blitter",
         "Interleaved blitter",
         "One blit a tile: interleaved planes, full masks, words in the map",
         {{"tiles", "tiles", "data/tiles.bin", {{"layout", "interleaved"}, {"include", "data/tiles.i"}}},
          {"masks", "masks", "data/masks.bin", {{"mask", "repeated"}}},
          {"maps", "map", "data/{map}.map", {{"cell", "word"}, {"include", "data/{map}.i"}}},
          {"palette", "palette", "data/palette.bin"}}},
        {"ace",
         "ACE",
         "A one-column .bm with its mask, a .plt, and maps column by column",
         {{"tiles", "tiles", "data/tiles.bm", {{"layout", "interleaved"}, {"container", "ace"}}},
          {"masks", "masks", "data/tiles_mask.bm", {{"mask", "repeated"}, {"container", "ace"}}},
          {"maps", "map", "data/{map}.map", {{"order", "columns"}}},
          {"palette", "palette", "data/palette.plt", {{"format", "ace"}}}}},
        {"ratr0",
         "RATR0",
         "A tile sheet with its palette and mask, and levels that count from 1",
         {{"tiles",
           "tiles",
           "data/tiles.ts",
           {{"layout", "interleaved"}, {"mask", "repeated"}, {"container", "ratr0"}}},
          {"maps", "map", "data/{map}.lvl", {{"container", "ratr0"}}}}},
        {"atari-st",
         "Atari ST",
         "A word of each plane in turn, masks to AND with, and the ST's own colour words",
         {{"tiles", "tiles", "data/tiles.bin", {{"layout", "atari"}, {"depth", 4}}},
          {"masks", "masks", "data/masks.bin", {{"invert-mask", true}, {"mask-from", "opaque"}}},
          {"maps", "map", "data/{map}.map"},
          {"palette", "palette", "data/palette.bin", {{"format", "atari-ste"}, {"depth", 4}}}}},
    };
    return presets;
}

void apply_preset(Project& project, std::string_view name) {
    const auto preset = std::ranges::find(all_presets(), name, &Preset::name);
    if (preset == all_presets().end()) {
        fail_usage("there is no preset named \"{}\"{}", name,
                   choice_of(std::vector(all_presets().begin(), all_presets().end())));
    }
    for (const Recipe& pattern : preset->recipes) {
        for (Recipe& recipe : suited_recipes(project, pattern)) {
            project.recipes.erase_if(
                [&](const Recipe& old) { return old.name == recipe.name || old.file == recipe.file; });
            project.recipes.push_back(std::move(recipe));
        }
    }
}

} // namespace plonk
