// A kit: the data that teaches the editor one game. docs/kits.md describes each part; core/rules gives them meaning.
//
// Where a member names a class, that is one of the kit's tile classes or else the tiles that have a flag of that name.
#pragma once

#include "base/options.hpp"
#include "model/id.hpp"
#include "model/instruction_set.hpp"
#include "model/neighbours.hpp"
#include "model/palette.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace plonk {

/// Some of a cell's flag bits: one for a flag, or as many as its choices need.
struct CellFlag {
    std::string name;
    int first_bit = 0;
    std::vector<std::string> choices; ///< Empty for a flag that is on or off.
    std::string from_tile;            ///< The tile property whose value the flag takes when a tile is drawn.
    Rgb colour{255, 68, 68};          ///< Of its overlay.
    std::string help;

    bool operator==(const CellFlag&) const = default;
};

struct TileClass {
    std::string name;
    std::vector<int> tiles; ///< -1 stands for an empty cell.

    bool operator==(const TileClass&) const = default;
};

/// A key that chooses a tile to draw with.
struct TileKey {
    std::string key;
    int tile = 0;

    bool operator==(const TileKey&) const = default;
};

/// Turns each tile of `from` into the one at the same place in `to`, and leaves the rest.
struct Remap {
    std::string name;
    std::vector<int> from;
    std::vector<int> to;
    bool ink = false; ///< It is drawn with, like a tile. Otherwise it is a command on the selection or the map.
    std::string key;
    std::optional<int> icon; ///< A tile of the kit's art.

    bool operator==(const Remap&) const = default;
};

enum class Breach {
    refuse, ///< The editor does not allow it, and a check calls it an error.
    ask,    ///< The editor asks first, and a check warns of it.
    remove, ///< As `refuse`, and the object goes when drawing leaves it in breach.
};

constexpr auto names_of(Breach) {
    return std::array{"refuse", "ask", "remove"};
}

/// Where an object may be, judged by the square that it stands on.
struct Placement {
    std::string stands_on;               ///< A class; empty for any tile.
    bool below = false;                  ///< `stands_on` means the square under its feet, as in a side view.
    std::optional<Rect> area;            ///< In cells.
    std::vector<std::string> apart_from; ///< Object types with which it may not share a square.
    Breach breach = Breach::refuse;
    std::string message; ///< The rule in the kit's own words.

    bool operator==(const Placement&) const = default;
};

struct ObjectType {
    std::string name;
    std::string key;
    std::optional<int> icon; ///< A tile of the kit's art.
    std::string icon_field;  ///< A field whose value is added to `icon`.
    Rgb colour{255, 170, 51};
    std::optional<Size> size; ///< In pixels; by default one cell.
    bool on_grid = false;     ///< It stands on whole squares, and its x and y are given in cells.
    int least = 0;            ///< How many a finished map needs.
    std::optional<int> limit; ///< For each map.
    int range = 0;            ///< The radius, in cells, of the circle that can be shown around it.
    OptionList fields;
    std::vector<Placement> rules;
    std::string scatter_on; ///< The class on which generators put it; by default wherever its rules allow.

    bool operator==(const ObjectType&) const = default;
};

struct NeighbourTest {
    std::string tile_class;
    NeighbourMask all = 0;  ///< Each of these neighbours is in the class,
    NeighbourMask any = 0;  ///< and at least one of these,
    NeighbourMask none = 0; ///< and none of these.

    bool operator==(const NeighbourTest&) const = default;
};

/// How stored tiles are drawn. The first rule that suits a square chooses its picture.
struct NeighbourRule {
    std::vector<int> tiles;
    std::vector<NeighbourTest> tests;
    std::optional<Rect> outside; ///< It suits only the squares outside this area.
    ShapeSet shapes = ShapeSet::single;
    std::string joins; ///< The class of the neighbours that decide the shape.
    int art = 0;       ///< The first of the shapes in the kit's art.

    bool operator==(const NeighbourRule&) const = default;
};

/// An area whose outline the editor shows.
struct Guide {
    std::string name;
    Rect area; ///< In cells.
    Rgb colour{255, 221, 68};

    bool operator==(const Guide&) const = default;
};

struct Kit {
    std::string name = "amiga";
    std::string title;
    std::string description;
    std::string format; ///< Of its game's `.map` files; empty for raw screen maps.

    Id tileset = 0; ///< Whose tiles the kit's tile numbers mean. 0: the project's first.
    Id art = 0;     ///< The tileset that neighbour rules and icons draw from. 0: the same one.

    Size map_size{40, 32};         ///< Of a new map.
    bool fixed_size = false;       ///< The game takes no other.
    std::optional<int> background; ///< The tile that fills a new map, and that erasing leaves.
    std::optional<int> border;     ///< The tile around the edge of a new map.
    std::optional<Rect> open_area; ///< Outside it there may be only background.
    std::vector<Guide> guides;
    bool keyboard_mode = false; ///< The editor starts in it.

    std::vector<CellFlag> cell_flags;
    std::string right_button_flag; ///< The right button draws with this cell flag on, and the left with it off.
    OptionList map_properties;
    OptionList tile_properties;

    std::vector<TileClass> classes;
    std::vector<TileKey> tile_keys;
    std::vector<Remap> remaps;
    std::vector<ObjectType> object_types;
    std::vector<NeighbourRule> neighbour_rules;
    InstructionSet instructions; ///< Empty if squares have no scripts.
    Record presets;              ///< For each generator by name, a record of the options that it defaults to.

    bool operator==(const Kit&) const;
};

/// The item of one of a kit's lists that has this name, or null.
template <class Item>
const Item* find_named(const std::vector<Item>& items, std::string_view name) {
    const auto found = std::ranges::find(items, name, &Item::name);
    return found == items.end() ? nullptr : &*found;
}

} // namespace plonk
