#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/project/sections.hpp"

namespace plonk {

void describe(Fields& fields, Object& object) {
    fields.required("id", object.id);
    fields.optional("type", object.type);
    fields.optional("name", object.name);
    fields.required("x", object.position.x);
    fields.required("y", object.position.y);
    fields.optional("width", object.size.width);
    fields.optional("height", object.size.height);
    fields.optional("fields", object.fields);
    fields.optional("origin", object.origin);
}

void describe(Fields& fields, ColourStop& stop) {
    fields.number("line", stop.line, {0, max_map_side * max_tile_side});
    fields.required("rgb", stop.colour);
}

void describe(Fields& fields, Gradient& gradient) {
    fields.number("colour", gradient.colour, {0, max_colours - 1});
    fields.required("stops", gradient.stops);
}

void describe(Fields& fields, FormatRecord& origin) {
    fields.required("format", origin.format);
    fields.optional("data", origin.data);
}

void describe(Fields& fields, SquareScripts& scripts) {
    fields.optional("motion", scripts.motion);
    fields.optional("display", scripts.display);
}

Value Stored<ScriptsBySquare>::write(const ScriptsBySquare& squares, FileContext& context) {
    Record record;
    for (const auto& [square, scripts] : squares) {
        record.append(to_text(square), to_value(scripts, context));
    }
    return record;
}

ScriptsBySquare Stored<ScriptsBySquare>::read(const Value& value, FileContext& context) {
    ScriptsBySquare squares;
    for (const Member& member : value.record()) {
        const auto square = from_value<Point>(member.name, context);
        if (!squares.emplace(square, from_value<SquareScripts>(member.value, context)).second) {
            fail("square {} is given twice; keep one", member.name);
        }
    }
    return squares;
}

namespace {

void describe_size(Fields& fields, Size& size) {
    fields.number("width", size.width, {1, max_map_side});
    fields.number("height", size.height, {1, max_map_side});
}

void describe_layer(Fields& fields, Layer& layer, Size size) {
    fields.required("id", layer.id);
    fields.required("name", layer.name);
    fields.required("tileset", layer.tileset);
    fields.number("colour_offset", layer.colour_offset, {0, max_colours - 1}, 0);
    fields.optional("visible", layer.visible, true);
    fields.optional("locked", layer.locked);
    fields.optional("parallax_x", layer.parallax_x, 1.0);
    fields.optional("parallax_y", layer.parallax_y, 1.0);
    fields.optional("properties", layer.properties);
    describe_rows(fields, layer.cells, size);
}

Value write_layers(Map& map, FileContext& context) {
    Array layers;
    for (Layer& layer : map.layers) {
        Fields fields(context);
        describe_layer(fields, layer, map.size);
        layers.emplace_back(fields.finish());
    }
    return layers;
}

void read_layers(const Array& layers, Map& map, FileContext& context) {
    check_layer_count(std::ssize(layers));
    for (const Value& value : layers) {
        try {
            Layer& layer = map.layers.emplace_back();
            Fields fields(value.record(), context);
            describe_layer(fields, layer, map.size);
            fields.finish();
        } catch (const Error& error) {
            fail_within(error, text("[{}]", map.layers.size() - 1));
        }
    }
}

} // namespace

void describe(Fields& fields, Map& map) {
    fields.required("id", map.id);
    fields.required("name", map.name);
    describe_size(fields, map.size);
    fields.optional("palette", map.palette);
    fields.optional("wraps", map.wraps);
    fields.optional("dual_playfield", map.dual_playfield);
    fields.optional("properties", map.properties);
    fields.optional("copper", map.copper);
    fields.custom(
        "layers", [&] { return write_layers(map, fields.context()); },
        [&](const Value& value) { read_layers(value.array(), map, fields.context()); });
    fields.optional("objects", map.objects);
    fields.optional("scripts", map.scripts);
    fields.optional("origin", map.origin);
}

void describe(Fields& fields, Stamp& stamp) {
    Size size = stamp.cells.size();
    fields.required("name", stamp.name);
    fields.required("tileset", stamp.tileset);
    describe_size(fields, size);
    describe_rows(fields, stamp.cells, size);
    fields.optional("weights", stamp.weights);
    const auto is_negative = [](int weight) { return weight < 0; };
    if (!stamp.weights.empty() &&
        (stamp.weights.size() != size.area() || std::ranges::any_of(stamp.weights, is_negative))) {
        fail("a stamp's weights must be one number, of 0 or more, for each of its cells");
    }
}

} // namespace plonk
