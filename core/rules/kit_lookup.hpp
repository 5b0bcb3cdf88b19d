// Finds what the names and numbers in a kit stand for in a project.
#pragma once

#include "base/text.hpp"
#include "model/project.hpp"

namespace plonk {

/// The tileset whose tiles the kit's numbers mean.
const Tileset& kit_tileset(const Project& project);
/// The tileset that the kit's neighbour rules and icons draw from.
const Tileset& kit_art(const Project& project);
/// Whether the kit's tile numbers, and so its rules, apply to this layer.
bool follows_kit(const Project& project, const Layer& layer);
/// The map's lowest layer that follows the kit, on which objects stand. Null if there is none.
const Layer* ground_layer(const Project& project, const Map& map);

/// A property or field: as it is stored, or else its default. Null if it has neither.
const Value& value_of(const OptionList& described, const Record& stored, std::string_view name);

/// A value as a game's code sees it: a flag is 0 or 1, and a choice its place in the list. Nothing for other text.
std::optional<std::int64_t> number_of(const Option& described, const Value& value);

/// Whether the tile is in the kit's class of that name, or else has a flag of that name. -1 asks about an empty cell.
bool is_in_class(const Project& project, int tile, std::string_view class_name);

/// "grass", or "tile 7" if the kit's tileset has no name for it.
std::string tile_title(const Project& project, int tile);

/// The end of a message about an unknown name: "; choose a, b or c", or nothing if the list is empty.
template <class Item>
std::string choice_of(const std::vector<Item>& items) {
    std::vector<std::string> names;
    for (const Item& item : items) {
        names.push_back(item.name);
    }
    return names.empty() ? "" : "; choose " + list_alternatives(names);
}

} // namespace plonk
