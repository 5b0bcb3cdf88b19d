#include "edit/tile_references.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "edit/brush.hpp"
#include "edit/tiles/described_tiles.hpp"
#include "rules/kit_lookup.hpp"
#include "rules/kit_numbers.hpp"
#include "script/script_edits.hpp"

#include <functional>
#include <set>

namespace plonk {
namespace {

/// Gives a tile's new number, or `no_tile`. Numbers past the end of the tileset come back as they are.
using NumberChange = std::function<int(int tile)>;

void change_animations(Project& project, Id id, const NumberChange& change) {
    const SharedList<Tile> tiles = project.tileset(id).tiles;
    for (int number = 0; number < tiles.size(); ++number) {
        std::vector<AnimationFrame> frames = tiles[number].animation;
        for (AnimationFrame& frame : frames) {
            frame.tile = change(frame.tile);
        }
        std::erase_if(frames, [](const AnimationFrame& frame) { return frame.tile == no_tile; });
        if (frames != tiles[number].animation) {
            project.edit_tileset(id).tiles.edit(number).animation = std::move(frames);
        }
    }
}

/// Terrain tiles have flips, so they follow as cells do.
void redirect_terrain_tiles(Tileset& tileset, std::span<const Cell> becomes) {
    for (std::size_t index = 0; index < tileset.terrain_sets->size(); ++index) {
        std::vector<TerrainTile>& tiles = tileset.terrain_sets.edit()[index].tiles;
        std::set<std::uint32_t> seen;
        std::vector<TerrainTile> kept;
        for (TerrainTile tile : tiles) {
            CellGrid cells({1, 1}, tile.tile < std::ssize(becomes) ? Cell::of(tile.tile, tile.flips) : Cell{});
            redirect_cells(cells, tileset.tile_size, becomes);
            if (const Cell cell = cells.at({}); !cell.empty() && seen.insert(cell.bits).second) {
                tile.tile = cell.tile();
                tile.flips = cell.flips();
                kept.push_back(tile);
            }
        }
        tiles = std::move(kept);
    }
}

/// Each part becomes the stretch that its tiles now cover. Once tiles of two parts are mixed, parts mean nothing.
std::vector<TilesetPart> renumbered_parts(const std::vector<TilesetPart>& parts, std::span<const int> numbers) {
    std::vector<TilesetPart> kept;
    std::set<int> taken{no_tile};
    for (TilesetPart part : parts) {
        Range covered{max_tiles, -1};
        for (int tile = std::max(part.tiles.first, 0); tile <= part.tiles.last && tile < std::ssize(numbers); ++tile) {
            if (taken.insert(numbers[tile]).second) {
                covered = {std::min(covered.first, numbers[tile]), std::max(covered.last, numbers[tile])};
            }
        }
        if (covered.count() > 0) {
            part.tiles = covered;
            kept.push_back(part);
        }
    }
    std::ranges::sort(kept, {}, [](const TilesetPart& part) { return part.tiles.first; });
    int next = 0;
    for (TilesetPart& part : kept) {
        if (part.tiles.first < next) {
            return {};
        }
        part.tiles.first = std::exchange(next, part.tiles.last + 1);
    }
    return kept;
}

/// The one list of what names a tile other than in a cell. Whatever else comes to do so needs a line here.
void change_tile_numbers(Project& project, Id tileset, const NumberChange& change) {
    change_animations(project, tileset, change);
    change_kit_tiles(project, tileset, change);
    if (tileset == kit_tileset(project).id) {
        change_described_tiles(project, change);
        renumber_arguments(project, ArgumentKind::wall, [&](int wall) { return std::max(change(wall), 0); });
    }
}

/// Calls `visit(tile)` for each cell that is not empty.
template <class Visit>
void for_each_held_tile(const CellGrid& cells, Visit visit) {
    cells.for_each_run(cells.bounds(), [&](Point, std::span<const Cell> run) {
        for (const Cell cell : run) {
            if (!cell.empty()) {
                visit(cell.tile());
            }
        }
    });
}

void check_locks(const Tileset& tileset, std::span<const int> numbers) {
    for (const Range& range : tileset.locked) {
        for (int tile = std::max(range.first, 0); tile <= range.last && tile < std::ssize(numbers); ++tile) {
            if (numbers[tile] != tile) {
                fail("tile {} would {}, but {} is locked; unlock it first", tile,
                     numbers[tile] == no_tile ? "be removed" : text("become tile {}", numbers[tile]), to_text(range));
            }
        }
    }
}

} // namespace

TileUses count_tile_uses(const Project& project, Id tileset) {
    const int count = project.tileset(tileset).tiles.size();
    TileUses uses{std::vector<std::int64_t>(count), std::vector<bool>(count)};
    for (const Map& map : project.maps) {
        for (const Layer& layer : map.layers) {
            if (layer.tileset == tileset) {
                for_each_held_tile(layer.cells, [&](int tile) { ++uses.cells[tile]; });
            }
        }
    }
    const auto note = [&](int tile) {
        if (tile >= 0 && tile < count) {
            uses.named[tile] = true;
        }
        return tile;
    };
    for (const Stamp& stamp : project.stamps) {
        if (stamp.tileset == tileset) {
            for_each_held_tile(stamp.cells, note);
        }
    }
    for (const TerrainSet& set : *project.tileset(tileset).terrain_sets) {
        for (const TerrainTile& tile : set.tiles) {
            note(tile.tile);
        }
    }
    Project unchanged = project;
    change_tile_numbers(unchanged, tileset, note);
    return uses;
}

void redirect_cells(CellGrid& cells, Size tile_size, std::span<const Cell> becomes) {
    const bool is_square = tile_size.width == tile_size.height;
    cells.change_runs(cells.bounds(), [&](Point, std::span<Cell> run) {
        for (Cell& cell : run) {
            if (cell.empty()) {
                continue;
            }
            const Cell other = becomes[cell.tile()];
            const Flips flips = is_square ? flips_after(other.flips(), cell.flips()) : other.flips() ^ cell.flips();
            cell = cell.with_flips(flips).with_tile(other.tile());
        }
    });
}

void redirect_tiles(Project& project, Id tileset, std::span<const Cell> becomes) {
    const Size tile_size = project.tileset(tileset).tile_size;
    for (int map = 0; map < project.maps.size(); ++map) {
        for (std::size_t layer = 0; layer < project.maps[map].layers.size(); ++layer) {
            if (project.maps[map].layers[layer].tileset == tileset) {
                redirect_cells(project.maps.edit(map).layers[layer].cells, tile_size, becomes);
            }
        }
    }
    for (int stamp = 0; stamp < project.stamps.size(); ++stamp) {
        if (project.stamps[stamp].tileset == tileset) {
            redirect_cells(project.stamps.edit(stamp).cells, tile_size, becomes);
        }
    }
    redirect_terrain_tiles(project.edit_tileset(tileset), becomes);
    change_tile_numbers(project, tileset, [&](int tile) {
        return tile >= 0 && tile < std::ssize(becomes) ? becomes[tile].tile() : tile;
    });
}

void renumber_tiles(Project& project, Id id, std::span<const int> numbers) {
    check_locks(project.tileset(id), numbers);
    const int count = numbers.empty() ? 0 : std::ranges::max(numbers) + 1;
    check_tile_count(count, project.tileset(id).tile_size);
    std::vector<Cell> becomes(numbers.size());
    std::ranges::transform(numbers, becomes.begin(), [](int number) { return Cell::of(number); });
    redirect_tiles(project, id, becomes);

    Tileset& tileset = project.edit_tileset(id);
    SharedList<Tile> tiles;
    tiles.resize(count, blank_tile(tileset));
    for (int tile = tileset.tiles.size() - 1; tile >= 0; --tile) {
        const int number = numbers[tile];
        if (number != no_tile && (number == tile || !is_locked(tileset, number) || number >= tileset.tiles.size())) {
            tiles.set(number, tileset.tiles.shared(tile));
        }
    }
    tileset.tiles = std::move(tiles);
    tileset.parts = renumbered_parts(tileset.parts, numbers);
}

bool is_locked(const Tileset& tileset, int tile) {
    return std::ranges::any_of(tileset.locked, [&](Range range) { return range.contains(tile); });
}

} // namespace plonk
