#include "edit/terrain/terrain_index.hpp"

#include "model/neighbours.hpp"

#include <algorithm>

namespace plonk {
namespace {

/// The part of a tile that shows at `part` when it is drawn with `flips`.
std::size_t source_part(std::size_t part, Flips flips) {
    const Point source = unflipped(neighbour_offsets[part] + Point{1, 1}, {3, 3}, flips) - Point{1, 1};
    return std::ranges::find(neighbour_offsets, source) - neighbour_offsets.begin();
}

bool shows_terrain(TerrainKind kind, const TerrainLook& look, int terrain) {
    for (int part = 0; part < 8; ++part) {
        if (has_part(kind, part) && look.marks[part] == terrain) {
            return true;
        }
    }
    return false;
}

} // namespace

TerrainMarks flipped_marks(const TerrainMarks& marks, Flips flips) {
    TerrainMarks shown = marks;
    for (std::size_t part = 0; part < marks.size() && flips != 0; ++part) {
        shown[part] = marks[source_part(part, flips)];
    }
    return shown;
}

TerrainMarks unflipped_marks(const TerrainMarks& marks, Flips flips) {
    TerrainMarks stored{};
    for (std::size_t part = 0; part < marks.size(); ++part) {
        stored[source_part(part, flips)] = marks[part];
    }
    return stored;
}

Cell TerrainIndex::Variants::pick(std::uint64_t chance) const {
    const double point = static_cast<double>(chance >> 11) * 0x1p-53 * running_weights.back();
    const auto found = std::ranges::upper_bound(running_weights, point);
    return found == running_weights.end() ? cells[0] : cells[found - running_weights.begin()];
}

TerrainIndex::TerrainIndex(const Tileset& tileset, const TerrainSet& set, Cell nothing)
    : kind_(set.kind), terrain_count_(static_cast<int>(set.terrains.size()) + 1),
      square_(tileset.tile_size.width == tileset.tile_size.height) {
    for (const TerrainTile& tile : set.tiles) {
        if (tile.tile >= tileset.tiles.size()) {
            continue;
        }
        TerrainLook look{tile.marks, kind_ == TerrainKind::corner ? 0 : tile.lone};
        for (int part = 0; part < 8; ++part) {
            look.marks[part] = has_part(kind_, part) ? look.marks[part] : 0;
        }
        unflipped_looks_.resize(std::max<std::size_t>(unflipped_looks_.size(), tile.tile + 1));
        unflipped_looks_[tile.tile] = {unflipped_marks(look.marks, tile.flips), look.lone};
        Variants& variants = looks_[look];
        variants.running_weights.push_back(std::max(tile.weight, 0.0) +
                                           (variants.cells.empty() ? 0 : variants.running_weights.back()));
        variants.cells.push_back(Cell::of(tile.tile, tile.flips));
    }
    looks_.try_emplace({}, Variants{{look_of(nothing) == TerrainLook{} ? nothing : Cell{}}, {1}});
}

TerrainLook TerrainIndex::look_of(Cell cell) const {
    if (cell.empty() || cell.tile() >= std::ssize(unflipped_looks_)) {
        return {};
    }
    const TerrainLook& look = unflipped_looks_[cell.tile()];
    return {flipped_marks(look.marks, square_ ? cell.flips() : cell.flips() & ~flip_diagonal), look.lone};
}

TerrainMarks TerrainIndex::filled(int terrain) const {
    TerrainMarks marks{};
    for (int part = 0; part < 8; ++part) {
        marks[part] = static_cast<std::uint8_t>(has_part(kind_, part) ? terrain : 0);
    }
    return marks;
}

std::vector<int> TerrainIndex::distances_from(int terrain) const {
    std::vector<int> distances(terrain_count_, unreachable);
    distances[terrain] = 0;
    for (bool changed = true; std::exchange(changed, false);) {
        for (const auto& [look, variants] : looks_) {
            int nearest = unreachable;
            for (int part = 0; part < 8; ++part) {
                nearest = has_part(kind_, part) ? std::min(nearest, distances[look.marks[part]]) : nearest;
            }
            for (int part = 0; part < 8; ++part) {
                if (has_part(kind_, part) && distances[look.marks[part]] > nearest + 1) {
                    distances[look.marks[part]] = nearest + 1;
                    changed = true;
                }
            }
        }
    }
    return distances;
}

bool TerrainIndex::is_narrow(int terrain) const {
    if (terrain == 0 || kind_ == TerrainKind::corner) {
        return false;
    }
    const auto any_look = [&](const auto& test) {
        return std::ranges::any_of(looks_, [&](const auto& entry) { return test(entry.first); });
    };
    if (kind_ == TerrainKind::edge) {
        return !any_look([&](const TerrainLook& look) { return look.lone != 0 && look.marks[0] == terrain; });
    }
    return any_look([&](const TerrainLook& look) {
        const auto is_strip = [&](int side) {
            return look.marks[side] == terrain && look.marks[side + 1] != terrain &&
                   look.marks[(side + 7) % 8] != terrain;
        };
        return is_strip(0) || is_strip(2) || is_strip(4) || is_strip(6);
    });
}

int TerrainIndex::ground_of(int terrain) const {
    std::vector<int> counts(terrain_count_);
    for (const auto& [look, variants] : looks_) {
        for (int part = 0; part < 8 && shows_terrain(kind_, look, terrain); ++part) {
            counts[look.marks[part]] += has_part(kind_, part) && look.marks[part] != terrain ? 1 : 0;
        }
    }
    return static_cast<int>(std::ranges::max_element(counts) - counts.begin());
}

} // namespace plonk
