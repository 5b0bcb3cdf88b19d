// export attributes: a value for each tile from its flags and properties, or the table of tile animations.
#include "base/text.hpp"
#include "export/exported_tiles.hpp"
#include "formats/raw/bit_fields.hpp"

#include <algorithm>

namespace plonk {
namespace {

bool is_tile_flag(const Kit& kit, const Tileset& tileset, const std::string& name) {
    if (const Option* declared = find_option(kit.tile_properties, name)) {
        return declared->type == OptionType::flag;
    }
    return std::ranges::all_of(tileset.tiles, [&](const Tile& tile) {
        return tile.properties[name].is_null() || tile.properties[name].is_flag();
    });
}

/// Those that were given, or else every flag from bit 0 up. A flip's bit only says that it is not baked.
std::vector<BitField> attribute_fields(const Kit& kit, const Tileset& tileset, const Options& options, Width width) {
    const std::vector<std::string> names = tile_property_names(kit, tileset);
    std::vector<BitField> fields = bit_fields(options);
    std::erase_if(fields, [](const BitField& field) { return field.flip() != 0; });
    for (BitField& field : fields) {
        if (!std::ranges::contains(names, field.name)) {
            fail("no tile has a flag or property named \"{}\"{}", field.name,
                 names.empty() ? "" : "; choose " + list_alternatives(names));
        }
        field.bit_count = std::max(field.bit_count, tile_property_bits(kit, field.name));
    }
    if (fields.empty()) {
        for (const std::string& name : names) {
            if (is_tile_flag(kit, tileset, name)) {
                fields.push_back({name, static_cast<int>(fields.size()), 1});
            }
        }
        if (std::ssize(fields) > bits_in(width)) {
            fail("the tiles' {} flags do not fit in a {}; choose a wider --cell, or pick some with --bit NAME=N",
                 fields.size(), name_of(width));
        }
    }
    check_bit_fields(fields, width);
    return fields;
}

ExportData attribute_values(const Kit& kit, const ExportedTiles& tiles, const Options& options) {
    const Width width = options.has("cell") ? options.choice<Width>("cell") : Width::byte;
    const std::vector<BitField> fields = attribute_fields(kit, tiles.tileset(), options, width);
    ExportData data(endian_of(options));
    for (int index = 0; index < tiles.count(); ++index) {
        const int tile = tiles.variant(index).tile;
        std::uint32_t value = 0;
        for (const BitField& field : fields) {
            value |= field.placed(tile_property(kit, tiles.tileset(), tile, field.name), tile);
        }
        data.add_number(value, width);
    }
    data.define("count", tiles.count());
    for (const BitField& field : fields) {
        data.define("bit " + field.name, field.first_bit);
        data.define("mask " + field.name, field.mask());
    }
    tiles.define_names(data);
    return data;
}

/// A count, then for each animated tile its number, its count of frames, and a tile and a time for each frame.
ExportData animation_table(const ExportedTiles& tiles, const Options& options) {
    const Width width = options.has("cell") ? options.choice<Width>("cell") : Width::word;
    ExportData entries(endian_of(options));
    int count = 0;
    for (int index = 0; index < tiles.count(); ++index) {
        const auto [tile, flips] = tiles.variant(index);
        const std::vector<AnimationFrame>& frames = tiles.tileset().tiles[tile].animation;
        if (frames.empty()) {
            continue;
        }
        ++count;
        entries.add_number(tiles.number(index), width, "an animated tile's number");
        entries.add_number(std::ssize(frames), width, "the number of frames");
        for (const AnimationFrame& frame : frames) {
            const int number = tiles.numbering().number_of_variant({frame.tile, flips});
            if (number < 0) {
                fail(
                    "animated tile {} is used flipped, but its frames are not baked; give --bake-frames to each export",
                    tile);
            }
            const std::int64_t ticks = (frame.milliseconds * options.long_integer("rate") + 500) / 1000;
            entries.add_number(number, width, "a frame's tile");
            entries.add_number(std::max<std::int64_t>(ticks, 1), width, "a frame's time");
        }
    }
    ExportData data(endian_of(options));
    data.define("count", count);
    data.add_number(count, width, "the number of animations");
    data.append(std::move(entries));
    return data;
}

OptionList attributes_options() {
    return OptionList{
               choice_option("table", {"values", "animations"}, "values",
                             "A value for each tile, or the tiles' animations"),
               labelled("Value size",
                        choice_option<Width>("cell", {}, "By default values are bytes, and animations words")),
               bit_option(),
               labelled("Ticks a second", integer_option("rate", 50, 1, 1000,
                                                         "Frames' times are in these ticks: 50 for PAL, 60 for NTSC")),
               endian_option()} +
           exported_tiles_options();
}

ExportData make_attributes(const ExportRequest& request, Warnings&) {
    const ExportedTiles tiles(request);
    return request.options.text("table") == "animations"
               ? animation_table(tiles, request.options)
               : attribute_values(*request.project.kit, tiles, request.options);
}

} // namespace

ExportKind attributes_export() {
    return {.name = "attributes",
            .summary = "A value for each tile from its flags, or its animation",
            .options = attributes_options,
            .make = make_attributes,
            .ignores_colours = true};
}

} // namespace plonk
