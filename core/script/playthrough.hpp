// A walk through a project's maps with its scripts running. It plays a copy, so the project stays as it is.
#pragma once

#include "script/interpreter.hpp"

#include <tuple>

namespace plonk {

inline constexpr int full_light = 4;

/// At the start of the first map, facing as that says; without a start, on the first square that does not block.
Party starting_party(const Project& project);

class Playthrough {
public:
    /// Runs the motion script of the square on which the party starts.
    Playthrough(Project project, Party party);
    Playthrough(const Playthrough&) = delete;
    Playthrough& operator=(const Playthrough&) = delete;

    const Project& project() const { return project_; }
    const GameState& state() const { return state_; }
    const Map& map() const { return project_.maps[state_.party.map]; }
    /// The latest events, oldest first.
    const std::vector<PlayEvent>& log() const { return log_; }
    /// How many of them the last move or spell brought.
    std::size_t fresh_events() const { return std::min(fresh_events_, log_.size()); }

    /// Steps onto the next square, or bumps into it if it blocks, and runs its motion script either way.
    void walk(Heading heading);
    /// What the display scripts of the party's square, and of the one that it faces, allow.
    const std::vector<SpellOffer>& spells() const { return spells_; }
    void cast(int spell);
    /// For trying things out: takes a state that the user has changed, with the party on some map.
    void set_state(GameState state);

    bool blocks(Point square) const;
    int light() const;

    /// The project as it now looks, this long after the last move.
    Project scene(double seconds) const;
    /// How long the animations that the last move started take, in seconds.
    double animation_length() const;

private:
    ScriptOutcome run(Point square, ScriptKind kind);
    void run_motion_script(Point square);
    void run_display_scripts();
    void record(PlayEvent event);
    void begin_turn();

    const Project project_;
    GameState state_;
    /// By map number, square and kind. A malformed script, or a display script that failed, is empty: it complains
    /// once.
    std::map<std::tuple<int, Point, ScriptKind>, std::vector<Instruction>> parsed_;
    std::vector<PlayEvent> log_;
    std::size_t fresh_events_ = 0;
    std::map<Point, int> displayed_; ///< The walls that display scripts put in place of the map's own.
    std::vector<SpellOffer> spells_;
    Point animated_square_;
    std::vector<WallAnimation> animations_;
};

} // namespace plonk
