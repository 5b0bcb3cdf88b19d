#include "edit/maps.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "model/choose.hpp"
#include "rules/appearance.hpp"
#include "rules/new_map.hpp"
#include "rules/objects.hpp"
#include "script/script_edits.hpp"

#include <set>

namespace plonk {
namespace {

void shift_objects(Map& map, Point shift, Size cell) {
    for (int index = 0; index < map.objects.size() && shift != Point{}; ++index) {
        Point& position = map.objects.edit(index).position;
        position = position + Point{shift.x * cell.width, shift.y * cell.height};
    }
}

void shift_scripts(Map& map, Point shift) {
    ScriptsBySquare moved;
    for (const auto& [square, scripts] : *map.scripts) {
        if (map.size.contains(square + shift)) {
            moved.emplace(square + shift, scripts);
        }
    }
    map.scripts = std::move(moved);
}

/// A stop that would go above the map gives way to the colour that the gradient had there.
void shift_gradient(Gradient& gradient, int lines, Target target) {
    const ColourStop top{-lines, colour_on_line(gradient, std::max(0, -lines), target)};
    if (std::erase_if(gradient.stops, [&](const ColourStop& stop) { return stop.line <= top.line; }) > 0) {
        gradient.stops.insert(gradient.stops.begin(), top);
    }
    for (ColourStop& stop : gradient.stops) {
        stop.line += lines;
    }
}

std::set<Id> tilesets_tied_to(const Project& project, Id tileset) {
    std::set<Id> tied{tileset};
    for (std::size_t known = 0; std::exchange(known, tied.size()) != tied.size();) {
        for (const Map& map : project.maps) {
            if (std::ranges::any_of(map.layers, [&](const Layer& layer) { return tied.contains(layer.tileset); })) {
                for (const Layer& layer : map.layers) {
                    tied.insert({layer.tileset, shown_tileset(project, layer).id});
                }
            }
        }
    }
    return tied;
}

void resize_tiles(Tileset& tileset, Size size, TileResizing how) {
    check_tile_count(tileset.tiles.size(), size);
    for (int number = 0; number < tileset.tiles.size(); ++number) {
        Tile& tile = tileset.tiles.edit(number);
        tile.pixels = resized_pixels(tile.pixels, tileset.tile_size, size, how, tileset.transparent);
        tile.stencil = resized_pixels(tile.stencil, tileset.tile_size, size, how, 0);
        tile.mask = resized_pixels(tile.mask, tileset.tile_size, size, how, 0);
    }
    tileset.tile_size = size;
    // Its picture is no longer cut to this size.
    tileset.source = {};
}

void scale_objects(Map& map, Size from, Size to) {
    const auto scaled = [](int value, int old_side, int new_side) {
        return static_cast<int>(std::int64_t{value} * new_side / old_side);
    };
    for (int index = 0; index < map.objects.size(); ++index) {
        Object& object = map.objects.edit(index);
        object.position = {scaled(object.position.x, from.width, to.width),
                           scaled(object.position.y, from.height, to.height)};
        object.size = {scaled(object.size.width, from.width, to.width),
                       scaled(object.size.height, from.height, to.height)};
    }
}

} // namespace

Id add_map(Project& project, LayerRef like, const std::string& name, Size size) {
    Map map = new_map(project, unused_name(project.maps, name), size);
    const Id tileset = layer_of(project, like).tileset;
    if (tileset != map.layers[0].tileset) {
        map.layers[0].tileset = tileset;
        map.layers[0].cells = CellGrid(size);
    }
    return add_with_id(project.maps, std::move(map));
}

Id duplicate_map(Project& project, Id map_id) {
    Map copy = project.map(map_id);
    copy.name = unused_name(project.maps, copy.name);
    return add_with_id(project.maps, std::move(copy));
}

void remove_map(Project& project, Id map_id) {
    if (project.maps.size() == 1) {
        fail("a project needs at least one map; add another before deleting this one");
    }
    const int place = index_of_id(project.maps, map_id);
    project.maps.erase(place);
    // Exits to it must not come to lead to another map, so they get a number at which the checks find them.
    const int nowhere = std::max(255, project.maps.size());
    renumber_arguments(project, ArgumentKind::map, [&](int map) {
        return map == place ? nowhere : (map > place && map <= project.maps.size() ? map - 1 : map);
    });
}

void move_map(Project& project, Id map_id, int places) {
    const SharedList<Map> before = project.maps;
    const int from = index_of_id(before, map_id);
    project.maps.move(from, from + places);
    renumber_arguments(project, ArgumentKind::map,
                       [&](int map) { return map < before.size() ? index_of_id(project.maps, before[map].id) : map; });
}

Point anchor_shift(Size from, Size to, Anchor anchor) {
    return {(to.width - from.width) * anchor.x / 2, (to.height - from.height) * anchor.y / 2};
}

void resize_map(Project& project, Id map_id, Size size, Anchor anchor) {
    checked_map_size(size.width, size.height);
    if (project.kit->fixed_size && size != project.kit->map_size) {
        fail("maps of this kit are always {}", to_text(project.kit->map_size));
    }
    Map map = project.map(map_id);
    const Size cell = cell_size(project, map);
    const Point shift = anchor_shift(map.size, size, anchor);
    for (Layer& layer : map.layers) {
        const Cell background = background_cell(project, map, layer);
        const bool wants_tile =
            &layer == &map.layers[0] && background.empty() && !project.tileset(layer.tileset).tiles.empty();
        layer.cells = layer.cells.cropped(Rect::at(Point{} - shift, size), wants_tile ? Cell::of(0) : background);
    }
    map.objects.erase_if([&](const Object& object) {
        return map.size.contains(square_of(object, cell)) && !size.contains(square_of(object, cell) + shift);
    });
    map.size = size;
    shift_objects(map, shift, cell);
    shift_scripts(map, shift);
    for (Gradient& gradient : map.copper) {
        shift_gradient(gradient, shift.y * cell.height, project.target);
    }
    project.edit_map(map_id) = std::move(map);
    shift_destinations(project, map_id, shift);
}

Bytes resized_pixels(const Bytes& pixels, Size from, Size to, TileResizing how, int filler) {
    Bytes result(pixels.empty() ? 0 : to.area(), static_cast<std::uint8_t>(filler));
    for (Point at; at.y < to.height && !pixels.empty(); ++at.y) {
        for (at.x = 0; at.x < to.width; ++at.x) {
            const Point source =
                how == TileResizing::scale ? Point{at.x * from.width / to.width, at.y * from.height / to.height} : at;
            if (from.contains(source)) {
                result[to.index(at)] = pixels[from.index(source)];
            }
        }
    }
    return result;
}

void set_tile_size(Project& project, Id tileset, Size size, TileResizing how) {
    const Size old_size = project.tileset(tileset).tile_size;
    if (checked_tile_size(size.width, size.height) == old_size) {
        return;
    }
    const std::set<Id> tied = tilesets_tied_to(project, tileset);
    for (const Id id : tied) {
        resize_tiles(project.edit_tileset(id), size, how);
    }
    for (int index = 0; index < project.maps.size(); ++index) {
        if (tied.contains(project.maps[index].layers[0].tileset)) {
            scale_objects(project.maps.edit(index), old_size, size);
        }
    }
}

void set_target(Project& project, Target target) {
    for (const Tileset& tileset : project.tilesets) {
        if (tileset.depth > max_depth_of(target)) {
            fail("\"{}\" has {} planes, but {} shows at most {}; choose another target", tileset.name, tileset.depth,
                 upper_case(name_of(target)), max_depth_of(target));
        }
    }
    project.target = target;
}

} // namespace plonk
