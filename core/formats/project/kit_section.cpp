#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/project/sections.hpp"
#include "rules/kit_faults.hpp"
#include "rules/tile_list.hpp"

namespace plonk {
namespace {

void describe_tile_number(Fields& fields, std::string_view name, std::optional<int>& tile) {
    fields.custom(
        name, [&] { return tile ? Value(*tile) : Value(); },
        [&](const Value& value) {
            tile = value.is_null() ? std::nullopt : std::optional(value.integer(0, max_tiles - 1));
        });
}

/// As text, so that a list takes one line: "0 2-7 empty".
void describe_tile_list(Fields& fields, std::string_view name, std::vector<int>& tiles) {
    fields.custom(
        name, [&] { return Value(tile_list_text(tiles)); },
        [&](const Value& value) { tiles = parse_tile_list(value.is_integer() ? value.display() : value.text()); });
}

/// As compass points: "n e s w".
void describe_neighbours(Fields& fields, std::string_view name, NeighbourMask& mask) {
    const std::vector<std::string> points(neighbour_names.begin(), neighbour_names.end());
    const auto write = [&] {
        std::vector<std::string> named;
        for (std::size_t bit = 0; bit < points.size(); ++bit) {
            if (mask >> bit & 1) {
                named.push_back(points[bit]);
            }
        }
        return named.empty() ? Value() : Value(join(named, " "));
    };
    fields.custom(name, write, [&](const Value& value) {
        const std::string typed = value.is_null() ? "" : lower_case(value.text());
        for (const std::string_view word : split_words(typed)) {
            mask |= static_cast<NeighbourMask>(1 << read_name(word, points));
        }
    });
}

} // namespace

void describe(Fields& fields, CellFlag& flag) {
    fields.required("name", flag.name);
    fields.number("bit", flag.first_bit, {0, cell_flag_bits - 1});
    fields.optional("choices", flag.choices);
    fields.optional("from_tile", flag.from_tile);
    fields.optional("colour", flag.colour, CellFlag().colour);
    fields.optional("help", flag.help);
}

void describe(Fields& fields, TileClass& tile_class) {
    fields.required("name", tile_class.name);
    describe_tile_list(fields, "tiles", tile_class.tiles);
}

void describe(Fields& fields, TileKey& key) {
    fields.required("key", key.key);
    fields.number("tile", key.tile, {0, max_tiles - 1});
}

void describe(Fields& fields, Remap& remap) {
    fields.required("name", remap.name);
    describe_tile_list(fields, "from", remap.from);
    describe_tile_list(fields, "to", remap.to);
    fields.optional("ink", remap.ink);
    fields.optional("key", remap.key);
    describe_tile_number(fields, "icon", remap.icon);
}

void describe(Fields& fields, Placement& rule) {
    fields.optional("stands_on", rule.stands_on);
    fields.optional("below", rule.below);
    fields.optional("area", rule.area);
    fields.optional("apart_from", rule.apart_from);
    fields.optional("breach", rule.breach);
    fields.optional("message", rule.message);
}

void describe(Fields& fields, ObjectType& type) {
    fields.required("name", type.name);
    fields.optional("key", type.key);
    describe_tile_number(fields, "icon", type.icon);
    fields.optional("icon_field", type.icon_field);
    fields.optional("colour", type.colour, ObjectType().colour);
    fields.optional("size", type.size);
    fields.optional("on_grid", type.on_grid);
    fields.optional("least", type.least);
    fields.optional("limit", type.limit);
    fields.number("range", type.range, {0, max_map_side}, 0);
    fields.optional("scatter_on", type.scatter_on);
    fields.optional("fields", type.fields);
    fields.optional("rules", type.rules);
}

void describe(Fields& fields, NeighbourTest& test) {
    fields.required("class", test.tile_class);
    describe_neighbours(fields, "all", test.all);
    describe_neighbours(fields, "any", test.any);
    describe_neighbours(fields, "none", test.none);
}

void describe(Fields& fields, NeighbourRule& rule) {
    describe_tile_list(fields, "tiles", rule.tiles);
    fields.optional("if", rule.tests);
    fields.optional("outside", rule.outside);
    fields.optional("shapes", rule.shapes);
    fields.optional("joins", rule.joins);
    fields.number("art", rule.art, {0, max_tiles - 1});
}

void describe(Fields& fields, Guide& guide) {
    fields.required("name", guide.name);
    fields.required("area", guide.area);
    fields.optional("colour", guide.colour, Guide().colour);
}

void describe(Fields& fields, Kit& kit) {
    fields.required("name", kit.name);
    fields.optional("title", kit.title);
    fields.optional("description", kit.description);
    fields.optional("format", kit.format);
    fields.optional("tileset", kit.tileset);
    fields.optional("art_tileset", kit.art);
    fields.optional("map_size", kit.map_size, Kit().map_size);
    fields.optional("fixed_size", kit.fixed_size);
    describe_tile_number(fields, "background", kit.background);
    describe_tile_number(fields, "border", kit.border);
    fields.optional("open_area", kit.open_area);
    fields.optional("guides", kit.guides);
    fields.optional("keyboard_mode", kit.keyboard_mode);
    fields.optional("cell_flags", kit.cell_flags);
    fields.optional("right_button_flag", kit.right_button_flag);
    fields.optional("map_properties", kit.map_properties);
    fields.optional("tile_properties", kit.tile_properties);
    fields.optional("classes", kit.classes);
    fields.optional("tile_keys", kit.tile_keys);
    fields.optional("remaps", kit.remaps);
    fields.optional("object_types", kit.object_types);
    fields.optional("neighbour_rules", kit.neighbour_rules);
    fields.optional("instructions", kit.instructions);
    fields.optional("presets", kit.presets);
    if (fields.reading()) {
        validate_kit(kit);
        validate_instructions(kit.instructions);
    }
}

} // namespace plonk
