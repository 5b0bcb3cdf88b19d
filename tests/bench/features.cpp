// Every panel, tool and command of the editor, on a small map and on large ones.
#include "base/text.hpp"
#include "bench/timed_editor.hpp"
#include "edit/strokes.hpp"

#include <set>

namespace plonk::bench {
namespace {

bool can_be_timed(const editor::Command& command) {
    const std::set<std::string> passed_over{"file.close", "file.quit", "file.save", "amiga.show", "edit.copy-picture"};
    return !passed_over.contains(command.id) && !command.id.starts_with("file.recent") &&
           !command.id.starts_with("file.sample");
}

void time_panels(TimedEditor& timed, Timings& timings) {
    editor::Editor& editor = timed.editor;
    for (const editor::Panel& panel : editor.panels) {
        if (!panel.shown || panel.shown(editor)) {
            editor.show_panel(panel.title);
            timings.emplace_back("Panel: " + panel.title + ", during a stroke", timed.stroke_seconds());
            editor.preferences.set(editor::front_panel_preference(panel.dock), {});
        }
    }
}

/// Of its use, if it is a tool. The editor is left as it was.
double command_seconds(TimedEditor& timed, const editor::Command& command) {
    editor::Editor& editor = timed.editor;
    const editor::Camera camera = editor.document().camera();
    const Drawing drawing = editor.document().drawing;
    const bool was_checked = is_checked(command, editor);
    const auto run = [&] {
        editor.run(command);
        timed.settle();
    };
    const auto restore = [&] {
        timed.take_back();
        if (is_checked(command, editor) != was_checked) {
            editor.run(command);
        }
        editor.select_tool("tool.pencil");
        timed.settle();
        editor.document().camera() = camera;
        editor.document().drawing = drawing;
    };
    if (!command.id.starts_with("tool.")) {
        return median_seconds(run, restore, 0.05);
    }
    run();
    const double seconds = timed.stroke_seconds();
    restore();
    return seconds;
}

Timings time_everything(const Path& file) {
    TimedEditor timed(file);
    editor::Editor& editor = timed.editor;
    Timings timings;
    time_panels(timed, timings);
    for (const editor::Command& command : editor.commands.listed(editor)) {
        std::string job = command.id.starts_with("tool.")
                              ? "Tool: " + command.label + ", with its undo"
                              : text("{}: {}", command.menu.empty() ? "Key" : command.menu, command.label);
        if (!is_enabled(command, editor)) {
            editor.run(editor.commands.named("select.all"));
            timed.settle();
            job += ", with all selected";
        }
        if (is_enabled(command, editor) && can_be_timed(command)) {
            timings.emplace_back(job, command_seconds(timed, command));
        }
        editor.document().drawing.selection = {};
    }
    return timings;
}

void time_bucket(const Path& file) {
    TimedEditor timed(file);
    editor::Document& document = timed.editor.document();
    const std::vector<Cell> cells = document.layer().cells.read(Rect::of(document.map().size));
    std::vector<Cell> copy = cells;
    const double copying = median_seconds([&] { std::ranges::copy(cells, copy.begin()); });
    const CellGrid block = document.layer().cells.cropped({0, 0, 3, 3});
    timed.editor.run(timed.editor.commands.named("map.clear"));
    timed.editor.select_tool("tool.bucket");
    timed.move(timed.middle());
    timed.settle();
    print_table_head("The bucket on all of a 4096x4096 map",
                     {"Brush", "Copying the cells", "Filling", "Ratio", "At most"});
    for (const auto& [name, brush] : {std::pair{"One tile", Brush::of(Cell::of(8))}, {"A 3x3 block", Brush{block}}}) {
        document.drawing.use(brush);
        const auto fill = [&] {
            document.edit("Fill", [&](Project& project) {
                const Region region = joined_cells(document.map(), document.layer(), {}, {});
                draw(project, document.where(), document.drawing, region, foreground_ink(document.drawing));
            });
        };
        const auto click = [&] {
            timed.button(SDL_BUTTON_LEFT, true);
            timed.button(SDL_BUTTON_LEFT, false);
            timed.settle();
        };
        const auto undo = [&] {
            if (document.layer().cells.at({}) == Cell::of(7)) {
                fail("the bucket did not reach the corner");
            }
            document.undo();
            timed.editor.redraw();
            timed.settle();
        };
        print_pair(name, copying, median_seconds(fill, undo, 1), 10);
        print_row({"The same by a click, until the window has settled", "", time_text(median_seconds(click, undo, 1)),
                   "", ""});
    }
}

} // namespace

void time_editor_features(const Scratch& inputs) {
    time_bucket(inputs / "map4096.plonk");
    print_table_head("Every panel, tool and command, until the window has settled",
                     {"Job", "The sample", "256x256", "4096x4096"});
    const std::array all{time_everything(inputs / "meadow.plonk"), time_everything(inputs / "map256.plonk"),
                         time_everything(inputs / "map4096.plonk")};
    for (const auto& [job, unused] : all[0]) {
        std::vector<std::string> cells{job};
        for (const Timings& timings : all) {
            const auto found = std::ranges::find(timings, job, &Timings::value_type::first);
            cells.push_back(found == timings.end() ? "" : time_text(found->second));
        }
        print_row(cells);
    }
}

} // namespace plonk::bench
