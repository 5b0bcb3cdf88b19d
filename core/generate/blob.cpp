#include "generate/blob.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "generate/generator.hpp"
#include "shapes/shapes.hpp"

#include <set>

namespace plonk {
namespace {

Generated generate_blob(GeneratorJob& job) {
    const Span middle = job.area.spans()[job.area.spans().size() / 2];
    const Point start = job.options.has("at") ? job.options.point("at") : middle.start() + Point{middle.width() / 2, 0};
    if (!job.area.contains(start)) {
        fail("at is {}, which is outside the area {}", to_text(start), to_text(job.area.bounds()));
    }
    const CellGrid& cells = layer_of(job.project, job.where).cells;
    return {{{"fill", blob(cells, start, job.area, job.options.integer("cells"), job.random)}}};
}

} // namespace

Region blob(const CellGrid& cells, Point start, const Region& room, int count, Random& random) {
    std::set<Point> taken;
    // A place is here once for each neighbour that was taken, so hollows fill first.
    std::vector<Point> edge{start};
    while (!edge.empty() && std::ssize(taken) < count) {
        std::swap(edge[random.below(static_cast<int>(edge.size()))], edge.back());
        const Point at = edge.back();
        edge.pop_back();
        if (room.contains(at) && cells.at(at).tile() == cells.at(start).tile() && taken.insert(at).second) {
            for (const Point side : four_sides) {
                edge.push_back(at + side);
            }
        }
    }
    return Region::of(std::vector(taken.begin(), taken.end()));
}

Generator blob_generator() {
    return {"blob",
            "A random shape that grows over one kind of tile",
            {{"fill", role_foreground, {34, 119, 51}, "The tile of the blob"}},
            {{.name = "at", .type = OptionType::point, .help = "The cell that it grows from; by default the middle"},
             integer_option("cells", usual_blob_cells, 1, max_blob_cells, "How many cells it covers, given room")},
            generate_blob};
}

} // namespace plonk
