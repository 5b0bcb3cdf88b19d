// Every command of `plonk` on a small real input, a large one, and one a tenth as large.
#include "base/text.hpp"
#include "bench/bench.hpp"

namespace plonk::bench {
namespace {

struct Job {
    std::string command; ///< With "@" where the input goes.
    std::string small;
    std::string large; ///< Its fellow has "-tenth" before the extension.
};

std::vector<Job> jobs() {
    std::vector<Job> all;
    const auto add = [&](const std::string& small, const std::string& large, const Arguments& commands) {
        for (const std::string& command : commands) {
            all.push_back({command, small, large});
        }
    };
    add("meadow.iff", "level.iff",
        {"grab @ --unique -o out.plonk", "grab @ --unique --flips --tile 8x8 -o out.plonk",
         "grab @ --max-tiles 64 -o out.plonk", "grab @ --update @.plonk", "convert @ -o out.png",
         "export bitmap @ -o out", "export bitmap @ --layout atari --pack lz4 -o out"});
    add("village.png", "level.png",
        {"convert @ -o out.iff", "grab @ --unique --depth 3 --reduce --dither diffusion -o out.plonk"});
    add("village.png", "rgb-level.png", {"grab @ --unique -o out.plonk", "convert @ -o out.iff"});
    add("meadow.iff", "different.iff",
        {"grab @ -o out.plonk", "grab @ --unique --flips -o out.plonk", "grab @ --max-tiles 256 -o out.plonk"});
    add("meadow.plonk", "different.plonk",
        {"export tiles @ -o out", "export tiles @ --layout interleaved --mask woven -o out", "export tiles @ -o out.s",
         "export tiles @ --pack deflate -o out", "export masks @ -o out.c", "export attributes @ -o out",
         "export palette @ -o out"});
    add("meadow.plonk", "map4096.plonk",
        {"convert @ -o out.plonk", "convert @ -o out.tmx", "convert @ -o out.tmj", "convert @ -o out.csv",
         "info @ --json", "check @", "export map @ --cell word --empty 0xFFFF -o out",
         "export map @ --cell word --empty 0xFFFF --order columns -o out",
         "export metatiles @ --cell long --block-cell long --empty 0xFFFF -o out", "generate island @ -o out.plonk",
         "generate maze @ -o out.plonk", "generate city @ -o out.plonk"});
    add("meadow.plonk", "wide.plonk",
        {"export map @ --cell word --empty 0xFFFF -o out.s",
         "export map @ --cell word --empty 0xFFFF --pack zx0 -o out"});
    add("meadow.tmx", "map4096.tmx", {"convert @ -o out.csv"});
    add("meadow.plonk", "screens.plonk",
        {"render @ -o out.png", "render @ -o out.iff", "render @ -o out.pdf", "disk @ -o out.adf",
         "export starter @ -o out"});
    add("tern-island.plonk", "objects.plonk", {"export objects @ -o out"});
    for (const auto& [command, small] :
         {std::pair{"export sprites @ --attached --first-colour 16 --range 0-0 -o out", "meadow.plonk"},
          {"export bobs @ -o out", "meadow.iff"},
          {"export font @ --range 0-63 -o out", "meadow.iff"},
          {"export copper @ -o out", "meadow.plonk"},
          {"export cycles @ -o out", "meadow.plonk"},
          {"export scripts @ -o out", "dungeon.plonk"},
          {"render @ -o out.txt", "dungeon.plonk"},
          {"convert @ -o out.map", "tern-island.plonk"},
          {"convert @ -o out.map", "ridge.map"},
          {"generate random-map @ -o out.map", "tern-island.plonk"},
          {"build @ --preset blitter", "meadow.plonk"}}) {
        add(small, "", {command});
    }
    return all;
}

Cost job_cost(const Scratch& inputs, std::string command, const std::string& input) {
    while (command.contains('@')) {
        command.replace(command.find('@'), 1, input);
    }
    return cost_of(inputs, "plonk " + command);
}

} // namespace

void time_commands(const Scratch& inputs) {
    constexpr double most_growth = 12;
    test::run_plonk(inputs, {"convert", "meadow.plonk", "-o", "meadow.tmx"});
    for (const std::string picture : {"meadow.iff", "level.iff", "level-tenth.iff"}) {
        test::run_plonk(inputs, {"grab", picture, "--unique", "-o", picture + ".plonk"});
    }
    print_table_head("Every command",
                     {"Command", "Large input", "On a sample", "A tenth", "Large", "Growth in time", "In memory"});
    const auto growth = [](double ratio) { return ratio_text(ratio) + (ratio > most_growth ? ", **missed**" : ""); };
    for (const Job& job : jobs()) {
        std::vector<std::string> cells{"`" + job.command + "`", job.large,
                                       time_text(job_cost(inputs, job.command, job.small).seconds)};
        if (!job.large.empty()) {
            const Cost tenth =
                job_cost(inputs, job.command, std::string(job.large).insert(job.large.rfind('.'), "-tenth"));
            const Cost large = job_cost(inputs, job.command, job.large);
            cells = cells + Arguments{time_text(tenth.seconds), time_text(large.seconds),
                                      growth(large.seconds / tenth.seconds), growth(large.memory / tenth.memory)};
        }
        cells.resize(7);
        print_row(cells);
    }
}

} // namespace plonk::bench
