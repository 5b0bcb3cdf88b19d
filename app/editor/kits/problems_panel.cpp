// The Problems panel and its count in the status bar. The check runs in the background, on the last committed project.
#include "base/text.hpp"
#include "edit/check.hpp"
#include "editor/canvas/canvas.hpp"
#include "editor/kits/objects.hpp"
#include "editor/squares/squares.hpp"
#include "editor/ui/widgets.hpp"

#include <future>

namespace plonk::editor {
namespace {

class Problems {
public:
    /// As they were at the last check to finish.
    const std::vector<Problem>& latest(Editor& editor, const Document& document) {
        if (!running_.valid() && checked_revision_ != document.history().revision()) {
            checked_revision_ = document.history().revision();
            running_ = std::async(std::launch::async,
                                  [project = document.history().committed()] { return check_project(project); });
        }
        // Most checks take no time, and waiting a moment for them saves drawing another frame.
        if (running_.valid() && running_.wait_for(std::chrono::milliseconds(1)) == std::future_status::ready) {
            problems_ = running_.get();
            std::ranges::stable_sort(problems_, {}, &Problem::severity);
        }
        if (running_.valid() || checked_revision_ != document.history().revision()) {
            editor.redraw_in(0.1);
        }
        return problems_;
    }

    /// The place that was last jumped to, which is marked on the map until it is edited.
    std::optional<Problem> visited;
    int visited_revision = 0;

private:
    int checked_revision_ = -1;
    std::future<std::vector<Problem>> running_;
    std::vector<Problem> problems_;
};

ImU32 colour_of(Severity severity) {
    return severity == Severity::error ? theme::danger : theme::warning;
}

void jump_to(Editor& editor, Document& document, const Problem& problem) {
    if (find_id(document.project().maps, problem.map)) {
        document.select_map(problem.map);
        selected_objects(document) = problem.object != 0 ? ObjectIds{problem.object} : ObjectIds();
    }
    if (problem.square) {
        show_square(editor, document, document.where().map, *problem.square);
        centre_on(document, *problem.square);
    }
    document.state<Problems>().visited = problem;
    document.state<Problems>().visited_revision = document.history().revision();
}

void draw_problem(Editor& editor, Document& document, const Problem& problem, int line) {
    const float height = ImGui::GetTextLineHeight();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float width = ImGui::GetContentRegionAvail().x;
    ImGui::PushID(line);
    if (ImGui::Selectable("##problem", false, 0, {0, 2 * height})) {
        jump_to(editor, document, problem);
    }
    ImGui::PopID();
    ui::mark(text("problem {}", line + 1));
    ui::tooltip(problem.message);
    if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left) &&
        problem.map == document.map().id) {
        edit_object(editor, problem.object);
    }
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const std::string place = text("{}  {}", name_of(problem.severity), place_of(document.project(), problem));
    list.AddText(corner, colour_of(problem.severity), ui::elided(place, width).c_str());
    list.AddText(corner + ImVec2(0, height), theme::ink, ui::elided(problem.message, width).c_str());
}

void draw_problems_panel(Editor& editor, Document& document) {
    const std::vector<Problem>& problems = document.state<Problems>().latest(editor, document);
    if (problems.empty()) {
        return ui::paragraph("Nothing breaks the kit's rules.", theme::good);
    }
    ui::begin_well("problems");
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(problems.size()));
    while (clipper.Step()) {
        for (int line = clipper.DisplayStart; line < clipper.DisplayEnd; ++line) {
            draw_problem(editor, document, problems[line], line);
        }
    }
    ImGui::EndChild();
}

void draw_problem_count(Editor& editor, Document& document) {
    const std::vector<Problem>& problems = document.state<Problems>().latest(editor, document);
    ui::note("problems", problems.size());
    if (!problems.empty()) {
        ui::label(text("{} {}", icon::exclamation_triangle, counted(std::ssize(problems), "problem")),
                  colour_of(problems.front().severity));
        ui::mark("problem count");
        if (ImGui::IsItemClicked()) {
            editor.show_panel("Problems");
        }
    }
}

void mark_visited(Editor&, Document& document, const CanvasFrame& canvas) {
    const Problems& state = document.state<Problems>();
    if (state.visited && state.visited->square && state.visited->map == document.map().id &&
        state.visited_revision == document.history().revision()) {
        canvas.outline(Rect::at(*state.visited->square, {1, 1}).grown(1), colour_of(state.visited->severity));
    }
}

bool has_rules(const Editor& editor) {
    const Kit& kit = *editor.document().project().kit;
    return !kit.object_types.empty() || kit.open_area || !kit.map_properties.empty() || !kit.tile_properties.empty() ||
           !kit.cell_flags.empty() || !editor.document().map().scripts->empty();
}

} // namespace

void add_problems_panel(Editor& editor) {
    editor.add_panel({"Problems", Dock::bottom_left, 700, draw_problems_panel, has_rules});
    editor.add_status_item({800, [](Editor& owner, Document& document) {
                                has_rules(owner) ? draw_problem_count(owner, document) : void();
                            }});
    editor.add_overlay({35, mark_visited});
}

} // namespace plonk::editor
