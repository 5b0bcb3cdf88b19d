#include "editor/application.hpp"

#include "base/text.hpp"
#include "editor/areas.hpp"
#include "editor/commands/files.hpp"
#include "editor/shell/shell.hpp"
#include "editor/ui/theme.hpp"

#include <algorithm>

namespace plonk::editor {
namespace {

/// ImGui lays a new popup out in one frame, sizes it in the next and shows it in the third.
constexpr int settling_frames = 3;
constexpr double longest_wait = 60;

} // namespace

Application::Application(const Path& settings) : editor_(settings), frames_due_(settling_frames) {
    theme::apply();
    add_all_areas(editor_);
}

void Application::run() {
    while (!editor_.quitting) {
        step(true);
    }
    for (const Action& farewell : editor_.on_quit) {
        farewell(editor_);
    }
    save_preferences();
}

void Application::settle() {
    while (step(false)) {
    }
}

bool Application::step(bool may_wait) {
    const double next_duty = std::min(run_timers(), timed_frame_.value_or(seconds_now() + longest_wait));
    editor_.run_pending();
    if (const std::optional<double> due = editor_.take_next_frame(); due == 0) {
        frames_due_ = settling_frames;
    } else if (due) {
        timed_frame_ = std::min(*due, timed_frame_.value_or(*due));
        return true;
    }
    if (frames_due_ == 0) {
        save_preferences();
        probe_.answer(editor_);
    }
    const bool waits = may_wait && frames_due_ == 0 && !editor_.quitting;
    if (window_.take_events(editor_.input, scale(), waits ? next_duty - seconds_now() : 0)) {
        frames_due_ = settling_frames;
    }
    const bool is_time = timed_frame_ && seconds_now() >= *timed_frame_;
    if (frames_due_ == 0 && !(is_time && may_wait)) {
        return false;
    }
    frames_due_ = std::max(frames_due_ - 1, 0);
    timed_frame_.reset();
    draw_frame();
    return true;
}

void Application::draw_frame() {
    Input& input = editor_.input;
    probe_.listen(input);
    for (const std::string& name : input.dropped_files) {
        editor_.later([name](Editor& editor) {
            editor.dialogs.empty() ? open_file(editor, to_path(name))
                                   : editor.notify("Close the dialog, then drop the file again.");
        });
    }
    if (input.close_requested) {
        editor_.later(
            [](Editor& editor) { editor.dialogs.empty() ? quit(editor) : editor.notify("Answer the dialog first."); });
    }
    probe_.begin_frame();
    imgui_.begin_frame(input, scale());
    draw_shell(editor_);
    for (const auto& document : editor_.documents()) {
        document->end_frame(is_widget_active());
    }
    imgui_.end_frame();
    window_.present();
    editor_.run_pending();
    window_.set_title(editor_.has_document()
                          ? text("{}{} - Plonk", editor_.document().name(), editor_.document().modified() ? " *" : "")
                          : "Plonk");
}

double Application::run_timers() {
    const double now = seconds_now();
    double next = now + longest_wait;
    for (Timer& timer : editor_.timers) {
        if (now >= timer.due) {
            timer.due = now + timer.interval;
            try {
                timer.run(editor_);
            } catch (const std::exception& error) {
                editor_.notify(failure_text(error), Notice::Kind::failure);
            }
        }
        next = std::min(next, timer.due);
    }
    return next;
}

float Application::scale() const {
    const auto chosen = parse_real(editor_.preferences["scale"].display());
    return chosen ? static_cast<float>(*chosen) : window_.natural_scale();
}

void Application::save_preferences() {
    try {
        editor_.preferences.save();
    } catch (const Error& error) {
        editor_.notify(text("The preferences were not saved: {}", error.what()), Notice::Kind::warning);
    }
}

} // namespace plonk::editor
