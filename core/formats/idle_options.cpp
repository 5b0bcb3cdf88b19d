#include "formats/idle_options.hpp"

#include "base/text.hpp"

#include <algorithm>

namespace plonk {
namespace {

bool is_so_already(const Project& project, const Options& options, std::string_view name) {
    const auto all_tilesets = [&](auto test) { return std::ranges::all_of(project.tilesets, test); };
    return name == "reduce" ||
           (name == "tile" && all_tilesets([&](const Tileset& set) { return set.tile_size == options.size(name); })) ||
           (name == "depth" && all_tilesets([&](const Tileset& set) { return set.depth == options.integer(name); }));
}

} // namespace

void refuse_idle_options(const Input& input, const Options& options, const OptionList& used) {
    for (const Member& given : options.values()) {
        if (find_option(used, given.name) || find_option(input.format->read_options, given.name)) {
            continue;
        }
        std::vector<std::string> readers;
        std::vector<std::string> writers;
        for (const Format& format : all_formats()) {
            if (find_option(format.read_options, given.name)) {
                readers.push_back(format.name);
            } else if (find_option(format.write_options, given.name)) {
                writers.push_back(format.name);
            }
        }
        if (!readers.empty() && !is_so_already(input.project, options, given.name)) {
            fail_usage("--{} would do nothing: it is for reading {}, and the input is {}; leave it out", given.name,
                       list_alternatives(readers), input.format->name);
        }
        if (readers.empty() && !writers.empty()) {
            fail_usage("--{} would do nothing: it is for writing {}; leave it out", given.name,
                       list_alternatives(writers));
        }
    }
}

} // namespace plonk
