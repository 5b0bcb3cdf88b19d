#include "base/error.hpp"
#include "base/text.hpp"
#include "bench/bench.hpp"

#include <algorithm>
#include <chrono>
#include <cstdio>

namespace plonk::bench {

double median_seconds(const std::function<void()>& work, const std::function<void()>& reset, double budget) {
    using Clock = std::chrono::steady_clock;
    const auto since = [](Clock::time_point start) {
        return std::chrono::duration<double>(Clock::now() - start).count();
    };
    std::vector<double> times;
    // At least three runs, unless they are very slow.
    for (const auto start = Clock::now(); times.empty() || since(start) < budget * (times.size() < 3 ? 10 : 1);) {
        const auto before = Clock::now();
        work();
        times.push_back(since(before));
        if (reset) {
            reset();
        }
    }
    std::ranges::sort(times);
    return times[(times.size() - 1) / 2];
}

Cost cost_of(const Scratch& folder, const std::string& command_line) {
    const std::vector<std::string_view> words = split_words(command_line);
    Arguments command(words.begin(), words.end());
    command[0] = command[0] == "plonk" ? to_text(test::program_path("plonk")) : command[0];
    const test::Child::Setting setting{
        .folder = folder.path(), .environment = {"QT_QPA_PLATFORM=offscreen"}, .err = folder.write("errors", "")};
    Cost cost;
    const auto run_once = [&] {
        test::Child child(command, setting);
        if (child.wait() != 0) {
            fail("`{}` failed: {}", command_line, folder.read_text("errors"));
        }
        cost.memory = static_cast<double>(child.peak_memory());
    };
    // Every run writes a new file: otherwise the time would include freeing the last one.
    const auto remove_outputs = [&] {
        for (const auto& entry : std::filesystem::directory_iterator(folder.path())) {
            if (to_text(entry.path().filename()).starts_with("out") || entry.path().filename() == "data") {
                std::filesystem::remove_all(entry.path());
            }
        }
    };
    cost.seconds = median_seconds(run_once, remove_outputs);
    return cost;
}

std::string time_text(double seconds) {
    return seconds >= 1 ? text("{:.2f} s", seconds)
                        : text("{:.{}f} ms", seconds * 1000,
                               seconds < 0.001  ? 2
                               : seconds < 0.02 ? 1
                                                : 0);
}

std::string ratio_text(double ratio) {
    return text("{:.{}f}x", ratio, ratio < 2 ? 2 : ratio < 100 ? 1 : 0);
}

void print_table_head(std::string_view title, const std::vector<std::string>& columns) {
    std::puts(text("\n## {}\n", title).c_str());
    print_row(columns);
    print_row(std::vector<std::string>(columns.size(), "---"));
}

void print_row(const std::vector<std::string>& cells) {
    std::puts(text("| {} |", join(cells, " | ")).c_str());
    std::fflush(stdout);
}

void print_pair(const std::string& job, double small, double large, double most) {
    print_row({job, time_text(small), time_text(large), ratio_text(large / small),
               text("{}x{}", most, large / small > most ? ", **missed**" : "")});
}

} // namespace plonk::bench
