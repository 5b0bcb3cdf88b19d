// Play mode's state, which its tool and its panel share.
#pragma once

#include "editor/squares/squares.hpp"
#include "script/playthrough.hpp"

namespace plonk::editor {

/// Each document has one: document.state<PlaySession>().
struct PlaySession {
    std::unique_ptr<Playthrough> game; ///< Null unless it is being played.
    double moved_at = 0;               ///< When the party last moved, for animations.
    std::string tool_before;
};

void draw_play_panel(Editor& editor, Document& document);

} // namespace plonk::editor
