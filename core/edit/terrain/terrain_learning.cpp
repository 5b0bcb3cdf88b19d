#include "edit/terrain/terrain_learning.hpp"

#include "base/disjoint_sets.hpp"
#include "base/error.hpp"
#include "edit/terrain/terrain_index.hpp"
#include "edit/terrain/terrain_setup.hpp"
#include "shapes/shapes.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>
#include <unordered_map>

namespace plonk {
namespace {

/// The different cells of the piece, in order of first use, after the empty one.
struct SeenCells {
    std::vector<Cell> cells{Cell{}};
    std::vector<double> counts{0};
    std::unordered_map<std::uint32_t, int> numbers{{0, 0}};

    SeenCells(const CellGrid& grid, const Region& piece) {
        piece.for_each_point([&](Point at) {
            const Cell cell = grid.at(at).with_flags(0);
            const auto [found, is_new] = numbers.try_emplace(cell.bits, size());
            if (is_new) {
                cells.push_back(cell);
                counts.push_back(0);
            }
            ++counts[found->second];
        });
    }

    int size() const { return static_cast<int>(cells.size()); }
    int number_of(Cell cell) const { return numbers.at(cell.with_flags(0).bits); }
    TerrainTile tile(int number) const { return {cells[number].tile(), cells[number].flips(), {}, counts[number]}; }
};

/// How much of each colour there is; the last entry is for pixels that are not opaque.
using ColourShares = std::array<double, 257>;

/// Corners count clockwise from the top right.
void add_corner_colours(ColourShares& shares, const Tileset& tileset, Cell cell, int corner) {
    const Size size = tileset.tile_size;
    const Size patch{ceil_div(size.width, 4), ceil_div(size.height, 4)};
    const Point offset = neighbour_offsets[corner * 2 + 1];
    const Point origin{offset.x < 0 ? 0 : size.width - patch.width, offset.y < 0 ? 0 : size.height - patch.height};
    const Bytes opaque = cell.empty() ? Bytes(size.area()) : opaque_pixels(tileset, tileset.tiles[cell.tile()]);
    Region(Rect::at(origin, patch)).for_each_point([&](Point at) {
        const std::size_t pixel = size.index(unflipped(at, size, cell.flips()));
        ++shares[opaque[pixel] ? tileset.tiles[cell.tile()].pixels[pixel] : shares.size() - 1];
    });
}

double colour_likeness(const ColourShares& first, const ColourShares& second) {
    const double first_total = std::accumulate(first.begin(), first.end(), 0.0);
    const double second_total = std::accumulate(second.begin(), second.end(), 0.0);
    double common = 0;
    for (std::size_t colour = 0; colour < first.size(); ++colour) {
        common += std::min(first[colour] / first_total, second[colour] / second_total);
    }
    return common;
}

/// Corners that meet anywhere in the piece are of one terrain. Corner c of cell n is item 4n + c.
DisjointSets meeting_corners(const SeenCells& seen, const CellGrid& cells, const Region& piece) {
    DisjointSets corners(seen.size() * 4);
    for (int corner = 1; corner < 4; ++corner) {
        corners.join(0, corner);
    }
    piece.for_each_point([&](Point at) {
        const int own = seen.number_of(cells.at(at)) * 4;
        if (const Point right = at + Point{1, 0}; piece.contains(right)) {
            corners.join(own + 0, seen.number_of(cells.at(right)) * 4 + 3);
            corners.join(own + 1, seen.number_of(cells.at(right)) * 4 + 2);
        }
        if (const Point below = at + Point{0, 1}; piece.contains(below)) {
            corners.join(own + 1, seen.number_of(cells.at(below)) * 4 + 0);
            corners.join(own + 2, seen.number_of(cells.at(below)) * 4 + 3);
        }
    });
    return corners;
}

/// A small piece leaves groups apart that are one terrain, such as the four corners of a pond. A group that fills some
/// whole tile is surely a terrain; each of the others joins the group that it looks most like, if any is like it.
void join_alike_corners(DisjointSets& corners, const SeenCells& seen, const Tileset& tileset) {
    std::map<int, ColourShares> colours;
    std::set<int> terrains;
    for (int number = seen.counts[0] > 0 ? 0 : 1; number < seen.size(); ++number) {
        bool is_filled = true;
        for (int corner = 0; corner < 4; ++corner) {
            add_corner_colours(colours[corners.find(number * 4 + corner)], tileset, seen.cells[number], corner);
            is_filled = is_filled && corners.find(number * 4 + corner) == corners.find(number * 4);
        }
        if (is_filled) {
            terrains.insert(corners.find(number * 4));
        }
    }
    for (const auto& [group, shares] : colours) {
        if (terrains.contains(group) || terrains.size() > max_terrains) {
            continue;
        }
        const auto likeness = [&, own = &shares](int other) { return colour_likeness(*own, colours.at(other)); };
        const auto best = std::ranges::max_element(terrains, {}, likeness);
        if (best != terrains.end() && likeness(*best) > 0.5) {
            corners.join(*best, group);
        } else {
            terrains.insert(group);
        }
    }
}

TerrainSet learn_corners(const Tileset& tileset, const CellGrid& cells, const Region& piece) {
    const SeenCells seen(cells, piece);
    DisjointSets corners = meeting_corners(seen, cells, piece);
    join_alike_corners(corners, seen, tileset);
    TerrainSet set;
    std::map<int, int> terrains{{corners.find(0), 0}};
    for (int number = 1; number < seen.size(); ++number) {
        TerrainTile tile = seen.tile(number);
        for (int corner = 0; corner < 4; ++corner) {
            const auto [found, is_new] = terrains.try_emplace(corners.find(number * 4 + corner));
            if (is_new && set.terrains.size() == max_terrains) {
                fail("that piece has too many different things in it; select one with only terrain");
            }
            found->second = is_new ? add_terrain(set, "terrain") : found->second;
            tile.marks[corner * 2 + 1] = static_cast<std::uint8_t>(found->second);
        }
        // What merely stands about on an empty layer is not terrain.
        if (tile.marks != TerrainMarks{}) {
            set.tiles.push_back(tile);
        }
    }
    return set;
}

/// Empty cells, the commonest cell along the piece's outline, and those that are found both alone among such cells
/// and beside others: variants of the background.
std::vector<bool> background_cells(const SeenCells& seen, const CellGrid& cells, const Region& piece) {
    std::vector<int> on_outline(seen.size());
    outline(piece).for_each_point([&](Point at) { ++on_outline[seen.number_of(cells.at(at))]; });
    std::vector<bool> background(seen.size());
    background[0] = true;
    background[on_outline[0] > 0 ? 0 : std::ranges::max_element(on_outline) - on_outline.begin()] = true;
    std::vector<bool> alone(seen.size());
    std::vector<bool> accompanied(seen.size());
    piece.for_each_point([&](Point at) {
        const NeighbourMask others = neighbour_mask(
            at, [&](Point other) { return piece.contains(other) && !background[seen.number_of(cells.at(other))]; });
        ((others & side_neighbours) == 0 ? alone : accompanied)[seen.number_of(cells.at(at))] = true;
    });
    for (int number = 0; number < seen.size(); ++number) {
        background[number] = background[number] || (alone[number] && accompanied[number]);
    }
    return background;
}

/// Each tile gets the shape that its neighbours most often give it.
TerrainSet learn_shapes(const CellGrid& cells, const Region& piece, TerrainKind kind) {
    const SeenCells seen(cells, piece);
    const std::vector<bool> background = background_cells(seen, cells, piece);
    std::vector<std::map<NeighbourMask, int>> votes(seen.size());
    piece.for_each_point([&](Point at) {
        const NeighbourMask joined = neighbour_mask(at, [&](Point other) {
            const Point inside{std::clamp(other.x, 0, cells.size().width - 1),
                               std::clamp(other.y, 0, cells.size().height - 1)};
            const auto found = seen.numbers.find(cells.at(inside).with_flags(0).bits);
            return (kind != TerrainKind::edge || inside == other) &&
                   (found == seen.numbers.end() ? !piece.contains(inside) : !background[found->second]);
        });
        ++votes[seen.number_of(cells.at(at))]
               [reduced_mask(joined, kind == TerrainKind::edge ? ShapeSet::edges : ShapeSet::blob)];
    });
    TerrainSet set{.kind = kind};
    const int outside = seen.counts[0] > 0 ? 0 : add_terrain(set, "background");
    const int inside = add_terrain(set, "terrain");
    for (int number = 1; number < seen.size(); ++number) {
        const NeighbourMask shape =
            std::ranges::max_element(votes[number], {}, [](const auto& vote) { return vote.second; })->first;
        TerrainTile tile = seen.tile(number);
        tile.marks = marks_of_shape(kind, background[number] ? 0 : shape, inside, outside);
        tile.lone = !background[number] && shape == 0 ? inside : 0;
        if (!background[number] || outside != 0) {
            set.tiles.push_back(tile);
        }
    }
    return set;
}

} // namespace

TerrainSet learn_terrain(const Tileset& tileset, const CellGrid& cells, const Region& piece, TerrainKind kind) {
    const Region inside = piece & cells.bounds();
    TerrainSet set =
        kind == TerrainKind::corner ? learn_corners(tileset, cells, inside) : learn_shapes(cells, inside, kind);
    const auto is_border = [&](const TerrainTile& tile) {
        return tile.marks != marks_of_shape(kind, 0, 0, std::ranges::max(tile.marks));
    };
    if (std::ranges::none_of(set.tiles, is_border)) {
        fail("no border between two terrains shows there; select a piece with its edges and a little of what is "
             "around it, or try another kind of set");
    }
    std::map<TerrainLook, double> commonest;
    for (const TerrainTile& tile : set.tiles) {
        double& count = commonest[{tile.marks, tile.lone}];
        count = std::max(count, tile.weight);
    }
    for (TerrainTile& tile : set.tiles) {
        tile.weight = std::ceil(tile.weight * 100 / commonest[{tile.marks, tile.lone}]) / 100;
    }
    set.name = "learned";
    return set;
}

} // namespace plonk
