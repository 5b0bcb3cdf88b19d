// All that changes while a project is played. A plain value.
#pragma once

#include "script/walls.hpp"

#include <bitset>
#include <map>
#include <utility>

namespace plonk {

struct Toggle {
    bool on = false;
    int period = 0; ///< Steps between flips; 0 while it is stopped.
    int left = 0;

    bool operator==(const Toggle&) const = default;
};

struct Cycle {
    int value = 0;
    int highest = 0;
    bool bounces = false;
    bool falling = false;

    bool operator==(const Cycle&) const = default;
};

struct WallAnimation {
    std::vector<int> walls;
    int delay = 0; ///< Fiftieths of a second for each wall.

    bool operator==(const WallAnimation&) const = default;
};

/// What scripts have done to one map.
struct MapState {
    std::bitset<local_script_bits> bits;
    std::map<Point, bool> blocking;
    std::map<Point, std::string> buildings; ///< The kind of each.
    std::optional<int> light;
    bool torches_out = false;

    bool operator==(const MapState&) const = default;
};

struct Party {
    int map = 0; ///< Its number in the project's list.
    Point square;
    Heading heading = Heading::north;
    int gold = 0;
    std::vector<int> items;
    int capacity = 8;              ///< How many items it can carry.
    std::map<int, int> attributes; ///< Its best of each, by the number of the choice; 0 if absent.

    bool operator==(const Party&) const = default;
};

struct GameState {
    Party party;
    int steps = 0;
    std::optional<int> last_item;
    std::string auto_map;
    std::bitset<script_bits> global_bits; ///< The local ones are unused.
    std::array<int, script_counters> variables{};
    std::array<int, script_counters> timers{};
    std::array<Toggle, script_counters> toggles{};
    std::array<Cycle, script_counters> cycles{};
    std::map<int, MapState> maps; ///< By number.

    bool operator==(const GameState&) const = default;

    const MapState& of_map(int map) const;
    bool bit(int map, int number) const;
    void set_bit(int map, int number, bool on);
};

/// Counts one step: timers run down, toggles flip and cycles move.
void count_step(GameState& state);

} // namespace plonk
