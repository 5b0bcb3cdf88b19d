// The File menu's ways to look at a map outside Plonk: as a picture, or on paper.
#include "base/text.hpp"
#include "editor/dialogs/file_browser.hpp"
#include "editor/dialogs/task.hpp"
#include "editor/editor.hpp"
#include "editor/ui/option_form.hpp"
#include "editor/ui/widgets.hpp"
#include "export/render/print.hpp"

namespace plonk::editor {
namespace {

/// What was last chosen, by the kind's name.
struct RenderChoices {
    std::map<std::string, Record> values;
};

const RenderKind& render_kind_named(std::string_view name) {
    return *std::ranges::find(render_kinds(), name, &RenderKind::name);
}

void choose_render_file(Editor& editor, const std::string& title, std::vector<std::string> extensions,
                        const Record& values, Rect area) {
    const auto write = [values, area](Editor& owner, const Path& path) {
        const Document& document = owner.document();
        Record all = values;
        all.set("area", to_text(area));
        // Two maps may have one name.
        Project project = document.project();
        project.maps.move(index_of_id(project.maps, document.where().map), 0);
        run_task(owner, "Writing " + to_text(path.filename()), [project, path, all]() -> Action {
            write_file(path, render_file(project, path, {render_options(), all}));
            return [path](Editor& again) { again.notify("Wrote " + to_text(path.filename())); };
        });
    };
    const Path suggestion = to_path(editor.document().map().name + "-map" + extensions[0]).filename();
    choose_file(editor, {title, true, std::move(extensions), suggestion, write});
}

class RenderDialog : public Dialog {
public:
    RenderDialog(std::string title, std::vector<std::string> extensions)
        : Dialog({std::move(title), {440, 0}}), extensions_(std::move(extensions)),
          kind_(render_kind_named(extensions_[0].substr(1))) {}

    void draw(Editor& editor) override {
        const Document& document = editor.document();
        Record& values = editor.state<RenderChoices>().values[kind_.name];
        ui::option_form(editor, kind_.options, values);
        const Rect whole = Rect::of(document.map().size);
        const Rect selected = document.drawing.selection.bounds().intersected(whole);
        if (!selected.empty()) {
            ui::checkbox("Only the selection", only_selection_);
        }
        const Rect area = only_selection_ && !selected.empty() ? selected : whole;
        const std::string problem = ui::form_problem(kind_.options, values);
        if (problem.empty()) {
            const std::string outcome =
                describe_outcome(area.size(), cell_size(document.project(), document.map()), {kind_.options, values});
            ui::hint(outcome);
            ui::note("outcome", outcome);
        }
        if (confirmed(editor, "Save...", problem)) {
            close();
            choose_render_file(editor, look().title, extensions_, values, area);
        }
    }

private:
    static std::string describe_outcome(Size cells, Size cell, const Options& options) {
        if (options.has("scale")) {
            const int scale = options.integer("scale");
            return text("{} by {} pixels, as a .png or an .iff", cells.width * cell.width * scale,
                        cells.height * cell.height * scale);
        }
        const PrintPlan plan = plan_print(cells, cell, options);
        return text("{}, {}, with cells {:.1f} mm wide", counted(static_cast<std::int64_t>(plan.pages.area()), "page"),
                    plan.page_width > plan.page_height ? "landscape" : "portrait",
                    plan.cell_width / points_per_millimetre);
    }

    std::vector<std::string> extensions_;
    const RenderKind& kind_;
    bool only_selection_ = false;
};

Action render_dialog(const std::string& title, const std::vector<std::string>& extensions) {
    return [=](Editor& editor) { editor.open<RenderDialog>(title, extensions); };
}

} // namespace

void add_render_commands(Editor& editor) {
    editor.commands.add({"file.picture",
                         "Save map as a picture...",
                         "File",
                         340,
                         {},
                         render_dialog("Save map as a picture", {".png", ".iff"})});
    editor.commands.add(
        {"file.print", "Print to PDF...", "File", 350, {"Ctrl+P"}, render_dialog("Print to PDF", {".pdf"})});
}

} // namespace plonk::editor
