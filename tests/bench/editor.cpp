// The editor, run in this process and fed with SDL events. Every frame is waited for until the GPU has drawn it.
#include "base/text.hpp"
#include "bench/bench.hpp"
#include "editor/canvas/canvas.hpp"
#include "editor/commands/files.hpp"
#include "formats/project/project_file.hpp"
#include "support/display.hpp"
#include "support/in_process_editor.hpp"

#include <glad/gl.h>

#include <csignal>
#include <set>
#include <thread>

namespace plonk::bench {
namespace {

using editor::Canvas;

class TimedEditor : public test::InProcessEditor {
public:
    explicit TimedEditor(const Path& file) {
        editor::open_file(editor, file);
        settle();
        editor.document().drawing.use(Brush::of(Cell::of(7)));
    }

    void settle() {
        application.settle();
        glFinish();
    }

    /// A frame in which the view has moved, so that nothing of the last can be used again.
    double frame_seconds(double zoom) {
        editor::Camera& camera = editor.document().camera();
        const Size size = editor::pixel_size_of(editor.document().project(), editor.document().map());
        camera = {{size.width / 2.0, size.height / 2.0}, zoom};
        return median_seconds([&, step = 16 / zoom]() mutable {
            camera.centre.x += step = -step;
            application.draw_frame();
            glFinish();
        });
    }

    /// A diagonal drag across the middle of the view, and its undo.
    double stroke_seconds() {
        const editor::CanvasFrame& canvas = editor.state<Canvas>().frame();
        return median_seconds([&] {
            const auto place = [&](float step) {
                return editor::operator+(canvas.min, {(canvas.max.x - canvas.min.x) / 2 + step * 8,
                                                      (canvas.max.y - canvas.min.y) / 2 + step * 5});
            };
            move(place(-4));
            button(SDL_BUTTON_LEFT, true);
            for (int step = -3; step <= 4; ++step) {
                move(place(static_cast<float>(step)));
            }
            button(SDL_BUTTON_LEFT, false);
            settle();
            take_back();
        });
    }

    void take_back() {
        while (!editor.dialogs.empty()) {
            editor.dialogs.back()->cancelled(editor);
            editor.dialogs.back()->close();
            editor.run_pending();
        }
        while (editor.document().can_undo()) {
            editor.document().undo();
        }
        editor.document().cancel();
        editor.document().drawing.selection = {};
        editor.notices.clear();
        editor.redraw();
        settle();
    }
};

void print_pair(const std::string& job, double small, double large, double most) {
    print_row({job, time_text(small), time_text(large), ratio_text(large / small),
               text("{}x{}", most, large / small > most ? ", **missed**" : "")});
}

/// Until the window's title has the file's name, which Plonk sets after its first frame.
Cost opening_cost(const Scratch& inputs, const test::Display& display, const Arguments& command,
                  const std::string& title) {
    Cost cost;
    std::optional<test::Child> child;
    const Arguments environment{display.variable(), "SDL_VIDEODRIVER=x11", "HOME=" + to_text(inputs.path()),
                                "XDG_DATA_HOME=" + to_text(inputs.path())};
    const auto open = [&] {
        child.emplace(command, test::Child::Setting{inputs.path(), environment});
        test::eventually([&] {
            return test::run(inputs, {"xdotool", "search", "--onlyvisible", "--name", title}, environment).status == 0;
        });
    };
    cost.seconds = median_seconds(open, [&] {
        child->signal(SIGKILL);
        child->wait();
        cost.memory = static_cast<double>(child->peak_memory());
    });
    return cost;
}

/// In clock ticks, from Linux's /proc.
std::int64_t processor_time(int process) {
    const Bytes status = read_file(text("/proc/{}/stat", process));
    const std::vector<std::string_view> fields = split_words(as_text(status));
    return parse_integer(fields.at(13)).value() + parse_integer(fields.at(14)).value();
}

void time_whole_editor(const Scratch& inputs) {
    print_table_head("The editor as a process", {"Job", "Result", "Target"});
    const test::Display display({1280, 720});
    const std::string program = to_text(test::program_path("plonk-editor"));
    const Cost empty = opening_cost(inputs, display, {program}, "^Plonk$");
    const double tiled =
        test::is_on_path("tiled") ? opening_cost(inputs, display, {"tiled", "map4096.tmx"}, "map4096").seconds : 0;
    print_row({"Start, to the first frame", time_text(empty.seconds), ""});
    for (const std::string file : {"map4096.tmx", "map4096.plonk"}) {
        const Cost cost = opening_cost(inputs, display, {program, file}, "map4096");
        print_row({text("Open {}, to the first frame", file),
                   text("{}{}; {:.0f} MB more than empty", time_text(cost.seconds),
                        tiled > 0 ? text(", {} Tiled's {}", ratio_text(tiled / cost.seconds), time_text(tiled)) : "",
                        (cost.memory - empty.memory) / 1e6),
                   "20x; 130 MB"});
    }
    using namespace std::chrono_literals;
    const test::Child idle({program, "meadow.plonk"},
                           {inputs.path(), {display.variable(), "XDG_DATA_HOME=" + to_text(inputs.path())}});
    std::this_thread::sleep_for(2s);
    const std::int64_t before = processor_time(idle.id());
    std::this_thread::sleep_for(5s);
    print_row({"Idle", text("{:.1f}% of a core", static_cast<double>(processor_time(idle.id()) - before) / 5), "1%"});
}

void time_saving(const Scratch& inputs) {
    const Path file = inputs / "map4096.plonk";
    const auto remove_copy = [&] { std::filesystem::remove(inputs / "out.plonk"); };
    const double copy = median_seconds([&] { std::filesystem::copy_file(file, inputs / "out.plonk"); }, remove_copy);
    Warnings none;
    Project project;
    print_pair("Copy the 4096x4096 project's file; open it", copy,
               median_seconds([&] { project = read_project(read_file(file), file, none); }), 20);
    print_pair(
        "Copy it; save it", copy,
        median_seconds([&] { write_file(inputs / "out.plonk", write_project(project, file), Durability::precious); },
                       remove_copy),
        20);
}

using Timings = std::vector<std::pair<std::string, double>>;

Timings time_views(const Path& file) {
    TimedEditor timed(file);
    Timings timings;
    for (const double zoom : {4.0, 1.0, 1.0 / 4, 1.0 / 16, 1.0 / 128}) {
        const std::string name = zoom >= 1 ? text("{}x", zoom) : text("1/{}", 1 / zoom);
        timings.emplace_back("A frame at " + name, timed.frame_seconds(zoom));
        timings.emplace_back("A stroke and its undo at " + name, timed.stroke_seconds());
    }
    return timings;
}

Timings time_everything(const Path& file) {
    TimedEditor timed(file);
    editor::Editor& editor = timed.editor;
    Timings timings;
    for (const editor::Panel& panel : editor.panels) {
        if (!panel.shown || panel.shown(editor)) {
            editor.show_panel(panel.title);
            timings.emplace_back("Panel: " + panel.title + ", during a stroke", timed.stroke_seconds());
            editor.preferences.set(editor::front_panel_preference(panel.dock), {});
        }
    }
    const std::set<std::string> passed_over{"file.close", "file.quit", "file.save"};
    for (const editor::Command& command : editor.commands.listed(editor)) {
        const bool opens_file = command.id.starts_with("file.recent") || command.id.starts_with("file.sample");
        if (!is_enabled(command, editor) || opens_file || passed_over.contains(command.id) ||
            command.shortcuts == Arguments{"F5"}) {
            continue;
        }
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
        if (command.id.starts_with("tool.")) {
            run();
            timings.emplace_back("Tool: " + command.label + ", with its undo", timed.stroke_seconds());
            restore();
        } else {
            timings.emplace_back(text("{}: {}", command.menu.empty() ? "Key" : command.menu, command.label),
                                 median_seconds(run, restore, 0.05));
        }
    }
    return timings;
}

} // namespace

void time_editor_targets(const Scratch& inputs) {
    time_whole_editor(inputs);
    print_table_head("The editor, small against large", {"Job", "Small", "Large", "Ratio", "At most"});
    const Timings small = time_views(inputs / "map256.plonk");
    const Timings large = time_views(inputs / "map4096.plonk");
    for (std::size_t index = 0; index < small.size(); ++index) {
        print_pair(small[index].first + ": 256x256; 4096x4096", small[index].second, large[index].second, 1.3);
    }
    const double sample = TimedEditor(inputs / "meadow.plonk").frame_seconds(2);
    print_pair("A frame: the sample; 65,535 tiles", sample, TimedEditor(inputs / "tiles65535.plonk").frame_seconds(2),
               1.3);
    print_pair("A frame: the sample; 10,000 objects", sample, TimedEditor(inputs / "objects.plonk").frame_seconds(2),
               1.3);
    {
        TimedEditor timed(inputs / "meadow.plonk");
        editor::Document& document = timed.editor.document();
        for (int step = 0; step < 10000; ++step) {
            document.edit("Paint", [&](Project& project) {
                edit_layer(project, document.where()).cells.set({}, Cell::of(step % 2));
            });
        }
        print_pair("A frame: the sample; 10,000 undo steps", sample, timed.frame_seconds(2), 1.3);
    }
    time_saving(inputs);
}

void time_editor_features(const Scratch& inputs) {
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
