#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/project/sections.hpp"

namespace plonk {

template <>
struct Stored<TerrainMarks> {
    static Value write(const TerrainMarks& marks, FileContext&) { return Array(marks.begin(), marks.end()); }

    static TerrainMarks read(const Value& value, FileContext&) {
        TerrainMarks marks{};
        if (value.array().size() != marks.size()) {
            fail("expected 8 terrains, clockwise from the top edge");
        }
        std::ranges::transform(value.array(), marks.begin(), [](const Value& mark) {
            return static_cast<std::uint8_t>(mark.integer(0, max_terrains));
        });
        return marks;
    }
};

void describe(Fields& fields, Terrain& terrain) {
    fields.required("name", terrain.name);
    fields.required("colour", terrain.colour);
}

void describe(Fields& fields, TerrainTile& tile) {
    fields.number("tile", tile.tile, {0, max_tiles - 1});
    fields.custom(
        "flips", [&] { return tile.flips == 0 ? Value() : Value(tile.flips); },
        [&](const Value& value) { tile.flips = value.is_null() ? 0 : value.integer(0, 7); });
    fields.required("marks", tile.marks);
    fields.optional("weight", tile.weight, 1.0);
    fields.number("lone", tile.lone, {0, max_terrains}, 0);
}

void describe(Fields& fields, TerrainSet& set) {
    fields.required("name", set.name);
    fields.required("kind", set.kind);
    fields.required("terrains", set.terrains);
    fields.optional("tiles", set.tiles);
    for (const TerrainTile& tile : set.tiles) {
        if (const int highest = std::max<int>(std::ranges::max(tile.marks), tile.lone);
            highest > std::ssize(set.terrains)) {
            fail("tile {} is marked with terrain {}, but the set has {}", tile.tile, highest,
                 counted(std::ssize(set.terrains), "terrain"));
        }
    }
}

void describe(Fields& fields, TilesetPart& part) {
    fields.required("name", part.name);
    fields.required("tiles", part.tiles);
    fields.number("first_id", part.first_id, {1, 1 << 28});
    fields.number("columns", part.columns, {1, max_tiles});
    fields.number("depth", part.depth, {0, max_depth}, 0);
    fields.optional("stand_in", part.stand_in);
}

} // namespace plonk
