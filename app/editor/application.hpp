// The running editor: its window, and the loop that draws a frame only when something has changed.
#pragma once

#include "editor/editor.hpp"
#include "editor/platform/imgui_adapter.hpp"
#include "editor/platform/window.hpp"
#include "editor/probe.hpp"

namespace plonk::editor {

class Application {
public:
    explicit Application(const Path& settings);

    Editor& editor() { return editor_; }
    /// Until the user quits.
    void run();
    /// Handles the input that is waiting, and draws until the window has settled.
    void settle();
    void draw_frame();

private:
    /// False if it had nothing to do.
    bool step(bool may_wait);
    double run_timers();
    float scale() const;
    void save_preferences();

    Window window_;
    ImGuiSession imgui_{window_};
    Probe probe_;
    Editor editor_;
    int frames_due_ = 0;
    std::optional<double> timed_frame_;
};

} // namespace plonk::editor
