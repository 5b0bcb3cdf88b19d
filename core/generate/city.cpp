// A city: straight roads around blocks of buildings, some joined in pairs, and parks that take four blocks each.
#include "base/error.hpp"
#include "base/text.hpp"
#include "generate/generator.hpp"
#include "shapes/flood.hpp"
#include "shapes/pattern.hpp"
#include "shapes/shapes.hpp"

namespace plonk {
namespace {

/// The blocks along one side, which with a road before, between and after them fill it exactly.
std::vector<Range> blocks_along(int first, int length, int block, int road, Random& random) {
    const int inner = length - road;
    const int count = std::max(inner > road ? 1 : 0, (inner + (block + road) / 2) / (block + road));
    std::vector<Range> blocks;
    for (int index = 1, start = first + road; index <= count && inner / count > road; ++index) {
        const int play = index < count ? (inner / count - road) / 4 : 0;
        const int end = first + inner * index / count + random.between(-play, play);
        blocks.push_back({start, end - 1});
        start = end + road;
    }
    return blocks;
}

void add_rows(std::vector<Span>& spans, Rect area) {
    for (int y = area.y; y < area.bottom(); ++y) {
        spans.push_back({y, area.x, area.right()});
    }
}

class CityPlan {
public:
    explicit CityPlan(GeneratorJob& job) : road_(job.options.integer("road-width")) {
        const Rect bounds = job.area.bounds();
        const Size block = job.options.size("block-size");
        columns_ = blocks_along(bounds.x, bounds.width, block.width, road_, job.random);
        rows_ = blocks_along(bounds.y, bounds.height, block.height, road_, job.random);
        const Region outside = Region(bounds) - job.area;
        sites_ = main_part(region_where(Rect::of(size()), [&](Point start, int count) {
            return bits_where(count, [&](int x) {
                return outside.empty() ||
                       (Region(cells_of({start.x + x, start.y, 1, 1}).grown(road_)) & outside).empty();
            });
        }));
        free_.resize(size().area());
        sites_.for_each_point([&](Point at) { free_[size().index(at)] = 1; });
    }

    /// Of blocks, not of cells.
    const Region& sites() const { return sites_; }

    /// If those blocks are all free, takes them and adds their cells, and those of the roads between them.
    bool take(Rect blocks, std::vector<Span>& spans) {
        const std::array corners{blocks.origin(), Point{blocks.right() - 1, blocks.y},
                                 Point{blocks.x, blocks.bottom() - 1}, Point{blocks.right() - 1, blocks.bottom() - 1}};
        if (!std::ranges::all_of(corners, [&](Point at) { return size().contains(at) && free_[size().index(at)]; })) {
            return false;
        }
        for (const Point at : corners) {
            free_[size().index(at)] = 0;
        }
        add_rows(spans, cells_of(blocks));
        return true;
    }

private:
    Size size() const { return {static_cast<int>(columns_.size()), static_cast<int>(rows_.size())}; }

    Rect cells_of(Rect blocks) const {
        return Rect::spanning({columns_[blocks.x].first, rows_[blocks.y].first},
                              {columns_[blocks.right() - 1].last, rows_[blocks.bottom() - 1].last});
    }

    int road_;
    std::vector<Range> columns_;
    std::vector<Range> rows_;
    Region sites_;
    Bytes free_;
};

Generated generate_city(GeneratorJob& job) {
    CityPlan plan(job);
    const int road = job.options.integer("road-width");
    if (plan.sites().empty()) {
        fail("there is no room for a city block with a road around it; enlarge the area, or narrow the roads");
    }
    std::vector<Point> sites;
    plan.sites().for_each_point([&](Point at) { sites.push_back(at); });
    job.random.shuffle(sites);
    std::vector<Span> park_spans;
    std::int64_t parks_left = (std::ssize(sites) * job.options.integer("parks") + 300) / 400;
    for (const Point at : sites) {
        parks_left -= parks_left > 0 && plan.take(Rect::at(at, {2, 2}), park_spans) ? 1 : 0;
    }
    std::vector<Span> block_spans;
    const int joined = job.options.integer("long-blocks");
    plan.sites().for_each_point([&](Point at) {
        const Size pair = job.random.percent(50) ? Size{2, 1} : Size{1, 2};
        if (!job.random.percent(joined) || !plan.take(Rect::at(at, pair), block_spans)) {
            plan.take(Rect::at(at, {1, 1}), block_spans);
        }
    });
    const Region parks(std::move(park_spans));
    const Region blocks(std::move(block_spans));
    const Region plots = parks | blocks;
    const Region yards = scattered(blocks, job.options.integer("yards"), job.random.next());
    const Region trees = scattered(parks, 75, job.random.next());
    return {{{"road", grown(plots, road) - plots},
             {"building", blocks - yards},
             {"lawn", yards | (parks - trees)},
             {"park", trees}}};
}

} // namespace

Generator city_generator() {
    return {"city",
            "Roads around blocks of buildings, with parks",
            {{"building", role_foreground, {187, 119, 85}, "What the blocks are built of"},
             {"road", role_background, {68, 68, 85}, "The tile of the roads"},
             {"park", 2, {34, 102, 51}, "The trees, which take most of a park"},
             {"lawn", 3, {85, 170, 68}, "The rest of a park, and the yards among the buildings"}},
            {size_option("block-size", Size{4, 4}, 1, 256, "About how large a block is, in cells"),
             integer_option("road-width", 1, 1, 64, "In cells"),
             integer_option("parks", 15, 0, 100, "The percentage of blocks given to parks, which take four each"),
             integer_option("long-blocks", 20, 0, 100, "The chance in a hundred that two blocks are joined"),
             integer_option("yards", 10, 0, 100, "The percentage of each block that is lawn")},
            generate_city};
}

} // namespace plonk
