#include "editor/dialogs/task.hpp"

#include "base/progress.hpp"
#include "editor/editor.hpp"
#include "editor/ui/widgets.hpp"

#include <future>

namespace plonk::editor {
namespace {

using namespace std::chrono_literals;

struct Task {
    Progress progress;
    std::future<Action> result;
};

void finish_task(Editor& editor, const std::shared_ptr<Task>& task) {
    editor.later([task](Editor& owner) {
        if (const Action then = task->result.get()) {
            then(owner);
        }
    });
}

class TaskDialog : public Dialog {
public:
    TaskDialog(std::string title, std::shared_ptr<Task> task) : Dialog({std::move(title)}), task_(std::move(task)) {}
    ~TaskDialog() override { task_->progress.cancelled = true; }

    void draw(Editor& editor) override {
        ImGui::ProgressBar(task_->progress.fraction, {-FLT_MIN, 6}, "");
        ui::note("busy", true);
        const ui::EnabledIf enabled(!task_->progress.cancelled);
        if (ui::button("Cancel", 88) || editor.input.take("Escape")) {
            task_->progress.cancelled = true;
        }
        // Work that ends before it sees the request has had its effect, so its result is taken all the same.
        if (task_->result.wait_for(30ms) == std::future_status::ready) {
            close();
            finish_task(editor, task_);
        }
        editor.redraw();
    }

private:
    std::shared_ptr<Task> task_;
};

} // namespace

void run_task(Editor& editor, std::string title, std::function<Action()> work) {
    const auto task = std::make_shared<Task>();
    task->result = std::async(std::launch::async, [&progress = task->progress, work = std::move(work)] {
        const ProgressScope watched(progress);
        return work();
    });
    if (task->result.wait_for(200ms) == std::future_status::ready) {
        finish_task(editor, task);
    } else {
        editor.open<TaskDialog>(std::move(title), task);
    }
}

} // namespace plonk::editor
