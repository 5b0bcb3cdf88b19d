// The editor against its targets: opening, idling, saving, and frames on small and large projects.
#include "base/text.hpp"
#include "bench/timed_editor.hpp"
#include "formats/project/project_file.hpp"
#include "support/display.hpp"

#include <csignal>
#include <thread>

namespace plonk::bench {
namespace {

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
        // The peak of its memory may come while it settles.
        std::this_thread::sleep_for(std::chrono::milliseconds(500));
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
        test::is_on_path("tiled") ? opening_cost(inputs, display, {"tiled", "map4096-zlib.tmx"}, "map4096").seconds : 0;
    const Cost sample = opening_cost(inputs, display, {program, "meadow.plonk"}, "meadow");
    print_row({"Open the sample, to the first frame", time_text(sample.seconds), ""});
    for (const std::string file : {"map4096-zlib.tmx", "map4096.tmx", "map4096.plonk"}) {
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

} // namespace plonk::bench
