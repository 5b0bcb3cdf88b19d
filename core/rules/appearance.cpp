#include "rules/appearance.hpp"

#include "rules/kit_lookup.hpp"

#include <map>
#include <unordered_map>

namespace plonk {
namespace {

bool is_drawn_by_rules(const Project& project, const Layer& layer) {
    return !project.kit->neighbour_rules.empty() && follows_kit(project, layer);
}

/// A stretch of a row with the cells all round it. Past the map's edge the edge repeats, or the far side if it wraps.
class Surroundings {
public:
    Surroundings(const Project& project, const Map& map, const Layer& layer, Point start, int count)
        : project_(project), width_(count + 2), cells_(static_cast<std::size_t>(width_) * 3) {
        for (int row = 0; row < 3; ++row) {
            const int y = std::clamp(start.y + row - 1, 0, map.size.height - 1);
            const std::span<Cell> cells = std::span(cells_).subspan(static_cast<std::size_t>(row) * width_, width_);
            layer.cells.read_row({start.x - 1, y}, cells);
            for (const int x : {-1, map.size.width}) {
                if (const int index = x - start.x + 1; index >= 0 && index < width_) {
                    const int last = map.size.width - 1;
                    cells[index] = layer.cells.at({map.wraps ? floor_mod(x, last + 1) : std::clamp(x, 0, last), y});
                }
            }
        }
    }

    Cell middle(int index) const { return cells_[width_ + index + 1]; }

    /// For each cell of the stretch, its neighbours that are in the class.
    const std::vector<NeighbourMask>& masks(const std::string& class_name) {
        const auto [found, is_new] = masks_.try_emplace(&class_name);
        if (is_new) {
            const Bytes members = members_of(class_name);
            found->second.resize(width_ - 2);
            for (int x = 1; x < width_ - 1; ++x) {
                found->second[x - 1] =
                    neighbour_mask({x, 1}, [&](Point at) { return members[at.y * width_ + at.x] != 0; });
            }
        }
        return found->second;
    }

private:
    Bytes members_of(const std::string& class_name) const {
        Bytes members(cells_.size());
        std::unordered_map<int, bool> known;
        for (std::size_t index = 0; index < cells_.size(); ++index) {
            const int tile = cells_[index].tile();
            if (index > 0 && tile == cells_[index - 1].tile()) {
                members[index] = members[index - 1];
                continue;
            }
            const auto [found, is_new] = known.try_emplace(tile);
            if (is_new) {
                found->second = is_in_class(project_, tile, class_name);
            }
            members[index] = found->second ? 1 : 0;
        }
        return members;
    }

    const Project& project_;
    int width_;
    std::vector<Cell> cells_;
    std::map<const std::string*, std::vector<NeighbourMask>> masks_; ///< By the kit's own string.
};

bool passes(const NeighbourTest& test, NeighbourMask mask) {
    return (mask & test.all) == test.all && (mask & test.none) == 0 && (test.any == 0 || (mask & test.any) != 0);
}

/// The tile of the art, if the rule suits this cell of the stretch.
std::optional<int> art_by_rule(const NeighbourRule& rule, Surroundings& around, Point start, int index) {
    const auto passed = [&](const NeighbourTest& test) { return passes(test, around.masks(test.tile_class)[index]); };
    if (!std::ranges::contains(rule.tiles, around.middle(index).tile()) ||
        (rule.outside && rule.outside->contains({start.x + index, start.y})) ||
        !std::ranges::all_of(rule.tests, passed)) {
        return std::nullopt;
    }
    return rule.art + (rule.shapes == ShapeSet::single ? 0 : shape_index(around.masks(rule.joins)[index], rule.shapes));
}

} // namespace

const Tileset& shown_tileset(const Project& project, const Layer& layer) {
    const Tileset& own = project.tileset(layer.tileset);
    return is_drawn_by_rules(project, layer) && kit_art(project).tile_size == own.tile_size ? kit_art(project) : own;
}

void read_shown_row(const Project& project, const Map& map, const Layer& layer, Point start, std::span<Cell> cells) {
    layer.cells.read_row(start, cells);
    if (!is_drawn_by_rules(project, layer) || shown_tileset(project, layer).id != kit_art(project).id) {
        return;
    }
    const int art_count = kit_art(project).tiles.size();
    Surroundings around(project, map, layer, start, static_cast<int>(cells.size()));
    for (int index = 0; index < std::ssize(cells); ++index) {
        if (!map.size.contains({start.x + index, start.y})) {
            continue;
        }
        Cell& cell = cells[index];
        for (const NeighbourRule& rule : project.kit->neighbour_rules) {
            if (const std::optional<int> art = art_by_rule(rule, around, start, index)) {
                cell = Cell::of(*art, 0, cell.flags());
                break;
            }
        }
        cell = cell.tile() < art_count ? cell : cell.with_tile(-1);
    }
}

} // namespace plonk
