#include "model/neighbours.hpp"

#include <algorithm>
#include <bit>
#include <vector>

namespace plonk {
namespace {

struct ShapeTable {
    std::vector<NeighbourMask> masks;
    std::array<std::uint8_t, 256> index_of_mask{};
};

ShapeTable make_shape_table(ShapeSet set) {
    ShapeTable table;
    for (int mask = 0; mask < 256; ++mask) {
        table.masks.push_back(reduced_mask(static_cast<NeighbourMask>(mask), set));
    }
    const std::vector<NeighbourMask> reduced = table.masks;
    std::ranges::sort(table.masks);
    table.masks.erase(std::unique(table.masks.begin(), table.masks.end()), table.masks.end());
    for (int mask = 0; mask < 256; ++mask) {
        table.index_of_mask[mask] =
            static_cast<std::uint8_t>(std::ranges::find(table.masks, reduced[mask]) - table.masks.begin());
    }
    return table;
}

const ShapeTable& shape_table(ShapeSet set) {
    static const std::array tables{make_shape_table(ShapeSet::single), make_shape_table(ShapeSet::edges),
                                   make_shape_table(ShapeSet::corners), make_shape_table(ShapeSet::blob)};
    return tables[static_cast<std::size_t>(set)];
}

} // namespace

NeighbourMask reduced_mask(NeighbourMask mask, ShapeSet set) {
    const NeighbourMask sides = mask & side_neighbours;
    const NeighbourMask corners = mask & std::rotl(sides, 1) & std::rotr(sides, 1);
    switch (set) {
    case ShapeSet::single: break;
    case ShapeSet::edges: return sides;
    case ShapeSet::corners: return corners;
    case ShapeSet::blob: return sides | corners;
    }
    return 0;
}

int shape_count(ShapeSet set) {
    return static_cast<int>(shape_table(set).masks.size());
}

int shape_index(NeighbourMask mask, ShapeSet set) {
    return shape_table(set).index_of_mask[mask];
}

NeighbourMask shape_mask(int index, ShapeSet set) {
    return shape_table(set).masks.at(index);
}

} // namespace plonk
