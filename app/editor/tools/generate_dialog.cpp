// The Generate menu, and its dialog, which previews on the map.
#include "base/progress.hpp"
#include "base/text.hpp"
#include "edit/generating.hpp"
#include "edit/selection.hpp"
#include "editor/tools/drag.hpp"
#include "editor/ui/option_form.hpp"
#include "editor/ui/widgets.hpp"

#include <future>

namespace plonk::editor {
namespace {

/// The options that were last accepted, by generator.
struct GeneratorSettings {
    std::map<std::string, Record> values;
};

/// Generates on another thread, so that the form stays alive on a large map.
class GenerateDialog : public Dialog {
public:
    GenerateDialog(Document& document, Generator generator, const std::string& title)
        : Dialog({title, {400, 0}, true}), generator_(std::move(generator)),
          options_(options_of(generator_, document.project(), document.where())),
          values_(document.state<GeneratorSettings>().values[generator_.name]) {
        document.commit();
        if (values_.contains("seed")) {
            next_seed();
        }
        if (find_option(options_, "keep-shape")) {
            values_.set("keep-shape", selected_polygon(document.drawing) != nullptr);
        }
    }

    ~GenerateDialog() override { progress_.cancelled = true; }

    void draw(Editor& editor) override {
        Document& document = editor.document();
        ui::hint(generator_.summary +
                 (document.drawing.selection.empty() ? ", over all of the map." : ", in the selection."));
        const float rows = static_cast<float>(options_.size()) * ImGui::GetFrameHeightWithSpacing();
        begin_child("form", {0, std::min(rows, ImGui::GetIO().DisplaySize.y - 170 - footer_height())});
        ui::option_form(editor, options_, values_);
        ImGui::EndChild();
        const std::string problem = ui::form_problem(options_, values_);
        if (problem.empty()) {
            keep_preview_fresh(editor, document);
        }
        const Answer answer = footer(
            editor, {.action = "Generate", .problem = problem.empty() ? failure_ : problem, .other = "New seed"});
        if (answer == Answer::other) {
            next_seed();
        }
        accepted_ = (accepted_ || answer == Answer::action) && problem.empty() && failure_.empty();
        if (accepted_ && !work_.valid() && started_with_ == values_ && !closed()) {
            document.commit();
            values_.set("seed", Options(options_, values_).value("seed"));
            document.state<GeneratorSettings>().values[generator_.name] = values_;
            close();
        }
    }

    void cancelled(Editor& editor) override { editor.document().cancel(); }

private:
    void next_seed() {
        const std::int64_t seed = values_.contains("seed") ? parse_integer(values_["seed"].display()).value_or(0) : 1;
        values_.set("seed", static_cast<std::uint32_t>(seed) + 1U);
    }

    void start(const Document& document) {
        started_with_ = values_;
        progress_.cancelled = false;
        work_ = std::async(std::launch::async,
                           [this, project = document.history().committed(), where = document.where(),
                            drawing = document.drawing, options = Options(options_, values_)]() mutable {
                               const ProgressScope watched(progress_);
                               paint_generated(project, where, drawing, generator_, options);
                               return project;
                           });
    }

    void keep_preview_fresh(Editor& editor, Document& document) {
        if (started_with_ != values_) {
            work_.valid() ? void(progress_.cancelled = true) : start(document);
        }
        if (!work_.valid()) {
            return;
        }
        editor.redraw();
        if (work_.wait_for(std::chrono::milliseconds(30)) != std::future_status::ready) {
            ImGui::ProgressBar(progress_.fraction, {-FLT_MIN, 4}, "");
            return ui::note("busy", true);
        }
        document.cancel();
        try {
            const Project result = work_.get();
            document.begin(look().title);
            document.change([&](Project& project) { project = result; });
            failure_.clear();
        } catch (const Cancelled&) {
            started_with_.reset();
        } catch (const std::exception& error) {
            failure_ = failure_text(error);
        }
    }

    Generator generator_;
    OptionList options_;
    Record values_;
    std::optional<Record> started_with_;
    std::string failure_;
    bool accepted_ = false;
    Progress progress_;
    std::future<Project> work_; ///< Last, so that the thread has ended before the rest goes.
};

} // namespace

void add_generate_commands(Editor& editor) {
    int order = 0;
    for (const Generator& generator : all_generators()) {
        const std::string title = label_of({.name = generator.name});
        editor.commands.add({"generate." + generator.name, title + "...", "Generate", ++order, {}, [=](Editor& owner) {
                                 require_drawable(owner.document());
                                 owner.open<GenerateDialog>(owner.document(), generator, title);
                             }});
    }
}

} // namespace plonk::editor
