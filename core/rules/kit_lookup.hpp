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

/// The tiles of one of the kit's classes, or else those that have a flag of that name.
class TileSelection {
public:
    TileSelection(const Project& project, std::string_view class_name);

    /// -1 asks about an empty cell.
    bool contains(int tile) const { return tile + 1 < std::ssize(members_) && members_[tile + 1] != 0; }

private:
    void add(int tile);

    Bytes members_;
};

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
