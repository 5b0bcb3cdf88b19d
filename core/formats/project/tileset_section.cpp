#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/project/hex.hpp"
#include "formats/project/sections.hpp"

namespace plonk {

void describe(Fields& fields, AnimationFrame& frame) {
    fields.number("tile", frame.tile, {0, max_tiles - 1});
    fields.number("milliseconds", frame.milliseconds, {0, 1 << 30});
}

namespace {

/// `digits` hex digits a pixel, with a space between rows.
std::string pixels_text(const Bytes& pixels, Size size, int digits) {
    std::string characters(size.area() * digits + size.height - 1, ' ');
    char* out = characters.data();
    for (int y = 0; y < size.height; ++y, ++out) {
        for (const std::uint8_t pixel : ByteView(pixels).subspan(size.index({0, y}), size.width)) {
            if (digits == 2) {
                *out++ = hex_digits[pixel >> 4];
            }
            *out++ = hex_digits[pixel & 15];
        }
    }
    return characters;
}

Bytes parse_pixels(std::string_view characters, Size size, int digits, int highest) {
    if (characters.size() != size.area() * digits + size.height - 1) {
        fail("expected {} of {} hex digits, with one space between rows", counted(size.height, "row"),
             size.width * digits);
    }
    Bytes pixels(size.area());
    const char* in = characters.data();
    for (int y = 0; y < size.height; ++y, ++in) {
        for (int x = 0; x < size.width; ++x, in += digits) {
            const int value = digits == 2 ? hex_value(in[0]) * 16 | hex_value(in[1]) : hex_value(in[0]);
            if (value < 0 || value > highest) {
                fail("pixel {},{} is \"{}\", but must be from 0 to {:X}", x, y, std::string_view(in, digits), highest);
            }
            pixels[size.index({x, y})] = static_cast<std::uint8_t>(value);
        }
    }
    return pixels;
}

void describe_tile(Fields& fields, Tile& tile, const Tileset& tileset) {
    const auto grid = [&](std::string_view name, Bytes& pixels, int depth) {
        const int digits = depth > 4 ? 2 : 1;
        fields.custom(
            name, [&] { return pixels.empty() ? Value() : Value(pixels_text(pixels, tileset.tile_size, digits)); },
            [&](const Value& value) {
                if (!value.is_null() || &pixels == &tile.pixels) {
                    pixels = parse_pixels(value.text(), tileset.tile_size, digits, (1 << depth) - 1);
                }
            });
    };
    fields.optional("name", tile.name);
    fields.optional("properties", tile.properties);
    fields.optional("animation", tile.animation);
    fields.optional("overview", tile.overview);
    grid("pixels", tile.pixels, tileset.depth);
    grid("stencil", tile.stencil, 1);
    grid("mask", tile.mask, 1);
}

Value write_tiles(const Tileset& tileset, FileContext& context) {
    Record tiles;
    for (int number = 0; number < tileset.tiles.size(); ++number) {
        Fields fields(context);
        describe_tile(fields, const_cast<Tile&>(tileset.tiles[number]), tileset);
        tiles.append(numbered_key(number, tileset.tiles.size()), fields.finish());
    }
    return tiles;
}

void read_tiles(const Value& value, Tileset& tileset, FileContext& context) {
    check_tile_count(static_cast<std::int64_t>(value.record().size()), tileset.tile_size);
    for (const Member* member : numbered_members(value)) {
        try {
            Tile tile;
            Fields fields(member->value.record(), context);
            describe_tile(fields, tile, tileset);
            fields.finish();
            tileset.tiles.push_back(std::move(tile));
        } catch (const Error& error) {
            fail_within(error, member->name);
        }
    }
}

} // namespace

void describe(Fields& fields, Tileset& tileset) {
    fields.required("id", tileset.id);
    fields.required("name", tileset.name);
    fields.number("tile_width", tileset.tile_size.width, {1, max_tile_side});
    fields.number("tile_height", tileset.tile_size.height, {1, max_tile_side});
    fields.number("depth", tileset.depth, {1, max_depth});
    fields.required("palette", tileset.palette);
    fields.number("transparent", tileset.transparent, {0, max_colours - 1}, 0);
    fields.optional("see_through", tileset.see_through);
    fields.number("columns", tileset.columns, {1, max_tiles});
    fields.optional("locked", tileset.locked);
    fields.optional("properties", tileset.properties);
    fields.optional("source", tileset.source);
    fields.optional("parts", tileset.parts);
    fields.optional("terrain_sets", tileset.terrain_sets);
    fields.custom(
        "tiles", [&] { return write_tiles(tileset, fields.context()); },
        [&](const Value& value) { read_tiles(value, tileset, fields.context()); });
}

} // namespace plonk
