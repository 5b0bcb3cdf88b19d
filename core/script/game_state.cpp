#include "script/game_state.hpp"

namespace plonk {
namespace {

void advance(Toggle& toggle) {
    if (toggle.period > 0 && --toggle.left == 0) {
        toggle.on = !toggle.on;
        toggle.left = toggle.period;
    }
}

void advance(Cycle& cycle) {
    if (cycle.bounces && cycle.highest > 0 && cycle.value == (cycle.falling ? 0 : cycle.highest)) {
        cycle.falling = !cycle.falling;
    }
    cycle.value = floor_mod(cycle.value + (cycle.falling ? -1 : 1), cycle.highest + 1);
}

} // namespace

const MapState& GameState::of_map(int map) const {
    static const MapState untouched;
    const auto found = maps.find(map);
    return found == maps.end() ? untouched : found->second;
}

bool GameState::bit(int map, int number) const {
    return number < local_script_bits ? of_map(map).bits.test(number) : global_bits.test(number);
}

void GameState::set_bit(int map, int number, bool on) {
    if (number < local_script_bits) {
        maps[map].bits.set(number, on);
    } else {
        global_bits.set(number, on);
    }
}

void count_step(GameState& state) {
    ++state.steps;
    for (int index = 0; index < script_counters; ++index) {
        state.timers[index] = std::max(0, state.timers[index] - 1);
        advance(state.toggles[index]);
        advance(state.cycles[index]);
    }
}

} // namespace plonk
