// Picks a map, layer or tileset by the name or number that a user gave.
#pragma once

#include "base/options.hpp"
#include "model/project.hpp"

#include <string>

namespace plonk {

/// `map`, `layer` and `tileset`.
OptionList choosing_options();
Option palette_name_option();

/// The default is the first map, its first layer and that layer's tileset. A name wins over a number; numbers count
/// from 0. Each throws an Error that lists what there is.
const Map& chosen_map(const Project& project, const Options& options);
const Layer& chosen_layer(const Project& project, const Options& options);
const Tileset& chosen_tileset(const Project& project, const Options& options);
/// The one that `palette-name` gives, or else the one that the map shows the tileset in.
const Palette& chosen_palette(const Project& project, const Options& options);

/// `wanted`, with a number after it if an item of the list already has that name.
template <class List>
std::string unused_name(const List& items, const std::string& wanted) {
    std::string name = wanted;
    const auto is_taken = [&](const auto& item) { return item.name == name; };
    for (int number = 2; std::any_of(items.begin(), items.end(), is_taken); ++number) {
        name = wanted + std::to_string(number);
    }
    return name;
}

} // namespace plonk
