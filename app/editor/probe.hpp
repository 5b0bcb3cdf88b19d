// Lets the window tests ask the running editor where its widgets are and what it holds.
//
// With PLONK_PROBE set to a folder, each press of Pause writes `window.json` there once all earlier input has had its
// effect. Scroll Lock does the same and writes the current project beside it.
#pragma once

#include "editor/editor.hpp"

namespace plonk::editor {

class Probe {
public:
    Probe();

    /// Takes the probe's keys out of the input.
    void listen(Input& input);
    void begin_frame();
    /// Call when no frame is due.
    void answer(const Editor& editor);

private:
    Path folder_;
    Record marks_;
    int asked_ = 0;
    int answered_ = -1;
    int frames_ = 0;
    bool wants_project_ = false;
};

} // namespace plonk::editor
