// What keyboard mode, play mode and reports read from tiles, cells and maps, in any kit that has such things.
//
// A wall is a tile. Its description is the tile's name, and the rest are tile properties.
#pragma once

#include "model/project.hpp"

#include <optional>
#include <string>

namespace plonk {

enum class Heading { north, east, south, west };

constexpr auto names_of(Heading) {
    return std::array{"north", "east", "south", "west"};
}

constexpr Point step_towards(Heading heading) {
    return std::array<Point, 4>{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}}[static_cast<std::size_t>(heading)];
}

/// The square, brought round from the other side if the map wraps.
Point across_seam(const Map& map, Point square);

/// The cell flag named "blocking" or "blocked". Null if the kit has neither.
const CellFlag* blocking_flag(const Kit& kit);
/// By that flag, on any layer. In a kit without one, by a tile property of either name, or "solid".
bool is_blocking(const Project& project, const Map& map, Point square);

/// A map property, or its default. Null if it has neither.
const Value& map_property(const Project& project, const Map& map, std::string_view name);
/// From the map properties "start-x" and "start-y", if it has them.
std::optional<Point> start_square(const Project& project, const Map& map);
void set_start_square(Map& map, Point square);

/// The tile's "character" property; empty if it has none.
std::string character_of(const Tile& tile);

struct WallFlag {
    char letter;
    std::string_view name;
};

inline constexpr std::array<WallFlag, 7> wall_flags{{{'V', "visible"},
                                                     {'O', "occludes"},
                                                     {'S', "symmetric"},
                                                     {'B', "base"},
                                                     {'b', "blocking"},
                                                     {'B', "building"},
                                                     {'S', "special"}}};

struct WallReadout {
    int number = -1; ///< -1 for an empty cell.
    std::string character;
    std::string description;
    std::string overhead;
    std::string facing;
    std::array<bool, wall_flags.size()> flags{};
};

/// Of a wall as it would be placed.
WallReadout wall_readout(const Kit& kit, const Tileset& tileset, int tile);
/// Of a square: blocking and building are its own, and special says whether it has a script.
WallReadout square_readout(const Project& project, LayerRef where, Point square);
/// "VOS- b--".
std::string flags_text(const WallReadout& readout);

} // namespace plonk
