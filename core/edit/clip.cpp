#include "edit/clip.hpp"

#include "edit/selection.hpp"
#include "rules/kit_lookup.hpp"
#include "rules/new_map.hpp"
#include "rules/objects.hpp"

#include <cmath>

namespace plonk {
namespace {

void turn_directions(const Kit& kit, Object& object, Turn turn) {
    const ObjectType* type = type_of(kit, object);
    for (const Option& field : type ? type->fields : OptionList{}) {
        const Value& value = value_of(type->fields, object.fields, field.name);
        if (field.type != OptionType::direction || !value.is_integer() || value.integer() < field.min ||
            value.integer() > field.max) {
            continue;
        }
        const std::int64_t steps = field.max - field.min + 1;
        const auto whole_turn = static_cast<double>(steps);
        const auto before = static_cast<double>(value.integer() - field.min);
        const std::int64_t after =
            std::llround((turn.reflected ? whole_turn / 2 - before : before) - turn.degrees / 360 * whole_turn);
        if (const Value turned = field.min + (after % steps + steps) % steps; turned != value) {
            object.fields.set(field.name, turned);
        }
    }
}

/// `move` takes a place in cells to where it goes. An object that stood squarely on a cell still does.
template <class Move>
Point turned_position(const Object& object, Size cell, Move move) {
    const Offset half{object.size.width / 2.0 / cell.width, object.size.height / 2.0 / cell.height};
    const Offset corner{1.0 * object.position.x / cell.width, 1.0 * object.position.y / cell.height};
    const Offset moved = move(corner + half) - half;
    if (object.position.x % cell.width == 0 && object.position.y % cell.height == 0) {
        const Point square = (moved + Offset{0.5, 0.5}).cell();
        return {square.x * cell.width, square.y * cell.height};
    }
    return Offset{moved.x * cell.width + 0.5, moved.y * cell.height + 0.5}.cell();
}

} // namespace

Region cells_in_use(const CellGrid& cells) {
    std::array<Cell, row_bits> row;
    return region_where(cells.bounds(), [&](Point start, int count) {
        cells.read_row(start, std::span(row).first(count));
        return bits_where(count, [&](int x) { return row[x] != Cell{}; });
    });
}

Brush brush_from_map(const Layer& layer, const Region& cells) {
    const Rect bounds = cells.bounds();
    Brush brush{layer.cells.cropped(bounds)};
    fill_cells(brush.cells, (Region(bounds) - cells).moved(Point{} - bounds.origin()), {});
    return brush;
}

Clip copy_selection(const Project& project, LayerRef where, const Drawing& drawing) {
    const Map& map = project.map(where.map);
    const Region& selection = drawing.selection;
    const Point origin = selection.bounds().origin();
    Clip clip{{.id = 1, .name = map.name, .size = selection.bounds().size(), .palette = map.palette},
              selection.moved(Point{} - origin)};
    for (const Id id : selected_layers(map, where.layer, drawing)) {
        const Layer& layer = map.layer(id);
        clip.map.layers.push_back(
            {id, layer.name, layer.tileset, brush_from_map(layer, selection).cells, layer.colour_offset});
    }
    if (!drawing.carries_objects) {
        return clip;
    }
    const Size cell = cell_size(project, map);
    for (const Object& object : map.objects) {
        if (selection.contains(square_of(object, cell))) {
            Object copy = object;
            copy.position = copy.position - Point{origin.x * cell.width, origin.y * cell.height};
            clip.map.objects.push_back(std::move(copy));
        }
    }
    for (const auto& [square, scripts] : *map.scripts) {
        if (selection.contains(square)) {
            clip.map.scripts.edit().emplace(square - origin, scripts);
        }
    }
    return clip;
}

Cell left_behind(const Project& project, LayerRef where, const Drawing& drawing, Id layer) {
    return layer == where.layer
               ? drawing.background
               : background_cell(project, project.map(where.map), layer_of(project, {where.map, layer}));
}

void clear_selection(Project& project, LayerRef where, const Drawing& drawing) {
    for (const Id layer : selected_layers(project.map(where.map), where.layer, drawing)) {
        draw(project, {where.map, layer}, {}, drawing.selection, cell_ink(left_behind(project, where, drawing, layer)));
    }
    if (drawing.carries_objects) {
        Map& map = project.edit_map(where.map);
        const Size cell = cell_size(project, map);
        map.objects.erase_if([&](const Object& object) { return drawing.selection.contains(square_of(object, cell)); });
        std::erase_if(map.scripts.edit(), [&](const auto& entry) { return drawing.selection.contains(entry.first); });
    }
}

bool can_flip_tiles(const Project& project, const Layer& layer) {
    return project.kit->neighbour_rules.empty() || !follows_kit(project, layer);
}

Clip turned(const Project& project, const Clip& clip, Turn turn, bool turns_tiles) {
    const Size cell = cell_size(project, clip.map);
    Clip result{clip.map, turned(clip.region, clip.map.size, turn)};
    Map& map = result.map;
    map.size = turn.turned_size(clip.map.size);
    for (Layer& layer : map.layers) {
        layer.cells = turned(layer.cells, turn, turns_tiles && can_flip_tiles(project, layer) ? turn.flips(cell) : 0);
    }
    const auto move = [&](Offset place) {
        return middle_of(Rect::of(map.size)) + turn.applied_to(place - middle_of(Rect::of(clip.map.size)));
    };
    for (int index = 0; index < map.objects.size(); ++index) {
        Object& object = map.objects.edit(index);
        object.position = turned_position(object, cell, move);
        turn_directions(*project.kit, object, turn);
    }
    map.scripts = {};
    for (const auto& [square, scripts] : *clip.map.scripts) {
        // At odd angles two squares can fall on one, and neither script should be lost.
        Point to = move(middle_of(Rect::at(square, {1, 1}))).cell();
        while (!map.scripts.edit().emplace(to, scripts).second) {
            ++to.x;
        }
    }
    return result;
}

} // namespace plonk
