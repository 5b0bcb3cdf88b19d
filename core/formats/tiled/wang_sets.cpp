#include "formats/tiled/wang_sets.hpp"

#include "base/text.hpp"
#include "edit/terrain/terrain_setup.hpp"
#include "formats/project/sections.hpp"

#include <bit>
#include <map>

namespace plonk::tiled {
namespace {

void add_terrains(TerrainSet& set, const std::vector<Node>& colours) {
    for (const Node colour : colours) {
        add_terrain(set, "terrain");
        Terrain& terrain = set.terrains.back();
        terrain.name = colour.words("name").empty() ? terrain.name : colour.words("name");
        terrain.colour = parse_colour(colour.words("color")).value_or(terrain.colour);
    }
}

std::uint8_t checked_mark(const TerrainSet& set, int tile, int terrain) {
    if (terrain < 0 || terrain > std::ssize(set.terrains)) {
        fail("tile {} is marked with terrain {}, but \"{}\" has {}", tile, terrain, set.name,
             counted(std::ssize(set.terrains), "terrain"));
    }
    return static_cast<std::uint8_t>(terrain);
}

/// The oldest form: each tile names its corners, as top left, top right, bottom left and bottom right.
TerrainSet read_corner_terrains(Node tileset) {
    TerrainSet set{.name = "terrains"};
    add_terrains(set, tileset.list("terrains"));
    for (const Node tile : tileset.list("tiles")) {
        if (std::vector<int> corners = tile.numbers("terrain"); tile.has("terrain")) {
            corners.resize(4, -1);
            const auto mark = [&](int corner) { return checked_mark(set, tile.number("id"), corners[corner] + 1); };
            set.tiles.push_back({.tile = tile.number("id"), .marks = {0, mark(1), 0, mark(3), 0, mark(2), 0, mark(0)}});
        }
    }
    return set;
}

std::vector<int> wang_id(Node tile) {
    std::vector<int> parts(8);
    if (const std::string typed = tile.words("wangid"); typed.starts_with("0x")) {
        for (std::size_t part = 0; part < parts.size(); ++part) {
            parts[part] = static_cast<int>(parse_integer(typed).value_or(0) >> part * 4 & 15);
        }
    } else if (parts = tile.numbers("wangid"); parts.size() != 8) {
        fail("the wangid of tile {} must have 8 numbers", tile.number("tileid"));
    }
    return parts;
}

TerrainSet read_wang_set(Node node) {
    TerrainSet set{.name = node.words("name")};
    // Edges and corners once had colours of their own, each counted from 1.
    add_terrains(set, node.list("edgecolors"));
    const auto before_corners = static_cast<int>(set.terrains.size());
    add_terrains(set, node.list("cornercolors"));
    add_terrains(set, node.list("colors"));
    std::array<bool, 2> is_used{};
    for (const Node listed : node.list("wangtiles")) {
        TerrainTile tile{.tile = listed.number("tileid"),
                         .flips = (listed.flag("hflip") ? flip_x : 0) | (listed.flag("vflip") ? flip_y : 0) |
                                  (listed.flag("dflip") ? flip_diagonal : 0)};
        const std::vector<int> parts = wang_id(listed);
        for (int part = 0; part < 8; ++part) {
            const int shift = part % 2 == 1 && parts[part] != 0 ? before_corners : 0;
            tile.marks[part] = checked_mark(set, tile.tile, parts[part] + shift);
            is_used[part % 2] = is_used[part % 2] || parts[part] != 0;
        }
        set.tiles.push_back(tile);
    }
    const TerrainKind used = !is_used[0] ? TerrainKind::corner : is_used[1] ? TerrainKind::mixed : TerrainKind::edge;
    set.kind = is_used[0] || is_used[1] ? used : from_name<TerrainKind>(node.words("type")).value_or(used);
    return set;
}

std::vector<Flips> allowed_flips(Node transformations) {
    const bool across = transformations.flag("hflip");
    const bool down = transformations.flag("vflip");
    std::vector<Flips> allowed;
    for (Flips flips = 1; flips < 8; ++flips) {
        const bool is_turn = std::popcount(flips) == 2;
        const bool by_mirrors = (flips & ~((across ? flip_x : 0) | (down ? flip_y : 0))) == 0;
        if (by_mirrors || (transformations.flag("rotate") && (is_turn || across || down))) {
            allowed.push_back(flips);
        }
    }
    return allowed;
}

} // namespace

std::vector<TerrainSet> read_terrain_sets(Node tileset, const Value& extras) {
    std::vector<TerrainSet> sets;
    if (!tileset.list("terrains").empty()) {
        sets.push_back(read_corner_terrains(tileset));
    }
    for (const Node set : tileset.list("wangsets")) {
        sets.push_back(read_wang_set(set));
    }
    std::map<int, double> weights;
    for (const Node tile : tileset.list("tiles")) {
        weights.emplace(tile.number("id"), tile.real("probability", 1));
    }
    std::vector<Flips> flips = allowed_flips(tileset["transformations"]);
    if (const Size size = tileset.size("tile"); size.width != size.height) {
        std::erase_if(flips, [](Flips flip) { return (flip & flip_diagonal) != 0; });
    }
    FileContext context;
    for (TerrainSet& set : sets) {
        for (TerrainTile& tile : set.tiles) {
            tile.weight = weights.contains(tile.tile) ? weights[tile.tile] : 1;
        }
        for (const Node kept : Node(extras).list("terrain_sets")) {
            const auto others = from_value<TerrainSet>(kept.value(), context);
            if (others.name == set.name && others.terrains.size() <= set.terrains.size()) {
                set.kind = set.tiles.empty() ? others.kind : set.kind;
                set.tiles.insert(set.tiles.end(), others.tiles.begin(), others.tiles.end());
            }
        }
        complete_by_flipping(set, flips);
    }
    return sets;
}

Record write_terrain_set(const TerrainSet& set, Range range, Array& others) {
    Array colours;
    for (const Terrain& terrain : set.terrains) {
        colours.emplace_back(Record{{"name", terrain.name},
                                    {"color", "#" + lower_case(to_text(terrain.colour))},
                                    {"tile", -1},
                                    {"probability", 1}});
    }
    Array tiles;
    TerrainSet unlisted{set.name, set.kind, set.terrains};
    for (TerrainTile tile : set.tiles) {
        if (!range.contains(tile.tile)) {
            continue;
        }
        tile.tile -= range.first;
        if (tile.flips != 0 || tile.lone != 0 || tile.marks == TerrainMarks{}) {
            unlisted.tiles.push_back(tile);
        } else {
            tiles.emplace_back(Record{{"tileid", tile.tile}, {"wangid", Array(tile.marks.begin(), tile.marks.end())}});
        }
    }
    if (FileContext context; !unlisted.tiles.empty()) {
        others.push_back(to_value(unlisted, context));
    }
    return {{"name", set.name},
            {"type", name_of(set.kind)},
            {"tile", -1},
            {"colors", std::move(colours)},
            {"wangtiles", std::move(tiles)}};
}

} // namespace plonk::tiled
