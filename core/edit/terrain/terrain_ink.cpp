// Cells that touch share parts: an edge belongs to two, a corner to four. A stroke sets the parts of its own cells.
// Where that leaves a cell wanting a tile that the set lacks, some of its parts move to a terrain that is closer to the
// one being laid, and its neighbours follow. Since parts only ever move closer, this ends, with every part agreed.
#include "edit/terrain/terrain_ink.hpp"

#include "base/error.hpp"
#include "base/random.hpp"
#include "base/text.hpp"
#include "edit/terrain/terrain_index.hpp"
#include "model/neighbours.hpp"
#include "shapes/shapes.hpp"

#include <algorithm>
#include <deque>
#include <limits>
#include <map>
#include <unordered_map>

namespace plonk {
namespace {

class TerrainStroke {
public:
    TerrainStroke(CellGrid& cells, const TerrainIndex& index, int terrain, bool wraps, std::uint64_t seed)
        : cells_(cells), index_(index), terrain_(static_cast<std::uint8_t>(terrain)), wraps_(wraps), seed_(seed),
          distances_(index.distances_from(terrain)), narrow_(index.is_narrow(terrain)),
          ground_(static_cast<std::uint8_t>(index.ground_of(terrain))) {}

    Region paint(const Region& region) {
        const auto full = index_.looks().find({index_.filled(terrain_)});
        const Region inside = full == index_.looks().end() ? Region() : shrunk(region, 1);
        const Region rim = region - inside;
        change_cells(cells_, inside, [&](Point at, Cell cell) { return variant(full->second, at, cell); });
        rim.for_each_point([&](Point at) { slot(at).painted = true; });
        rim.for_each_point([&](Point at) { lay(at, region); });
        for (; !waiting_.empty(); waiting_.pop_front()) {
            settle(waiting_.front());
        }
        std::vector<Point> mended;
        for (const Point at : visited_) {
            if (store(at) && !slot(at).painted) {
                mended.push_back(at);
            }
        }
        return mended.empty() ? region : region | Region::of(mended);
    }

private:
    struct Slot {
        TerrainLook look;
        bool known = false;
        bool painted = false;
        bool waiting = false;
    };

    enum class Cause { stroke, mending };

    static constexpr int page_side = 16;
    using Page = std::array<Slot, page_side * page_side>;

    Slot& slot(Point at) {
        Slot& found =
            pages_[at.y / page_side << 16 | at.x / page_side][at.y % page_side * page_side + at.x % page_side];
        if (!found.known) {
            found = {.look = index_.look_of(cells_.at(at)), .known = true};
            visited_.push_back(at);
        }
        return found;
    }

    Point wrapped(Point at) const { return wraps_ ? Point{floor_mod(at.x, cells_.size().width), at.y} : at; }

    Cell variant(const TerrainIndex::Variants& variants, Point at, Cell old) const {
        Random random(seed_ * 0x2545F4914F6CDD1DU + (static_cast<std::uint64_t>(at.y) << 32 | at.x));
        return (variants.cells.size() == 1 ? variants.cells[0] : variants.pick(random.next())).with_flags(old.flags());
    }

    bool is_of_terrain(const TerrainLook& look) const {
        return look.lone == terrain_ || look.marks[0] == terrain_ || look.marks[2] == terrain_ ||
               look.marks[4] == terrain_ || look.marks[6] == terrain_;
    }

    /// Which parts of a painted cell take the terrain.
    NeighbourMask joined_parts(Point at, const Region& region) {
        if (!narrow_) {
            return 0xFF;
        }
        const bool by_edges = index_.kind() == TerrainKind::edge;
        const NeighbourMask joined = neighbour_mask(at, [&](Point other) {
            other = wrapped(other);
            // Ground runs on past the edge of the map, but a road along that edge does not sprout into it.
            const Point nearest{std::clamp(other.x, 0, cells_.size().width - 1),
                                std::clamp(other.y, 0, cells_.size().height - 1)};
            return (!by_edges || nearest == other) && (region.contains(nearest) || is_of_terrain(slot(nearest).look));
        });
        return reduced_mask(joined, by_edges ? ShapeSet::edges : ShapeSet::blob);
    }

    void lay(Point at, const Region& region) {
        const NeighbourMask joined = joined_parts(at, region);
        Slot& own = slot(at);
        own.look.lone = narrow_ ? terrain_ : 0;
        wait(at, own);
        for (int part = 0; part < 8; ++part) {
            const bool takes_terrain = (joined >> part & 1) != 0;
            if (has_part(index_.kind(), part) && (takes_terrain || index_.kind() == TerrainKind::mixed)) {
                set_part(at, part, takes_terrain ? terrain_ : ground_, Cause::stroke);
            }
        }
    }

    void wait(Point at, Slot& waiter) {
        if (!std::exchange(waiter.waiting, true)) {
            waiting_.push_back(at);
        }
    }

    /// A cell of terrains that the set cannot lead to this one is left as it is.
    bool is_foreign(const TerrainLook& look) const {
        return distances_[look.marks[index_.kind() == TerrainKind::edge ? 0 : 1]] == TerrainIndex::unreachable;
    }

    /// Sets it in each cell that shares it. Mending may only move it closer.
    void set_part(Point at, int part, std::uint8_t terrain, Cause cause) {
        const Point offset = neighbour_offsets[part];
        slot(at).look.marks[part] = terrain;
        for (const Point step : {Point{offset.x, 0}, Point{0, offset.y}, offset}) {
            const Point other = wrapped(at + step);
            if (step == Point{} || !cells_.size().contains(other)) {
                continue;
            }
            Slot& sharer = slot(other);
            const auto shared = std::ranges::find(neighbour_offsets, offset - step - step) - neighbour_offsets.begin();
            std::uint8_t& mark = sharer.look.marks[shared];
            const bool may_change = cause == Cause::stroke ? mark != terrain : distances_[terrain] < distances_[mark];
            if (may_change && !is_foreign(sharer.look)) {
                // A road that loses its last link is still a patch of road.
                sharer.look.lone = sharer.look.lone == 0 && shared % 2 == 0 && !narrow_ ? mark : sharer.look.lone;
                mark = terrain;
                wait(other, sharer);
            }
        }
    }

    /// Null if the set has no tile with these marks.
    const TerrainIndex::Variants* variants_of(const TerrainLook& look) const {
        auto found = index_.looks().find(look);
        found = found == index_.looks().end() ? index_.looks().find({look.marks}) : found;
        return found == index_.looks().end() ? nullptr : &found->second;
    }

    /// The marks that the set has and that differ least, by parts that move closer. Failing that, by any parts.
    const TerrainMarks& nearest_marks(const TerrainMarks& wanted) {
        const auto [nearest, is_new] = nearest_.try_emplace(wanted);
        int lowest = std::numeric_limits<int>::max();
        for (auto look = index_.looks().begin(); is_new && look != index_.looks().end(); ++look) {
            int cost = 0;
            for (int part = 0; part < 8; ++part) {
                const int closer = distances_[wanted[part]] - distances_[look->first.marks[part]];
                cost += look->first.marks[part] == wanted[part] ? 0 : closer > 0 ? closer : 1 << 16;
            }
            if (cost < lowest && look->first.lone == 0) {
                lowest = cost;
                nearest->second = look->first.marks;
            }
        }
        return nearest->second;
    }

    void settle(Point at) {
        Slot& own = slot(at);
        if (!variants_of(own.look)) {
            const TerrainMarks& nearest = nearest_marks(own.look.marks);
            for (int part = 0; part < 8; ++part) {
                if (distances_[nearest[part]] < distances_[own.look.marks[part]]) {
                    set_part(at, part, nearest[part], Cause::mending);
                }
            }
        }
        own.waiting = false;
    }

    /// Whether the cell changed. One that was not painted keeps its tile if that still fits.
    bool store(Point at) {
        const Slot& own = slot(at);
        const Cell old = cells_.at(at);
        if (!own.painted && index_.look_of(old).marks == own.look.marks) {
            return false;
        }
        const TerrainIndex::Variants* variants = variants_of(own.look);
        cells_.set(at, variant(variants ? *variants : *variants_of({nearest_marks(own.look.marks)}), at, old));
        return true;
    }

    CellGrid& cells_;
    const TerrainIndex& index_;
    std::uint8_t terrain_;
    bool wraps_;
    std::uint64_t seed_;
    std::vector<int> distances_;
    bool narrow_;
    std::uint8_t ground_;
    std::unordered_map<int, Page> pages_;
    std::vector<Point> visited_;
    std::deque<Point> waiting_;
    std::map<TerrainMarks, TerrainMarks> nearest_;
};

const TerrainSet& chosen_terrain_set(const Tileset& tileset, TerrainChoice choice) {
    const std::vector<TerrainSet>& sets = *tileset.terrain_sets;
    if (choice.set >= std::ssize(sets) || choice.terrain > std::ssize(sets[choice.set].terrains)) {
        fail("the tileset \"{}\" does not have that terrain; choose one of its own", tileset.name);
    }
    return sets[choice.set];
}

} // namespace

TerrainChoice terrain_named(const Tileset& tileset, std::string_view name) {
    std::vector<std::string> names;
    for (int set = 0; set < std::ssize(*tileset.terrain_sets); ++set) {
        const TerrainSet& candidate = (*tileset.terrain_sets)[set];
        for (int terrain = 1; terrain <= std::ssize(candidate.terrains); ++terrain) {
            const std::string& own_name = candidate.terrains[terrain - 1].name;
            names.push_back(text("{}/{}", candidate.name, own_name));
            if (equal_ignoring_case(name, own_name) || equal_ignoring_case(name, names.back())) {
                return {set, terrain};
            }
        }
    }
    fail("the tileset \"{}\" has no terrain \"{}\"; {}", tileset.name, name,
         names.empty() ? "set one up in the Terrain panel" : "choose " + list_alternatives(names));
}

Ink terrain_ink(TerrainChoice choice, Cell nothing, std::uint64_t seed) {
    return [=](CellGrid& cells, const InkJob& job) {
        const Tileset& tileset = job.project.tileset(layer_of(job.project, job.where).tileset);
        const TerrainSet& set = chosen_terrain_set(tileset, choice);
        const auto has_terrain = [&](const TerrainTile& tile) {
            return tile.lone == choice.terrain || std::ranges::contains(tile.marks, choice.terrain);
        };
        if (choice.terrain != 0 && std::ranges::none_of(set.tiles, has_terrain)) {
            fail("no tile is marked with \"{}\" yet; mark some, or apply a layout",
                 set.terrains[choice.terrain - 1].name);
        }
        const TerrainIndex index(tileset, set, nothing.tile() < tileset.tiles.size() ? nothing : Cell{});
        return TerrainStroke(cells, index, choice.terrain, job.project.map(job.where.map).wraps, seed)
            .paint(job.region);
    };
}

void use_terrain(Drawing& drawing, const Tileset& tileset, TerrainChoice choice) {
    const TerrainSet& set = chosen_terrain_set(tileset, choice);
    const TerrainChoice ground{choice.set, TerrainIndex(tileset, set, {}).ground_of(choice.terrain)};
    drawing.special = {set.terrains.at(choice.terrain - 1).name, terrain_ink(choice, drawing.background, drawing.seed),
                       terrain_ink(ground, drawing.background, drawing.seed)};
}

} // namespace plonk
