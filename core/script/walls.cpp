#include "script/walls.hpp"

#include "base/limits.hpp"
#include "rules/cell_flags.hpp"
#include "rules/kit_lookup.hpp"

namespace plonk {
namespace {

WallReadout cell_readout(const Kit& kit, const Tileset& tileset, Cell cell) {
    WallReadout readout{.number = cell.tile()};
    if (!cell.empty()) {
        const Tile& tile = tileset.tiles[cell.tile()];
        readout.character = character_of(tile);
        readout.description = tile.name;
        readout.overhead = value_of(kit.tile_properties, tile.properties, "overhead").display();
    }
    for (std::size_t index = 0; index < wall_flags.size(); ++index) {
        const std::string_view name = wall_flags[index].name;
        if (const CellFlag* flag = name == "blocking" ? blocking_flag(kit) : find_named(kit.cell_flags, name)) {
            readout.flags[index] = flag_value(cell, *flag) != 0;
        } else if (!cell.empty()) {
            readout.flags[index] =
                value_of(kit.tile_properties, tileset.tiles[cell.tile()].properties, name) == Value(true);
        }
    }
    const CellFlag* facing = find_named(kit.cell_flags, "facing");
    if (facing && flag_value(cell, *facing) < std::ssize(facing->choices)) {
        readout.facing = facing->choices[flag_value(cell, *facing)];
    }
    return readout;
}

bool has_blocking_tile(const Tileset& tileset, Cell cell) {
    const auto is_on = [&](const char* name) { return tileset.tiles[cell.tile()].properties[name] == Value(true); };
    return !cell.empty() && (is_on("blocking") || is_on("blocked") || is_on("solid"));
}

} // namespace

Point across_seam(const Map& map, Point square) {
    return {map.wraps ? floor_mod(square.x, map.size.width) : square.x, square.y};
}

const CellFlag* blocking_flag(const Kit& kit) {
    const CellFlag* flag = find_named(kit.cell_flags, "blocking");
    return flag ? flag : find_named(kit.cell_flags, "blocked");
}

bool is_blocking(const Project& project, const Map& map, Point square) {
    const CellFlag* flag = blocking_flag(*project.kit);
    return std::ranges::any_of(map.layers, [&](const Layer& layer) {
        const Cell cell = layer.cells.at(square);
        return flag ? flag_value(cell, *flag) != 0 : has_blocking_tile(project.tileset(layer.tileset), cell);
    });
}

const Value& map_property(const Project& project, const Map& map, std::string_view name) {
    return value_of(project.kit->map_properties, map.properties, name);
}

std::optional<Point> start_square(const Project& project, const Map& map) {
    const Value& x = map_property(project, map, "start-x");
    const Value& y = map_property(project, map, "start-y");
    if (!x.is_integer() || !y.is_integer()) {
        return std::nullopt;
    }
    const auto near = [](const Value& value) {
        return static_cast<int>(std::clamp<std::int64_t>(value.integer(), -1, max_map_side));
    };
    return Point{near(x), near(y)};
}

void set_start_square(Map& map, Point square) {
    map.properties.set("start-x", square.x);
    map.properties.set("start-y", square.y);
}

std::string character_of(const Tile& tile) {
    return tile.properties["character"].display();
}

WallReadout wall_readout(const Kit& kit, const Tileset& tileset, int tile) {
    return cell_readout(kit, tileset, tile < 0 ? Cell{} : with_tile_defaults(kit, tileset, Cell::of(tile)));
}

WallReadout square_readout(const Project& project, LayerRef where, Point square) {
    const Layer& layer = layer_of(project, where);
    WallReadout readout = cell_readout(*project.kit, project.tileset(layer.tileset), layer.cells.at(square));
    readout.flags.back() = project.map(where.map).scripts->contains(square);
    return readout;
}

std::string flags_text(const WallReadout& readout) {
    std::string letters;
    for (std::size_t index = 0; index < wall_flags.size(); ++index) {
        letters += readout.flags[index] ? wall_flags[index].letter : '-';
    }
    return letters.insert(4, " ");
}

} // namespace plonk
