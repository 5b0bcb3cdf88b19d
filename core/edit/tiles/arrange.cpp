#include "edit/tiles/arrange.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"
#include "edit/tile_references.hpp"

#include <numeric>
#include <unordered_map>

namespace plonk {
namespace {

std::vector<int> counting_up(int count, int first = 0) {
    std::vector<int> numbers(count);
    std::iota(numbers.begin(), numbers.end(), first);
    return numbers;
}

std::vector<bool> locked_tiles(const Tileset& tileset) {
    std::vector<bool> locked(tileset.tiles.size());
    for (const Range& range : tileset.locked) {
        for (int tile = std::max(range.first, 0); tile <= range.last && tile < tileset.tiles.size(); ++tile) {
            locked[tile] = true;
        }
    }
    return locked;
}

void require_movable(const Tileset& tileset, std::span<const int> tiles) {
    const std::vector<bool> locked = locked_tiles(tileset);
    for (const int tile : tiles) {
        if (locked[tile]) {
            fail("tile {} is locked; unlock it first", tile);
        }
    }
}

/// The unlocked tiles but for `left_out`.
std::vector<int> movable_tiles(const Tileset& tileset, std::span<const int> left_out) {
    const std::vector<bool> locked = locked_tiles(tileset);
    std::vector<int> tiles = counting_up(tileset.tiles.size());
    std::erase_if(tiles, [&](int tile) { return locked[tile] || std::ranges::binary_search(left_out, tile); });
    return tiles;
}

/// Gives the unlocked numbers, in turn, to the tiles of `order`. Unlocked tiles that are not among them go.
std::vector<int> renumber_in_order(Project& project, Id id, std::span<const int> order) {
    const std::vector<bool> locked = locked_tiles(project.tileset(id));
    std::vector<int> numbers(locked.size());
    for (int tile = 0; tile < std::ssize(locked); ++tile) {
        numbers[tile] = locked[tile] ? tile : no_tile;
    }
    int next = 0;
    for (const int tile : order) {
        while (locked[next]) {
            ++next;
        }
        numbers[tile] = next++;
    }
    renumber_tiles(project, id, numbers);
    return numbers;
}

/// Puts `tiles` among the other unlocked ones, with `position` of those before them.
std::vector<int> place_tiles(Project& project, Id id, std::span<const int> tiles, std::ptrdiff_t position) {
    std::vector<int> order = movable_tiles(project.tileset(id), tiles);
    order.insert(order.begin() + std::min(position, std::ssize(order)), tiles.begin(), tiles.end());
    const std::vector<int> numbers = renumber_in_order(project, id, order);
    std::vector<int> placed(tiles.size());
    std::ranges::transform(tiles, placed.begin(), [&](int tile) { return numbers[tile]; });
    return placed;
}

std::ptrdiff_t unlocked_below(const Tileset& tileset, int number) {
    const std::vector<bool> locked = locked_tiles(tileset);
    return std::count(locked.begin(), locked.begin() + std::clamp(number, 0, tileset.tiles.size()), false);
}

/// The tiles that mean something of their own to the kit or a terrain set, whatever they look like.
std::vector<bool> tiles_with_roles(Project project, Id id) {
    project.stamps = {};
    SharedList<Tile>& tiles = project.edit_tileset(id).tiles;
    for (int tile = 0; tile < tiles.size(); ++tile) {
        if (!tiles[tile].animation.empty()) {
            tiles.edit(tile).animation.clear();
        }
    }
    return count_tile_uses(project, id).named;
}

/// Finds the first of the tiles that were added which is equal to a given one.
class TwinFinder {
public:
    explicit TwinFinder(const Tileset& tileset) : tileset_(tileset) {}

    void add(int number) { buckets_[key_of(tileset_.tiles[number])].push_back(number); }

    int find(const Tile& tile) const {
        const auto bucket = buckets_.find(key_of(tile));
        if (bucket == buckets_.end()) {
            return no_tile;
        }
        const auto found = std::ranges::find_if(bucket->second, [&](int other) { return same(tile, other); });
        return found == bucket->second.end() ? no_tile : *found;
    }

private:
    std::size_t key_of(const Tile& tile) const {
        const std::hash<std::string_view> hash;
        return hash(as_text(tile.pixels)) + 3 * hash(as_text(collision_mask(tileset_, tile))) + 5 * hash(tile.name);
    }

    bool same(const Tile& tile, int number) const {
        const Tile& other = tileset_.tiles[number];
        return tile.pixels == other.pixels && tile.name == other.name && tile.properties == other.properties &&
               tile.animation == other.animation && tile.overview == other.overview &&
               opaque_pixels(tileset_, tile) == opaque_pixels(tileset_, other) &&
               collision_mask(tileset_, tile) == collision_mask(tileset_, other);
    }

    const Tileset& tileset_;
    std::unordered_map<std::size_t, std::vector<int>> buckets_;
};

/// An earlier tile, with the flips that make it look like `tile`; empty if there is none.
Cell original_of(const Tile& tile, const TwinFinder& earlier, Size size, bool may_flip) {
    const Flips choices = !may_flip ? 1 : size.width == size.height ? 8 : 4;
    for (Flips flips = 0; flips < choices; ++flips) {
        if (const int found = earlier.find(flips == 0 ? tile : flipped(tile, size, flips)); found != no_tile) {
            // Each set of flips undoes itself, but for the two quarter turns, which undo each other.
            const bool quarter_turn = flips == (flip_diagonal | flip_x) || flips == (flip_diagonal | flip_y);
            return Cell::of(found, quarter_turn ? flips ^ (flip_x | flip_y) : flips);
        }
    }
    return {};
}

} // namespace

std::vector<int> insert_tiles(Project& project, Id id, int before, std::span<const Tile> tiles) {
    Tileset& tileset = project.edit_tileset(id);
    const int count = tileset.tiles.size();
    check_tile_count(count + std::ssize(tiles), tileset.tile_size);
    const std::ptrdiff_t position = unlocked_below(tileset, before);
    for (const Tile& tile : tiles) {
        tileset.tiles.push_back(tile);
    }
    std::vector<int> added = counting_up(tileset.tiles.size() - count, count);
    if (before >= count) {
        return added;
    }
    // A lock may reach past the end; what lands under it stays there.
    std::erase_if(added, [&](int tile) { return is_locked(tileset, tile); });
    return place_tiles(project, id, added, position);
}

std::vector<int> duplicate_tiles(Project& project, Id id, std::span<const int> tiles) {
    const Tileset& tileset = project.tileset(id);
    std::vector<Tile> copies;
    for (const int tile : tiles) {
        copies.push_back(tileset.tiles[tile]);
        for (AnimationFrame& frame : copies.back().animation) {
            if (const auto copied = std::ranges::lower_bound(tiles, frame.tile);
                copied != tiles.end() && *copied == frame.tile) {
                frame.tile = tileset.tiles.size() + static_cast<int>(copied - tiles.begin());
            }
        }
    }
    return insert_tiles(project, id, tileset.tiles.size(), copies);
}

void delete_tiles(Project& project, Id id, std::span<const int> tiles) {
    const Tileset& tileset = project.tileset(id);
    require_movable(tileset, tiles);
    if (std::ssize(tiles) == tileset.tiles.size()) {
        fail("a tileset needs at least one tile");
    }
    renumber_in_order(project, id, movable_tiles(tileset, tiles));
}

std::vector<int> move_tiles(Project& project, Id id, std::span<const int> tiles, int to) {
    require_movable(project.tileset(id), tiles);
    return place_tiles(project, id, tiles, unlocked_below(project.tileset(id), to));
}

void swap_tiles(Project& project, Id id, int first, int second) {
    std::vector<int> numbers = counting_up(project.tileset(id).tiles.size());
    std::swap(numbers[first], numbers[second]);
    renumber_tiles(project, id, numbers);
}

int merge_duplicate_tiles(Project& project, Id id, Duplicates kind) {
    const Tileset tileset = project.tileset(id);
    const std::vector<bool> locked = locked_tiles(tileset);
    const std::vector<bool> has_role = tiles_with_roles(project, id);
    // The frames of an animation cannot be flipped.
    std::vector<bool> is_frame(tileset.tiles.size());
    for (const Tile& tile : tileset.tiles) {
        for (const AnimationFrame& frame : tile.animation) {
            is_frame[frame.tile] = true;
        }
    }
    TwinFinder earlier(tileset);
    std::vector<Cell> becomes;
    std::vector<int> merged;
    for (int number = 0; number < tileset.tiles.size(); ++number) {
        const Tile& tile = tileset.tiles[number];
        const bool may_flip = kind == Duplicates::mirrored_too && !is_frame[number] && tile.animation.empty();
        const Cell original = has_role[number] ? Cell{} : original_of(tile, earlier, tileset.tile_size, may_flip);
        if (original.empty() && !has_role[number]) {
            earlier.add(number);
        }
        const bool stays = original.empty() || locked[number];
        becomes.push_back(stays ? Cell::of(number) : original);
        if (!stays) {
            merged.push_back(number);
        }
    }
    redirect_tiles(project, id, becomes);
    renumber_in_order(project, id, movable_tiles(tileset, merged));
    return static_cast<int>(merged.size());
}

int drop_unused_tiles(Project& project, Id id) {
    const TileUses uses = count_tile_uses(project, id);
    std::vector<int> unused = movable_tiles(project.tileset(id), {});
    std::erase_if(unused, [&](int tile) { return uses.is_used(tile); });
    delete_tiles(project, id, unused);
    return static_cast<int>(unused.size());
}

void set_locked(Tileset& tileset, std::span<const int> tiles, bool locked) {
    std::vector<bool> locks = locked_tiles(tileset);
    for (const int tile : tiles) {
        locks[tile] = locked;
    }
    tileset.locked.clear();
    for (int tile = 0; tile < std::ssize(locks); ++tile) {
        if (locks[tile] && tile > 0 && locks[tile - 1]) {
            tileset.locked.back().last = tile;
        } else if (locks[tile]) {
            tileset.locked.push_back({tile, tile});
        }
    }
}

std::int64_t replace_tiles(Project& project, Id id, std::span<const int> tiles, int replacement) {
    const int count = project.tileset(id).tiles.size();
    if (replacement < 0 || replacement >= count) {
        fail("there is no tile {}; the last is {}", replacement, count - 1);
    }
    // By tile number plus one, so that an empty cell has a place too.
    Bytes replaced(count + 1);
    for (const int tile : tiles) {
        replaced[tile + 1] = tile != replacement;
    }
    std::int64_t changed = 0;
    const auto replace = [&](Point, std::span<Cell> run) {
        for (Cell& cell : run) {
            if (replaced[cell.tile() + 1]) {
                cell = cell.with_tile(replacement);
                ++changed;
            }
        }
    };
    for (int map = 0; map < project.maps.size(); ++map) {
        for (Layer& layer : project.maps.edit(map).layers) {
            if (layer.tileset == id && !layer.locked) {
                layer.cells.change_runs(layer.cells.bounds(), replace);
            }
        }
    }
    return changed;
}

} // namespace plonk
