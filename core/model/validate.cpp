#include "model/validate.hpp"

#include "base/limits.hpp"
#include "base/text.hpp"

#include <algorithm>
#include <set>

namespace plonk {
namespace {

template <class List>
void check_ids(const List& items, std::string_view noun) {
    if (items.empty()) {
        fail("there must be at least one {}", noun);
    }
    std::set<Id> seen;
    for (const auto& item : items) {
        if (item.id < 1 || !seen.insert(item.id).second) {
            fail("{} \"{}\" has id {}; each needs an id of its own, from 1 up", noun, item.name, item.id);
        }
    }
}

template <class List>
void check_reference(const List& items, Id id, std::string_view noun, const std::string& user) {
    if (!find_id(items, id)) {
        fail("\"{}\" uses {} {}, which does not exist", user, noun, id);
    }
}

void check_tileset(const Project& project, const Tileset& tileset) {
    checked_tile_size(tileset.tile_size.width, tileset.tile_size.height);
    check_tile_count(tileset.tiles.size(), tileset.tile_size);
    check_reference(project.palettes, tileset.palette, "palette", tileset.name);
    if (tileset.depth < 1 || tileset.depth > max_depth) {
        fail("tileset \"{}\" has {} planes; it may have 1 to {}", tileset.name, tileset.depth, max_depth);
    }
    if (tileset.transparent < 0 || tileset.transparent >= 1 << tileset.depth) {
        fail("tileset \"{}\" has {} as its transparent colour, which does not fit {}", tileset.name,
             tileset.transparent, counted(tileset.depth, "plane"));
    }
}

void check_map(const Project& project, const Map& map) {
    checked_map_size(map.size.width, map.size.height);
    check_layer_count(std::ssize(map.layers));
    check_ids(map.layers, "layer");
    check_gradients(map.copper);
    if (map.palette != 0) {
        check_reference(project.palettes, map.palette, "palette", map.name);
    }
    for (const Layer& layer : map.layers) {
        check_reference(project.tilesets, layer.tileset, "tileset", layer.name);
        const Size tile_size = project.tileset(layer.tileset).tile_size;
        if (tile_size != cell_size(project, map)) {
            fail("layer \"{}\" has tiles of {}, but the first layer of map \"{}\" has {}; a map has one tile size",
                 layer.name, to_text(tile_size), map.name, to_text(cell_size(project, map)));
        }
        if (layer.cells.size() != map.size) {
            fail("layer \"{}\" is not the size of map \"{}\"", layer.name, map.name);
        }
    }
}

void check_tile(const Tileset& tileset, int number) {
    const Tile& tile = tileset.tiles[number];
    const auto place = [&] { return text("tile {} of \"{}\"", number, tileset.name); };
    const auto fits = [&](const Bytes& mask) { return mask.empty() || mask.size() == tile.pixels.size(); };
    if (tile.pixels.size() != tileset.tile_size.area() || !fits(tile.stencil) || !fits(tile.mask)) {
        fail_at(place(), "it is not {} pixels", to_text(tileset.tile_size));
    }
    if (const int highest = std::ranges::max(tile.pixels); highest >= 1 << tileset.depth) {
        fail_at(place(), "colour {} does not fit {}", highest, counted(tileset.depth, "plane"));
    }
    for (const AnimationFrame& frame : tile.animation) {
        if (frame.tile < 0 || frame.tile >= tileset.tiles.size()) {
            fail_at(place(), "its animation shows tile {}, which does not exist", frame.tile);
        }
    }
}

/// Calls `visit(name, tileset, cells)` for each layer and stamp.
template <class Visit>
void for_each_grid(const Project& project, Visit visit) {
    for (const Map& map : project.maps) {
        for (const Layer& layer : map.layers) {
            visit(map.name, layer.tileset, layer.cells);
        }
    }
    for (const Stamp& stamp : project.stamps) {
        visit(stamp.name, stamp.tileset, stamp.cells);
    }
}

} // namespace

int highest_tile(const CellGrid& cells) {
    int highest = -1;
    cells.for_each_run(cells.bounds(), [&](Point, std::span<const Cell> run) {
        int in_run = -1;
        for (const Cell cell : run) {
            in_run = std::max(in_run, cell.tile());
        }
        highest = std::max(highest, in_run);
    });
    return highest;
}

void validate_structure(const Project& project) {
    check_ids(project.palettes, "palette");
    check_ids(project.tilesets, "tileset");
    check_ids(project.maps, "map");
    for (const Palette& palette : project.palettes) {
        if (palette.colours.size() > max_colours) {
            fail("palette \"{}\" has {} colours; the limit is {}", palette.name, palette.colours.size(), max_colours);
        }
    }
    for (const Tileset& tileset : project.tilesets) {
        check_tileset(project, tileset);
    }
    for (const Map& map : project.maps) {
        check_map(project, map);
    }
    std::int64_t cells = 0;
    for_each_grid(project, [&](const std::string& name, Id tileset, const CellGrid& grid) {
        check_reference(project.tilesets, tileset, "tileset", name);
        cells += static_cast<std::int64_t>(grid.size().area());
    });
    check_project_cells(cells);
}

void validate(const Project& project) {
    validate_structure(project);
    for (const Tileset& tileset : project.tilesets) {
        for (int number = 0; number < tileset.tiles.size(); ++number) {
            check_tile(tileset, number);
        }
    }
    for_each_grid(project, [&](const std::string& name, Id tileset, const CellGrid& grid) {
        if (const int highest = highest_tile(grid); highest >= project.tileset(tileset).tiles.size()) {
            fail("\"{}\" uses tile {}, which does not exist", name, highest);
        }
    });
}

void add_missing_tiles(Project& project, Warnings& warnings) {
    for_each_grid(Project(project), [&](const std::string& name, Id id, const CellGrid& grid) {
        const int needed = highest_tile(grid) + 1;
        const int present = project.tileset(id).tiles.size();
        if (needed > present) {
            Tileset& tileset = project.edit_tileset(id);
            check_tile_count(needed, tileset.tile_size);
            tileset.tiles.resize(needed, blank_tile(tileset));
            warnings.push_back(text("\"{}\" uses tile {}, but tileset \"{}\" has {}; blank tiles stand in for the rest",
                                    name, needed - 1, tileset.name, counted(present, "tile")));
        }
    });
}

} // namespace plonk
