#include "edit/terrain/terrain_setup.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "edit/terrain/terrain_index.hpp"
#include "model/choose.hpp"

#include <algorithm>
#include <set>

namespace plonk {
namespace {

ShapeSet shapes_of(TerrainKind kind) {
    return kind == TerrainKind::corner ? ShapeSet::corners
           : kind == TerrainKind::edge ? ShapeSet::edges
                                       : ShapeSet::blob;
}

TerrainLayout numbered_layout(std::string name, TerrainKind kind) {
    TerrainLayout layout{std::move(name), kind};
    for (int index = 0; index < shape_count(shapes_of(kind)); ++index) {
        layout.shapes.push_back(shape_mask(index, shapes_of(kind)));
    }
    return layout;
}

void forget_tile(TerrainSet& set, int tile) {
    std::erase_if(set.tiles, [&](const TerrainTile& listed) { return listed.tile == tile; });
}

} // namespace

int add_terrain(TerrainSet& set, const std::string& name) {
    if (set.terrains.size() >= max_terrains) {
        fail("a terrain set holds at most {} terrains; start another set", max_terrains);
    }
    constexpr std::array<std::uint16_t, 8> colours{0xF84, 0x4AF, 0x6D5, 0xFD3, 0xD6F, 0x3DC, 0xF59, 0xCCD};
    const auto uses = [&](std::uint16_t colour) {
        return std::ranges::count(set.terrains, from_rgb4(colour), &Terrain::colour);
    };
    set.terrains.push_back({unused_name(set.terrains, name), from_rgb4(*std::ranges::min_element(colours, {}, uses))});
    return static_cast<int>(set.terrains.size());
}

void remove_terrain(TerrainSet& set, int terrain) {
    set.terrains.erase(set.terrains.begin() + terrain - 1);
    std::erase_if(set.tiles, [&](const TerrainTile& tile) {
        return tile.lone == terrain || std::ranges::contains(tile.marks, terrain);
    });
    for (TerrainTile& tile : set.tiles) {
        tile.lone -= tile.lone > terrain ? 1 : 0;
        for (std::uint8_t& mark : tile.marks) {
            mark -= mark > terrain ? 1 : 0;
        }
    }
}

const TerrainTile* find_terrain_tile(const TerrainSet& set, int tile) {
    const auto found = std::ranges::find(set.tiles, tile, &TerrainTile::tile);
    return found == set.tiles.end() ? nullptr : &*found;
}

int part_at(TerrainKind kind, float x, float y) {
    const float across = x - 0.5F;
    const float down = y - 0.5F;
    const auto third = [](float from_middle) { return from_middle < -1 / 6.0F ? -1 : from_middle > 1 / 6.0F ? 1 : 0; };
    Point offset{third(across), third(down)};
    if (offset != Point{} && kind == TerrainKind::corner) {
        offset = {across < 0 ? -1 : 1, down < 0 ? -1 : 1};
    } else if (kind == TerrainKind::edge) {
        (std::abs(across) < std::abs(down) ? offset.x : offset.y) = 0;
    }
    return static_cast<int>(std::ranges::find(neighbour_offsets, offset) - neighbour_offsets.begin());
}

void mark_tile(TerrainSet& set, int tile, int part, int terrain) {
    if (!find_terrain_tile(set, tile)) {
        set.tiles.push_back({.tile = tile});
    }
    for (TerrainTile& listed : set.tiles) {
        if (listed.tile != tile) {
            continue;
        }
        TerrainMarks marks = unflipped_marks(listed.marks, listed.flips);
        if (part != middle_part) {
            marks.at(part) = static_cast<std::uint8_t>(terrain);
        } else if (set.kind == TerrainKind::corner) {
            marks = marks_of_shape(set.kind, 0, 0, terrain);
        } else {
            listed.lone = terrain;
        }
        // A patch that reaches an edge is no longer alone.
        listed.lone = std::ranges::contains(marks, listed.lone) ? 0 : listed.lone;
        listed.marks = flipped_marks(marks, listed.flips);
    }
    if (const TerrainTile* marked = find_terrain_tile(set, tile);
        marked->marks == TerrainMarks{} && marked->lone == 0) {
        forget_tile(set, tile);
    }
}

void weigh_tile(TerrainSet& set, int tile, double weight) {
    for (TerrainTile& listed : set.tiles) {
        listed.weight = listed.tile == tile ? std::max(weight, 0.0) : listed.weight;
    }
}

int complete_by_flipping(TerrainSet& set, std::span<const Flips> allowed) {
    const std::vector<TerrainTile> originals = set.tiles;
    std::set<TerrainMarks> drawn;
    std::ranges::transform(originals, std::inserter(drawn, drawn.end()), &TerrainTile::marks);
    for (const TerrainTile& original : originals) {
        std::set<TerrainMarks> made;
        for (const Flips flips : allowed) {
            const TerrainMarks marks = flipped_marks(unflipped_marks(original.marks, original.flips), flips);
            if (!drawn.contains(marks) && made.insert(marks).second) {
                set.tiles.push_back({original.tile, flips, marks, original.weight});
            }
        }
    }
    return static_cast<int>(set.tiles.size() - originals.size());
}

TerrainCover terrain_cover(const Tileset& tileset, const TerrainSet& set, int terrain) {
    const TerrainIndex index(tileset, set, {});
    const int ground = index.ground_of(terrain);
    TerrainCover cover{.possible = shape_count(shapes_of(set.kind))};
    for (int shape = 0; shape < cover.possible; ++shape) {
        const TerrainMarks marks = marks_of_shape(set.kind, shape_mask(shape, shapes_of(set.kind)), terrain, ground);
        cover.present += index.looks().contains({marks}) || index.looks().contains({marks, terrain}) ? 1 : 0;
    }
    return cover;
}

std::span<const TerrainLayout> terrain_layouts() {
    using enum TerrainKind;
    // Masks count clockwise: north 1, north-east 2, east 4, and so on to north-west 128.
    static const std::vector<TerrainLayout> layouts{
        {"3x3 box", corner, 3, {8, 40, 32, 10, 170, 160, 2, 130, 128}},
        {"3x3 box, then 2x2 inner corners", corner, 5, {8, 40, 32, 162, 138, 10, 170, 160, 168, 42, 2, 130, 128}},
        {"16 corner tiles, 4x4", corner, 4, {32, 10, 168, 40, 136, 42, 170, 162, 2, 130, 138, 160, 0, 8, 34, 128}},
        {"16 edge tiles, 4x4", edge, 4, {16, 20, 84, 80, 17, 21, 85, 81, 1, 5, 69, 65, 0, 4, 68, 64}},
        {"47 tiles, 12x4", mixed, 12, {16, 20, 84, 80, 213, 92,  116, 87,  28, 125, 124, 112, //
                                       17, 21, 85, 81, 29,  127, 253, 113, 31, 119, -1,  245, //
                                       1,  5,  69, 65, 23,  223, 247, 209, 95, 255, 221, 241, //
                                       0,  4,  68, 64, 117, 71,  197, 93,  7,  199, 215, 193}},
        {"47 tiles, 8x6", mixed, 8, {0,  4,   92, 112, 28,  124, 116, 64, //
                                     20, 84,  87, 221, 127, 255, 245, 80, //
                                     29, 117, 85, 95,  247, 215, 209, 1,  //
                                     23, 213, 81, 31,  253, 125, 113, 16, //
                                     21, 69,  93, 119, 223, 255, 241, 17, //
                                     5,  68,  71, 193, 7,   199, 197, 65}},
        numbered_layout("16 corner tiles in mask order", corner),
        numbered_layout("16 edge tiles in mask order", edge),
        numbered_layout("47 tiles in mask order", mixed),
    };
    return layouts;
}

void apply_layout(TerrainSet& set, const Tileset& tileset, const TerrainLayout& layout, int first_tile, int inside,
                  int outside) {
    if (!set.tiles.empty() && set.kind != layout.kind) {
        fail("\"{}\" is a {} set, but that layout is of {} tiles; start another set", set.name, name_of(set.kind),
             name_of(layout.kind));
    }
    const auto tile_at = [&](int place) {
        return first_tile +
               (layout.columns ? place / layout.columns * tileset.columns + place % layout.columns : place);
    };
    const int count = static_cast<int>(layout.shapes.size());
    if (first_tile % tileset.columns + layout.columns > tileset.columns || tile_at(count - 1) >= tileset.tiles.size()) {
        fail("the layout \"{}\" does not fit the sheet from tile {}; choose its top left tile", layout.name,
             first_tile);
    }
    set.kind = layout.kind;
    for (int place = 0; place < count; ++place) {
        if (const int shape = layout.shapes[place]; shape >= 0) {
            forget_tile(set, tile_at(place));
            set.tiles.push_back({.tile = tile_at(place),
                                 .marks = marks_of_shape(set.kind, static_cast<NeighbourMask>(shape), inside, outside),
                                 .lone = shape == 0 && set.kind != TerrainKind::corner ? inside : 0});
        }
    }
}

TerrainMarks marks_of_shape(TerrainKind kind, NeighbourMask shape, int inside, int outside) {
    TerrainMarks marks{};
    for (int part = 0; part < 8; ++part) {
        marks[part] = static_cast<std::uint8_t>(!has_part(kind, part) ? 0 : shape >> part & 1 ? inside : outside);
    }
    return marks;
}

} // namespace plonk
