#include "generate/island.hpp"

#include "generate/generator.hpp"
#include "generate/noise.hpp"
#include "shapes/flood.hpp"
#include "shapes/shapes.hpp"

namespace plonk {
namespace {

/// For each of `count` places in a line, the square of its distance from the middle, with the ends near Noise::range.
std::vector<int> squared_distances(int count) {
    std::vector<int> squares(count);
    for (int index = 0; index < count; ++index) {
        const std::int64_t halves = 2 * index + 1 - count;
        squares[index] = static_cast<int>(halves * halves * Noise::range / (std::int64_t{count} * count));
    }
    return squares;
}

Generated generate_island(GeneratorJob& job) {
    const Options& options = job.options;
    Region land = job.area;
    if (const std::uint64_t seed = job.random.next(); !options.flag("keep-shape")) {
        land = island_shape(job.area, options.integer("roughness"), seed);
        land = options.flag("pinholes") ? land : without_holes(land) & job.area;
    }
    Generated island{{{"sea", job.area}, {"land", land}}};
    for (const std::string role : {"scatter", "second-scatter"}) {
        if (const std::uint64_t seed = job.random.next(); options.integer(role) != role_nothing) {
            island.coats.push_back(
                {role, clumped(land, options.integer(role + "-percent"), options.integer("clump"), seed)});
        }
    }
    island.coats.push_back({"shore", frame(land, options.integer("shore-width"))});
    return island;
}

} // namespace

Region island_shape(const Region& area, int roughness, std::uint64_t seed) {
    const Rect bounds = area.bounds();
    const int shorter = std::min(bounds.width, bounds.height);
    const std::vector<int> across = squared_distances(bounds.width);
    const std::vector<int> down = squared_distances(bounds.height);
    // The noise only ever takes land away from the oval that fits the area, and least of all at its middle.
    const auto is_land = [&](Point at, int value) {
        const int bite = std::max(0, value - Noise::range / 4) * roughness / 32;
        return across[at.x - bounds.x] + down[at.y - bounds.y] + std::min(bite, Noise::range * 15 / 16) < Noise::range;
    };
    const Region inland =
        area.is_rectangle() ? shrunk(area, 1) : roughened(shrunk(area, 1), std::min(shorter / 8, 8), ~seed);
    const Region land = where_noise(inland, {seed, std::max(shorter / 4, 2), 5}, is_land);
    return land.empty() ? area : main_part(land);
}

Generator island_generator() {
    return {"island",
            "An island with a random coast, scattered features and a shore",
            {{"sea", role_background, {34, 68, 153}, "What the area is first cleared to"},
             {"land", role_foreground, {85, 170, 68}, "What the island is filled with"},
             {"shore", 2, {221, 204, 136}, "What it is framed with"},
             {"scatter", 3, {34, 102, 51}, "What is scattered over it"},
             {"second-scatter", role_nothing, {136, 119, 102}, "What else is scattered over it"}},
            {integer_option("roughness", 60, 0, 100, "How far the coast strays from an oval"),
             integer_option("shore-width", 1, 1, 64, "In cells"),
             integer_option("scatter-percent", 20, 0, 100, "The share of the land that the scatter takes"),
             labelled("Second percent",
                      integer_option("second-scatter-percent", 5, 0, 100, "The share that the second takes")),
             integer_option("clump", 4, 1, 256, "About how wide the scatter's patches are; 1 gives single cells"),
             flag_option("pinholes", "Leave the lakes and pinholes that chance makes"),
             flag_option("keep-shape", "The area itself is the island")},
            generate_island};
}

} // namespace plonk
