// The memory budget: its panel, and its total in the status bar.
#include "base/text.hpp"
#include "editor/exports/exporting.hpp"
#include "editor/ui/option_form.hpp"
#include "editor/ui/widgets.hpp"
#include "export/budget.hpp"

#include <algorithm>

namespace plonk::editor {
namespace {

struct MemoryState {
    BudgetMeter meter;
    std::optional<Project> measured;
    Budget budget;
    Record stored; ///< The project's assumptions, as the form last saw them.
    Record typed;  ///< The form's, which may be half typed.
};

const Budget& budget_of(const Document& document) {
    MemoryState& state = document.state<MemoryState>();
    if (state.measured != document.project()) {
        Project project = document.project();
        // A file can hold assumptions that make no sense. The form shows which.
        if (!ui::form_problem(budget_options(), project.budget).empty()) {
            project.budget = {};
        }
        state.budget = state.meter.measure(project);
    }
    state.measured = document.project();
    return state.budget;
}

ImU32 colour_of(Cost cost) {
    constexpr std::array colours{
        theme::accent, theme::warning, theme::good, theme::guide, IM_COL32(0xB4, 0x9A, 0xF0, 255), theme::faint_ink};
    return colours.at(static_cast<std::size_t>(cost));
}

void draw_memory_bar(const Budget& budget) {
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, 12});
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImVec2 min = ImGui::GetItemRectMin();
    const ImVec2 max = ImGui::GetItemRectMax();
    const auto x_of = [&](std::int64_t bytes) {
        return min.x + (max.x - min.x) * static_cast<float>(bytes) /
                           static_cast<float>(std::max(budget.chip_ram, budget.total()));
    };
    list.AddRectFilled(min, max, theme::well);
    std::int64_t before = 0;
    for (const BudgetLine& line : budget.lines) {
        list.AddRectFilled({x_of(before), min.y}, {x_of(before + line.bytes), max.y}, colour_of(line.cost));
        before += line.bytes;
    }
    if (before > budget.chip_ram) {
        stroke_rect(list, {x_of(budget.chip_ram), min.y}, max, theme::danger, 2);
    }
}

void draw_figure(const std::string& what, const std::string& figure, ImU32 colour) {
    const float width = ImGui::CalcTextSize(figure.c_str()).x;
    ui::label(ui::elided(what, ImGui::GetContentRegionAvail().x - width - 10), colour);
    ImGui::SameLine();
    ui::align_right(width);
    ui::label(figure, colour);
}

void draw_assumptions(Editor& editor, Document& document) {
    MemoryState& state = document.state<MemoryState>();
    if (state.stored != document.project().budget) {
        state.stored = state.typed = document.project().budget;
    }
    ui::heading("Assuming");
    if (ui::option_form(editor, budget_options(), state.typed) &&
        ui::form_problem(budget_options(), state.typed).empty()) {
        document.adjust("Change the memory budget", [&](Project& project) { project.budget = state.typed; });
        state.stored = state.typed;
    }
}

void draw_memory(Editor& editor, Document& document) {
    const Budget& budget = budget_of(document);
    {
        const UseFont bold(Font::bold);
        draw_figure(text("{} of {}", byte_size_text(budget.total()), byte_size_text(budget.chip_ram)),
                    text("{}%", budget.total() * 100 / budget.chip_ram),
                    budget.total() > budget.chip_ram ? theme::danger : theme::ink);
    }
    draw_memory_bar(budget);
    for (const BudgetLine& line : budget.lines) {
        ui::label(icon::square, colour_of(line.cost));
        ImGui::SameLine();
        draw_figure(line.what, byte_size_text(line.bytes), theme::ink);
    }
    for (const TileFit& fit : budget.tile_fits) {
        draw_figure(text("{} in {} cells", fit.tileset, name_of(fit.cell)), text("{} of {}", fit.count, fit.capacity),
                    fit.fits() ? theme::faint_ink : theme::danger);
    }
    for (const std::string& problem : budget.problems()) {
        ui::paragraph(problem, theme::danger);
    }
    draw_assumptions(editor, document);
}

void draw_memory_status(Editor& editor, Document& document) {
    const Budget& budget = budget_of(document);
    const std::vector<std::string> problems = budget.problems();
    const auto fit = std::ranges::find(budget.tile_fits, document.tileset().name, &TileFit::tileset);
    std::string status = byte_size_text(budget.total()) + " chip RAM";
    if (fit != budget.tile_fits.end()) {
        status = text("{}{}, {}", counted(fit->count, "tile"),
                      fit->fits() ? "" : text(" (a {} holds {})", name_of(fit->cell), fit->capacity), status);
    }
    ui::label(problems.empty() ? status : text("{} {}", icon::exclamation_triangle, status),
              problems.empty() ? theme::faint_ink : theme::warning);
    ui::mark("memory status");
    ui::note("memory", status);
    ui::tooltip(problems.empty() ? "Tiles, masks, maps and screen buffers. Click for the sum." : join(problems, "\n"));
    if (ImGui::IsItemClicked()) {
        editor.show_panel("Memory");
    }
}

} // namespace

void add_memory_budget(Editor& editor) {
    editor.commands.add(
        {"export.memory", "Memory budget", "Export", 200, {}, [](Editor& owner) { owner.show_panel("Memory"); }});
    editor.add_panel({"Memory", Dock::bottom_right, 810, draw_memory});
    editor.add_status_item({500, draw_memory_status});
}

} // namespace plonk::editor
