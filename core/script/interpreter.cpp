#include "script/interpreter.hpp"

#include "base/text.hpp"

namespace plonk {
namespace {

constexpr std::size_t max_outputs = 100;
constexpr int max_gold = 999'999'999;
constexpr int max_timer = 255;

/// In the order of the choices of a comparison: equal, not equal, below, at most, above, at least.
bool compares(int value, int comparison, int other) {
    const std::array results{value == other, value != other,  (value < other),
                             value <= other, (value > other), value >= other};
    return comparison < std::ssize(results) && results[comparison];
}

class Interpreter {
public:
    Interpreter(const Project& project, GameState& state, int map, Point square)
        : project_(project), state_(state), party_(state.party), map_(map), square_(square) {}

    ScriptOutcome run(const std::vector<Instruction>& script) && {
        std::size_t next = 0;
        for (int steps = 0; next < script.size() && outcome_.fault.empty(); ++steps) {
            now_ = &script[next++];
            if (action() == ScriptAction::end || action() == ScriptAction::stop) {
                break;
            }
            if (steps == max_script_steps) {
                outcome_.fault = text("it seems endless, and was stopped after {} instructions", max_script_steps);
                outcome_.events.resize(std::min<std::size_t>(outcome_.events.size(), 1));
                break;
            }
            if (const std::optional<int> item = value_of_kind(*now_, ArgumentKind::item)) {
                state_.last_item = item;
            }
            if (jumps()) {
                next = value_of_kind(*now_, ArgumentKind::line).value() - 1;
            }
        }
        return std::move(outcome_);
    }

private:
    ScriptAction action() const { return now_->type->action; }
    int value(std::size_t index) const { return now_->values[index]; }
    const ScriptArgument& argument(std::size_t index) const { return now_->type->arguments[index]; }
    std::string word(std::size_t index) const { return lower_case(value_text(argument(index), value(index))); }

    /// A loop may give any number of these; the first will do.
    template <class Item>
    static void add(std::vector<Item>& items, Item item) {
        if (items.size() < max_outputs) {
            items.push_back(std::move(item));
        }
    }

    void note(std::string words) { add(outcome_.events, {.words = std::move(words)}); }

    bool is_on() const {
        return argument(0).kind == ArgumentKind::bit ? state_.bit(map_, value(0)) : state_.toggles[value(0)].on;
    }

    int& counter() {
        switch (argument(0).kind) {
        case ArgumentKind::timer: return state_.timers[value(0)];
        case ArgumentKind::cycle: return state_.cycles[value(0)].value;
        default: return state_.variables[value(0)];
        }
    }

    void set_counter(int number) {
        counter() = std::clamp(number, 0, argument(0).kind == ArgumentKind::timer ? max_timer : max_script_word);
    }

    /// Carries out the instruction, and says whether it takes its jump.
    bool jumps() {
        using enum ScriptAction;
        switch (action()) {
        case jump: return true;
        case jump_if_set: return is_on();
        case jump_if_clear: return !is_on();
        case jump_if: return compares(counter(), value(1), value(2));
        case jump_if_carried: return std::ranges::contains(party_.items, value(0));
        case check_attribute:
            return (party_.attributes.contains(value(0)) ? party_.attributes[value(0)] : 0) < value(1);
        case give_item: return !pick_up(value(0));
        case take_item: return !hand_over(value(0));
        case take_gold: return !pay(value(0));
        default: act(); return false;
        }
    }

    void act() {
        using enum ScriptAction;
        switch (action()) {
        case set: state_.set_bit(map_, value(0), true); break;
        case clear: state_.set_bit(map_, value(0), false); break;
        case flip: state_.set_bit(map_, value(0), !is_on()); break;
        case assign: set_counter(value(1)); break;
        case add: set_counter(counter() + value(1)); break;
        case subtract: set_counter(counter() - value(1)); break;
        case start_toggle: state_.toggles[value(0)] = {false, value(1), value(1)}; break;
        case start_cycle:
            state_.cycles[value(0)] = {value(3) != 0 ? value(1) : 0, value(1), value(2) != 0, value(3) != 0};
            break;
        case give_gold:
            party_.gold = std::min(party_.gold + value(0), max_gold);
            note(text("Got {} gold", value(0)));
            break;
        case allow_spell: Interpreter::add(outcome_.spells, {value(0), value(1)}); break;
        case message: Interpreter::add(outcome_.events, {PlayEvent::Kind::message, message_text(), value(0)}); break;
        case display_wall: outcome_.wall = value(0); break;
        case animate:
        case animate_list: start_animation(); break;
        case block: state_.maps[map_].blocking[square_] = value(0) != 0; break;
        case teleport: move_party(party_.map, 0); break;
        case exit: move_party(value(0), 1); break;
        case light:
            state_.maps[map_].light = value(0) > argument(0).max ? std::nullopt : std::optional(value(0));
            state_.maps[map_].torches_out = value(1) != 0;
            break;
        case auto_map: state_.auto_map = word(0); break;
        case building:
            state_.maps[map_].buildings[square_] = word(0);
            note(text("A building: {}", word(0)));
            break;
        default: note(to_text(*now_));
        }
    }

    bool pick_up(int item) {
        if (std::ssize(party_.items) >= party_.capacity) {
            return false;
        }
        party_.items.push_back(item);
        note("Got " + item_name(project_, item));
        return true;
    }

    bool hand_over(int item) {
        const auto carried = std::ranges::find(party_.items, item);
        if (carried == party_.items.end()) {
            return false;
        }
        party_.items.erase(carried);
        note("Gave up " + item_name(project_, item));
        return true;
    }

    bool pay(int gold) {
        if (party_.gold < gold) {
            return false;
        }
        party_.gold -= gold;
        note(text("Paid {} gold", gold));
        return true;
    }

    std::string message_text() const {
        const auto found = project_.tables->messages.find(value(1));
        if (found == project_.tables->messages.end()) {
            return text("(message {})", value(1));
        }
        std::string words = found->second;
        const std::string item = state_.last_item ? item_name(project_, *state_.last_item) : "nothing";
        for (std::size_t at = 0; (at = words.find("@o", at)) != std::string::npos; at += item.size()) {
            words.replace(at, 2, item);
        }
        return words;
    }

    void start_animation() {
        WallAnimation animation;
        if (action() == ScriptAction::animate) {
            for (int wall = value(0); wall <= value(1); ++wall) {
                animation.walls.push_back(wall);
            }
            animation.delay = value(2);
        } else {
            animation = {{value(0), value(1), value(2)}, value(3)};
            std::erase(animation.walls, 0);
        }
        add(outcome_.animations, std::move(animation));
    }

    /// The square and the heading are the three values from `first` on.
    void move_party(int map, std::size_t first) {
        const Point square{value(first), value(first + 1)};
        if (map >= project_.maps.size() || !project_.maps[map].size.contains(square)) {
            outcome_.fault = text("{} leads nowhere", to_text(*now_));
            return;
        }
        party_.map = map;
        party_.square = square;
        party_.heading = from_name<Heading>(word(first + 2)).value_or(party_.heading);
        note(text("Moved to {} of \"{}\"", to_text(square), project_.maps[map].name));
    }

    const Project& project_;
    GameState& state_;
    Party& party_;
    int map_;
    Point square_;
    const Instruction* now_ = nullptr;
    ScriptOutcome outcome_;
};

} // namespace

ScriptOutcome run_script(const Project& project, GameState& state, const std::vector<Instruction>& script, int map,
                         Point square) {
    return Interpreter(project, state, map, square).run(script);
}

std::string item_name(const Project& project, int item) {
    const auto found = project.tables->items.find(item);
    return found == project.tables->items.end() ? text("item {}", item) : found->second;
}

} // namespace plonk
