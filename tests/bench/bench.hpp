// What the parts of the benchmark share: timing, and the tables that they print.
#pragma once

#include "support/programs.hpp"

#include <functional>

namespace plonk::bench {

using test::Arguments;
using test::Scratch;
using test::operator+;

struct Cost {
    double seconds = 0;
    double memory = 0; ///< Peak bytes; only for whole processes.
};

/// The median of as many runs as fit in about `budget` seconds. `reset` runs, untimed, after each.
double median_seconds(const std::function<void()>& work, const std::function<void()>& reset = {}, double budget = 0.3);
/// Of a whole process. Throws an Error if it fails. "plonk" is the one that was built.
Cost cost_of(const Scratch& folder, const std::string& command_line);

std::string time_text(double seconds);
std::string ratio_text(double ratio);
/// Markdown, so that the output can go into docs/performance.md as it is.
void print_table_head(std::string_view title, const std::vector<std::string>& columns);
void print_row(const std::vector<std::string>& cells);
/// A row of two times, the ratio of the second to the first, and the most that it should be.
void print_pair(const std::string& job, double small, double large, double most);

void write_inputs(const Path& folder, std::uint64_t seed);

void time_peers(const Scratch& inputs);
void time_commands(const Scratch& inputs);
void time_editor_targets(const Scratch& inputs);
void time_editor_features(const Scratch& inputs);

} // namespace plonk::bench
