#include "picture/tile_budget.hpp"

#include "base/error.hpp"
#include "base/parallel.hpp"
#include "base/progress.hpp"
#include "base/random.hpp"

#include <algorithm>
#include <cstring>
#include <limits>
#include <numeric>

namespace plonk {
namespace {

constexpr std::int64_t far_away = std::numeric_limits<std::int64_t>::max();

/// The sum of squared differences, or anything from `enough` up if it is that large.
std::int64_t look_distance(ByteView a, ByteView b, std::int64_t enough = far_away) {
    constexpr std::size_t stretch = 256;
    std::int64_t total = 0;
    for (std::size_t start = 0; start < a.size() && total < enough; start += stretch) {
        const std::uint8_t* left = a.data() + start;
        const std::uint8_t* right = b.data() + start;
        int sum = 0;
        for (std::size_t at = 0, count = std::min(stretch, a.size() - start); at < count; ++at) {
            const auto difference = static_cast<std::int16_t>(left[at] - right[at]);
            sum += difference * difference;
        }
        total += sum;
    }
    return total;
}

/// Each tile as four bytes a pixel: its colour, and whether it is opaque.
class Looks {
public:
    Looks(const Tileset& tileset, const ColourTable& colours)
        : size_(tileset.tile_size), bytes_(bytes_each() * tileset.tiles.size()) {
        // Colour 0 shows like any other where there is no transparency, but is still not solid.
        const std::uint8_t solid = tileset.see_through == SeeThrough::always ? 255 : 16;
        parallel_for(tileset.tiles.size(), bytes_each(), [&](int first, int end) {
            std::uint8_t* out = bytes_.data() + first * bytes_each();
            for (int number = first; number < end; ++number) {
                const Tile& tile = tileset.tiles[number];
                const Bytes opaque = opaque_pixels(tileset, tile);
                for (std::size_t at = 0; at < opaque.size(); ++at, out += 4) {
                    std::memcpy(out, &colours[tile.pixels[at]], 3);
                    out[3] = opaque[at] ? solid : 0;
                }
            }
        });
    }

    std::size_t bytes_each() const { return size_.area() * 4; }
    ByteView operator[](int tile) const { return {bytes_.data() + tile * bytes_each(), bytes_each()}; }

    ByteView mirrored(int tile, Flips flips, Bytes& room) const {
        room.resize(bytes_each());
        for (int y = 0; y < size_.height && flips != 0; ++y) {
            for (int x = 0; x < size_.width; ++x) {
                std::memcpy(&room[size_.index({x, y}) * 4],
                            &(*this)[tile][size_.index(unflipped({x, y}, size_, flips)) * 4], 4);
            }
        }
        return flips == 0 ? (*this)[tile] : room;
    }

private:
    Size size_;
    Bytes bytes_;
};

struct Likeness {
    PlacedTile other{-1};
    std::int64_t distance = far_away;
};

class Merger {
public:
    Merger(const Tileset& tileset, const ColourTable& colours, std::span<const PlacedTile> cells, TileBudget budget)
        : looks_(tileset, colours), budget_(budget), uses_(tileset.tiles.size()), kept_(tileset.tiles.size()) {
        std::iota(kept_.begin(), kept_.end(), 0);
        std::ranges::transform(kept_, std::back_inserter(becomes_), [](int tile) { return PlacedTile{tile}; });
        for (const PlacedTile& cell : cells) {
            if (cell.tile >= 0) {
                ++uses_[cell.tile];
            }
        }
    }

    /// For each tile, the one that stands for it.
    std::vector<PlacedTile> run() {
        const std::size_t excess = kept_.size() - budget_.tiles;
        while (std::ssize(kept_) > budget_.tiles) {
            report_progress(excess - (kept_.size() - budget_.tiles), excess);
            merge_cheapest();
        }
        settle();
        return becomes_;
    }

private:
    /// Comparing every pair would take time that grows with the square, so this much is spent on each round.
    static constexpr std::size_t round_bytes = 1 << 29;

    bool gives_way_to(int tile, int other) const {
        return other < budget_.fixed || std::pair(uses_[other], tile) > std::pair(uses_[tile], other);
    }

    template <class Allowed>
    Likeness most_alike(int tile, std::span<const int> others, Likeness best, Allowed allowed) const {
        Bytes room;
        for (Flips flips = 0; flips <= (budget_.flips ? flip_x | flip_y : 0); ++flips) {
            const ByteView look = looks_.mirrored(tile, flips, room);
            for (const int other : others) {
                const std::int64_t distance =
                    allowed(other) ? look_distance(look, looks_[other], best.distance) : far_away;
                best = distance < best.distance ? Likeness{{other, flips}, distance} : best;
            }
        }
        return best;
    }

    /// Halves the tiles again and again by which of two they are more like, so that alike tiles end up together.
    std::vector<std::span<int>> groups_of(std::span<int> tiles, std::size_t largest) {
        std::vector<std::span<int>> groups{tiles};
        std::vector<std::int64_t> leaning(becomes_.size());
        while (groups.back().size() > largest) {
            const std::uint64_t seed = random_.next();
            std::vector<std::span<int>> halves(groups.size() * 2);
            parallel_for(
                static_cast<int>(groups.size()), groups[0].size() * looks_.bytes_each(), [&](int first, int end) {
                    for (int number = first; number < end; ++number) {
                        const std::span<int> group = groups[number];
                        Random random(seed + number);
                        const ByteView one = looks_[group[random.below(static_cast<int>(group.size()))]];
                        const ByteView other = looks_[group[random.below(static_cast<int>(group.size()))]];
                        for (const int tile : group) {
                            leaning[tile] = look_distance(looks_[tile], one) - look_distance(looks_[tile], other);
                        }
                        std::ranges::sort(group, {}, [&](int tile) { return std::pair(leaning[tile], tile); });
                        halves[number * 2] = group.first(group.size() / 2);
                        halves[number * 2 + 1] = group.subspan(group.size() / 2);
                    }
                });
            groups = std::move(halves);
        }
        return groups;
    }

    void merge_cheapest() {
        const std::size_t work = kept_.size() * looks_.bytes_each() * (budget_.flips ? 4 : 1);
        std::vector<int> order = kept_;
        const auto groups = groups_of(order, std::max<std::size_t>(round_bytes / work, 16));
        std::vector<Likeness> best(becomes_.size());
        parallel_for(static_cast<int>(groups.size()), round_bytes / groups.size(), [&](int first, int end) {
            for (const std::span<int> group : std::span(groups).subspan(first, end - first)) {
                for (const int tile : group) {
                    if (tile >= budget_.fixed) {
                        best[tile] = most_alike(tile, group, {}, [&](int other) { return gives_way_to(tile, other); });
                    }
                }
            }
        });
        std::erase_if(order, [&](int tile) { return best[tile].other.tile < 0; });
        std::ranges::sort(order, {}, [&](int tile) { return std::pair(best[tile].distance * uses_[tile], tile); });
        order.resize(std::min({order.size(), kept_.size() - budget_.tiles, kept_.size() / 3 + 1}));
        std::vector<bool> stands_in(becomes_.size());
        for (const int tile : order) {
            if (const int other = best[tile].other.tile; !stands_in[tile] && becomes_[other].tile == other) {
                becomes_[tile] = best[tile].other;
                uses_[other] += uses_[tile];
                stands_in[other] = true;
            }
        }
        std::erase_if(kept_, [&](int tile) { return becomes_[tile].tile != tile; });
    }

    /// A tile whose stand-in gave way in turn may be more like another of those that are left.
    void settle() {
        for (PlacedTile& placed : becomes_) {
            while (becomes_[placed.tile].tile != placed.tile) {
                placed = {becomes_[placed.tile].tile, placed.flips ^ becomes_[placed.tile].flips};
            }
        }
        const std::size_t bytes_each = kept_.size() * looks_.bytes_each() * (budget_.flips ? 4 : 1);
        if (becomes_.size() * bytes_each > 16 * std::uint64_t{round_bytes}) {
            return;
        }
        parallel_for(static_cast<int>(becomes_.size()), bytes_each, [&](int first, int end) {
            Bytes room;
            for (int tile = first; tile < end; ++tile) {
                PlacedTile& placed = becomes_[tile];
                if (placed.tile != tile) {
                    const Likeness now{placed,
                                       look_distance(looks_.mirrored(tile, placed.flips, room), looks_[placed.tile])};
                    placed = most_alike(tile, kept_, now, [](int) { return true; }).other;
                }
            }
        });
    }

    Looks looks_;
    TileBudget budget_;
    std::vector<std::int64_t> uses_;
    std::vector<int> kept_;
    std::vector<PlacedTile> becomes_;
    Random random_{1};
};

} // namespace

std::vector<bool> meet_budget(Tileset& tileset, const ColourTable& colours, std::span<PlacedTile> cells,
                              TileBudget budget) {
    if (budget.fixed > budget.tiles) {
        fail("the tileset already has {} tiles, more than the budget of {}", budget.fixed, budget.tiles);
    }
    std::vector<bool> merged(cells.size());
    if (tileset.tiles.size() <= budget.tiles) {
        return merged;
    }
    const std::vector<PlacedTile> becomes = Merger(tileset, colours, cells, budget).run();
    SharedList<Tile> kept;
    std::vector<int> numbers(becomes.size());
    for (int tile = 0; tile < tileset.tiles.size(); ++tile) {
        if (becomes[tile].tile == tile) {
            numbers[tile] = kept.size();
            kept.push_back(tileset.tiles.shared(tile));
        }
    }
    tileset.tiles = std::move(kept);
    for (std::size_t at = 0; at < cells.size(); ++at) {
        if (const PlacedTile own = cells[at]; own.tile >= 0) {
            merged[at] = becomes[own.tile].tile != own.tile;
            cells[at] = {numbers[becomes[own.tile].tile], own.flips ^ becomes[own.tile].flips};
        }
    }
    return merged;
}

} // namespace plonk
