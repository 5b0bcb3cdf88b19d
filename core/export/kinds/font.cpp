// export font: tiles as glyphs, with a table from characters to glyphs and a table of widths.
#include "base/limits.hpp"
#include "base/text.hpp"
#include "export/cutout.hpp"
#include "export/exported_tiles.hpp"
#include "export/parts.hpp"
#include "export/planes.hpp"

namespace plonk {
namespace {

constexpr int character_codes = 256;
constexpr int no_glyph = 255;

/// The Amiga's character set is Latin-1.
std::vector<int> latin1_codes(std::string_view characters) {
    std::vector<int> codes;
    while (!characters.empty()) {
        const std::size_t length = utf8_length(characters);
        const ByteView bytes = as_bytes(characters);
        if (length == 0 || bytes[0] > 0xC3) {
            fail("character {} of --characters is not in Latin-1, the Amiga's character set", codes.size() + 1);
        }
        codes.push_back(length == 1 ? bytes[0] : (bytes[0] & 3) << 6 | (bytes[1] & 0x3F));
        characters.remove_prefix(length);
    }
    return codes;
}

/// The character of each glyph. Without a list they run on from the first, as far as there are codes.
std::vector<int> glyph_codes(const Options& options, int tiles) {
    if (options.has("characters") && options.given("first-character")) {
        fail_usage("--characters and --first-character cannot go together");
    }
    std::vector<int> codes = latin1_codes(options.text("characters"));
    if (std::ssize(codes) > tiles) {
        fail("there are {}, but only {}; check --tile", counted(std::ssize(codes), "character"),
             counted(tiles, "tile"));
    }
    const int first = options.integer("first-character");
    for (int code = first; !options.has("characters") && code < std::min(first + tiles, character_codes); ++code) {
        codes.push_back(code);
    }
    if (codes.size() > character_codes) {
        fail("{} characters are too many; a font has at most {}", codes.size(), character_codes);
    }
    return codes;
}

/// Where a character is listed twice, as filler often is, the first counts.
ExportData character_table(const std::vector<int>& codes, int missing) {
    Bytes table(character_codes, static_cast<std::uint8_t>(missing));
    for (int glyph = static_cast<int>(codes.size()) - 1; glyph >= 0; --glyph) {
        table[codes[glyph]] = static_cast<std::uint8_t>(glyph);
    }
    ExportData data;
    data.add_bytes(std::move(table));
    return data;
}

OptionList font_options() {
    return OptionList{
               text_option("characters", "The character of each tile in turn: \" ABCDEFG\""),
               integer_option("first-character", ' ', 0, character_codes - 1,
                              "The code of the first tile, where the rest follow in order"),
               flag_option("proportional", "Move each glyph to the left edge of its tile"),
               integer_option("letter-gap", 1, 0, max_tile_side, "Added to each glyph's width"),
               integer_option("space-width", {}, 0, 255, "The width of a blank glyph; by default half a tile"),
               integer_option("missing", no_glyph, 0, 255, "The glyph number of a character that the font lacks"),
               part_option({"glyphs", "characters", "widths"})} +
           plane_options() + OptionList{tile_range_option()};
}

ExportData make_font(const ExportRequest& request, Warnings& warnings) {
    const Options& options = request.options;
    const ExportedTiles tiles(request);
    const Size size = tiles.tileset().tile_size;
    const PlaneFormat format = plane_format(options, tiles.tileset().depth);
    const std::vector<int> codes = glyph_codes(options, tiles.count());
    ExportData glyphs;
    ExportData widths;
    for (int index = 0; index < std::ssize(codes); ++index) {
        Cutout glyph = cutout_of(tiles.tileset(), *tiles.tile(index));
        check_colours_fit(glyph.pixels, format.depth, [&] { return text("tile {}", tiles.number(index)); });
        const Rect ink = solid_bounds(glyph, Rect::of(size));
        const int shift = options.flag("proportional") ? ink.x : 0;
        glyph = cropped(glyph, Rect::at({shift, 0}, size));
        glyphs.add_picture(picture_bytes(format, size, glyph.pixels, glyph.mask), element_width(format));
        widths.add_number(ink.empty() ? options.optional_integer("space-width").value_or(size.width / 2)
                                      : ink.right() - shift + options.integer("letter-gap"),
                          Width::byte, "a glyph's width");
    }
    for (int index = static_cast<int>(codes.size()); index < tiles.count(); ++index) {
        if (!is_blank(tiles.tileset(), *tiles.tile(index))) {
            warnings.push_back(text("the tiles from {} on have no character, and were left out; --range chooses tiles",
                                    tiles.number(static_cast<int>(codes.size()))));
            break;
        }
    }
    ExportData data;
    data.define("count", std::ssize(codes));
    data.define("width", size.width);
    data.define("height", size.height);
    data.define("depth", format.depth);
    data.define("glyph size", static_cast<std::int64_t>(PlaneLayout(format, size).bytes()));
    data.define("missing", options.integer("missing"));
    add_part(data, options, "glyphs", std::move(glyphs));
    add_part(data, options, "characters", character_table(codes, options.integer("missing")));
    add_part(data, options, "widths", std::move(widths));
    return data;
}

} // namespace

ExportKind font_export() {
    return {"font", "Tiles as glyphs, with character and width tables", font_options, make_font};
}

} // namespace plonk
