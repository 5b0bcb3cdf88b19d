#include "model/choose.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

namespace plonk {
namespace {

template <class List>
const auto& chosen_item(const List& items, const Options& options, std::string_view option) {
    if (!options.has(option)) {
        return items.front();
    }
    const std::string wanted = options.text(option);
    std::vector<std::string> names;
    for (const auto& item : items) {
        if (item.name == wanted) {
            return item;
        }
        names.push_back(text("\"{}\" ({})", item.name, names.size()));
    }
    const auto number = parse_integer(wanted);
    if (!number || *number < 0 || *number >= std::ssize(names)) {
        fail("there is no {} \"{}\"; choose {}", split(option, '-')[0], wanted, list_alternatives(names));
    }
    return items[static_cast<int>(*number)];
}

} // namespace

OptionList choosing_options() {
    return {text_option("map", "The map, by name or by number from 0; the first by default"),
            text_option("layer", "The layer, by name or by number from 0; the first by default"),
            text_option("tileset", "The tileset, by name or by number from 0; the layer's by default")};
}

Option palette_name_option() {
    return labelled("Palette",
                    text_option("palette-name", "One of the project's palettes, by name or by number from 0"));
}

const Map& chosen_map(const Project& project, const Options& options) {
    return chosen_item(project.maps, options, "map");
}

const Layer& chosen_layer(const Project& project, const Options& options) {
    return chosen_item(chosen_map(project, options).layers, options, "layer");
}

const Tileset& chosen_tileset(const Project& project, const Options& options) {
    return options.has("tileset") ? chosen_item(project.tilesets, options, "tileset")
                                  : project.tileset(chosen_layer(project, options).tileset);
}

const Palette& chosen_palette(const Project& project, const Options& options) {
    return options.has("palette-name")
               ? chosen_item(project.palettes, options, "palette-name")
               : palette_of(project, chosen_map(project, options), chosen_tileset(project, options));
}

} // namespace plonk
