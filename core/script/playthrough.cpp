#include "script/playthrough.hpp"

#include "rules/kit_lookup.hpp"
#include "script/listing.hpp"
#include "script/script_check.hpp"
#include "script/script_edits.hpp"

namespace plonk {
namespace {

constexpr std::size_t max_log = 500;

double seconds_per_wall(const WallAnimation& animation) {
    return std::max(animation.delay, 1) / 50.0;
}

Point first_open_square(const Project& project, const Map& map) {
    for (int y = 0; y < map.size.height; ++y) {
        for (int x = 0; x < map.size.width; ++x) {
            if (!is_blocking(project, map, {x, y})) {
                return {x, y};
            }
        }
    }
    return {};
}

} // namespace

Party starting_party(const Project& project) {
    const Map& map = project.maps.front();
    const std::optional<Point> start = start_square(project, map);
    return {.square = start && map.size.contains(*start) ? *start : first_open_square(project, map),
            .heading =
                from_name<Heading>(map_property(project, map, "start-direction").display()).value_or(Heading::north)};
}

Playthrough::Playthrough(Project project, Party party) : project_(std::move(project)), state_{std::move(party)} {
    run_motion_script(state_.party.square);
    run_display_scripts();
}

void Playthrough::begin_turn() {
    fresh_events_ = 0;
    animations_.clear();
}

void Playthrough::walk(Heading heading) {
    begin_turn();
    state_.party.heading = heading;
    const Point ahead = across_seam(map(), state_.party.square + step_towards(heading));
    if (!blocks(ahead)) {
        state_.party.square = ahead;
        count_step(state_);
    }
    run_motion_script(ahead);
    run_display_scripts();
}

void Playthrough::cast(int spell) {
    begin_turn();
    for (const SpellOffer& offer : spells_) {
        if (offer.spell == spell) {
            state_.set_bit(state_.party.map, offer.bit, true);
        }
    }
    record({.words = text("Cast spell {}", spell)});
    run_display_scripts();
}

void Playthrough::set_state(GameState state) {
    state_ = std::move(state);
    run_display_scripts();
}

bool Playthrough::blocks(Point square) const {
    const std::map<Point, bool>& changed = state_.of_map(state_.party.map).blocking;
    if (const auto found = changed.find(square); found != changed.end()) {
        return found->second;
    }
    return !map().size.contains(square) || is_blocking(project_, map(), square);
}

int Playthrough::light() const {
    const Value& ambient = map_property(project_, map(), "ambient-light");
    return state_.of_map(state_.party.map)
        .light.value_or(ambient.is_integer() ? static_cast<int>(ambient.integer()) : full_light);
}

Project Playthrough::scene(double seconds) const {
    Project shown = project_;
    const Layer* ground = ground_layer(project_, map());
    const auto show = [&](Point square, int wall) {
        if (ground && wall < project_.tileset(ground->tileset).tiles.size()) {
            edit_layer(shown, {map().id, ground->id}).cells.set(square, ground->cells.at(square).with_tile(wall));
        }
    };
    for (const auto& [square, wall] : displayed_) {
        show(square, wall);
    }
    for (const WallAnimation& animation : animations_) {
        const double frame = seconds / seconds_per_wall(animation);
        if (frame >= 0 && frame < static_cast<double>(animation.walls.size())) {
            show(animated_square_, animation.walls[static_cast<std::size_t>(frame)]);
        }
        seconds -= seconds_per_wall(animation) * static_cast<double>(animation.walls.size());
    }
    return shown;
}

double Playthrough::animation_length() const {
    double seconds = 0;
    for (const WallAnimation& animation : animations_) {
        seconds += seconds_per_wall(animation) * static_cast<double>(animation.walls.size());
    }
    return seconds;
}

void Playthrough::record(PlayEvent event) {
    if (log_.size() == max_log) {
        log_.erase(log_.begin());
    }
    log_.push_back(std::move(event));
    ++fresh_events_;
}

ScriptOutcome Playthrough::run(Point square, ScriptKind kind) {
    const Map& here = map();
    if (scripts_at(here, square).of(kind).empty()) {
        return {};
    }
    const auto [script, is_new] = parsed_.try_emplace({state_.party.map, square, kind});
    ScriptOutcome outcome;
    if (is_new) {
        const std::vector<ScriptFault> faults = check_script(project_, here, square, kind);
        const auto fault = std::ranges::find(faults, FaultKind::malformed, &ScriptFault::kind);
        if (fault == faults.end()) {
            script->second = parse_listing(project_.kit->instructions, scripts_at(here, square).of(kind));
        } else {
            outcome.fault = text("line {}: {}", fault->where.line, fault->message);
        }
    }
    if (outcome.fault.empty()) {
        outcome = run_script(project_, state_, script->second, state_.party.map, square);
    }
    for (PlayEvent& event : outcome.events) {
        // A display script runs at every move, and would fill the log.
        if (kind == ScriptKind::motion || is_new) {
            record(std::move(event));
        }
    }
    if (!outcome.fault.empty()) {
        record({PlayEvent::Kind::fault,
                text("The {} script at {} of \"{}\": {}", name_of(kind), to_text(square), here.name, outcome.fault)});
    }
    if (!outcome.fault.empty() && kind == ScriptKind::display) {
        script->second.clear();
    }
    return outcome;
}

void Playthrough::run_motion_script(Point square) {
    const int before = state_.party.map;
    ScriptOutcome outcome = run(square, ScriptKind::motion);
    if (state_.party.map == before) {
        animated_square_ = square;
        animations_ = std::move(outcome.animations);
    }
}

void Playthrough::run_display_scripts() {
    displayed_.clear();
    spells_.clear();
    const Party party = state_.party;
    const std::optional<int> last_item = state_.last_item;
    const Point ahead = across_seam(map(), party.square + step_towards(party.heading));
    for (const auto& [square, scripts] : *map().scripts) {
        const ScriptOutcome outcome = run(square, ScriptKind::display);
        if (outcome.wall) {
            displayed_[square] = *outcome.wall;
        }
        if (square == party.square || square == ahead) {
            spells_.insert(spells_.end(), outcome.spells.begin(), outcome.spells.end());
        }
    }
    // Every square is in view here, so one far away must not change what "@o" means.
    state_.last_item = last_item;
}

} // namespace plonk
