#include "support/terrain_checks.hpp"

#include "shapes/shapes.hpp"

#include <map>

namespace plonk::test {

Region random_terrain_stroke(Random& random, Size map) {
    const Point from{random.below(map.width), random.below(map.height)};
    const Point to = from + Point{random.between(-5, 5), random.between(-5, 5)};
    const int kind = random.below(3);
    return kind == 0 ? Region::of(from) : kind == 1 ? line(from, to) : oval(Rect::spanning(from, to));
}

int mismatched_edges(const Project& project) {
    const Layer& layer = project.maps[0].layers[0];
    std::map<std::uint32_t, TerrainMarks> listed;
    for (const TerrainTile& tile : project.tileset(layer.tileset).terrain_sets->at(0).tiles) {
        listed[Cell::of(tile.tile, tile.flips).bits] = tile.marks;
    }
    const auto marks = [&](Point at) { return listed[layer.cells.at(at).with_flags(0).bits]; };
    const Size size = layer.cells.size();
    int count = 0;
    Region(Rect::of(size)).for_each_point([&](Point at) {
        const TerrainMarks own = marks(at);
        if (at.x + 1 < size.width || project.maps[0].wraps) {
            const TerrainMarks right = marks({(at.x + 1) % size.width, at.y});
            count += own[1] != right[7] || own[2] != right[6] || own[3] != right[5] ? 1 : 0;
        }
        if (at.y + 1 < size.height) {
            const TerrainMarks below = marks({at.x, at.y + 1});
            count += own[5] != below[7] || own[4] != below[0] || own[3] != below[1] ? 1 : 0;
        }
    });
    return count;
}

} // namespace plonk::test
