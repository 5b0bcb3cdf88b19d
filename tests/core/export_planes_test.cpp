#include "base/text.hpp"
#include "formats/raw/raw_formats.hpp"
#include "support/exports.hpp"
#include "support/random_project.hpp"
#include "support/test.hpp"

namespace plonk::test {
namespace {

/// Finds each bit of an exported picture by the arithmetic of the manual, sharing no code with the exporter.
struct PlaneReferee {
    Size size;
    int depth = 1;
    std::string layout;
    std::string mask;
    bool byte_aligned = false;
    bool shift_word = false;

    int row() const {
        return (byte_aligned ? (size.width + 7) / 8 : (size.width + 15) / 16 * 2) + (shift_word ? 2 : 0);
    }
    int pixel_bytes() const { return layout == "chunky" ? size.width * size.height : row() * size.height * depth; }
    int bytes() const {
        return pixel_bytes() + (mask == "none" ? 0 : mask == "after" ? row() * size.height : pixel_bytes());
    }

    int plane_bit(ByteView data, int start, Point at, int plane) const {
        const int weave = mask == "woven" ? 2 : 1;
        const int place = layout == "consecutive" ? (plane * size.height + at.y) * row() + at.x / 8
                          : layout == "interleaved"
                              ? (at.y * depth + plane) * row() * weave + at.x / 8
                              : at.y * row() * depth + (at.x / 16 * depth + plane) * 2 + at.x / 8 % 2;
        return data[start + place] >> (7 - at.x % 8) & 1;
    }

    int pixel(ByteView data, Point at) const {
        int colour = layout == "chunky" ? data[size.index(at)] : 0;
        for (int plane = 0; plane < depth && layout != "chunky"; ++plane) {
            colour |= plane_bit(data, 0, at, plane) << plane;
        }
        return colour;
    }

    int mask_bit(ByteView data, Point at, int plane) const {
        if (mask == "after") {
            return data[pixel_bytes() + at.y * row() + at.x / 8] >> (7 - at.x % 8) & 1;
        }
        return layout == "chunky" ? data[pixel_bytes() + size.index(at)] / 255
                                  : plane_bit(data, mask == "woven" ? row() : pixel_bytes(), at, plane);
    }
};

/// Counts the pixels, mask bits and padding bits of one picture that are not as the tiles have them.
int wrong_bits(const PlaneReferee& referee, ByteView data, const Tileset& tileset, int first_tile, bool inverted) {
    const Size tile_size = tileset.tile_size;
    const int padded_width = referee.layout == "chunky" ? referee.size.width : referee.row() * 8;
    int wrong = 0;
    for (Point at; at.y < referee.size.height; ++at.y) {
        for (at.x = 0; at.x < padded_width; ++at.x) {
            const int number =
                first_tile + at.y / tile_size.height * (referee.size.width / tile_size.width) + at.x / tile_size.width;
            const Tile* tile =
                at.x < referee.size.width && number < tileset.tiles.size() ? &tileset.tiles[number] : nullptr;
            const std::size_t inside = tile_size.index({at.x % tile_size.width, at.y % tile_size.height});
            const int colour = tile ? tile->pixels[inside] : 0;
            const bool solid =
                tile && referee.mask == "after" && !tile->mask.empty() ? tile->mask[inside] != 0 : colour != 0;
            wrong += referee.pixel(data, at) != colour;
            for (int plane = 0; plane < referee.depth && referee.mask != "none"; ++plane) {
                wrong += referee.mask_bit(data, at, plane) != (solid != inverted);
            }
        }
    }
    return wrong;
}

} // namespace

TEST_CASE("the probe tile gives the words of the manual's table, as tiles and as a bitmap", "[export]") {
    const char* kind = GENERATE("tiles", "bitmap");
    const auto probe = [&](const Record& options) { return exported_words(kind, probe_project(), options); };
    CHECK(probe({}) == "0F0F FF00 00FF FF00");
    CHECK(probe({{"layout", "interleaved"}}) == "0F0F 00FF FF00 FF00");
    CHECK(probe({{"mask", "after"}}) == "0F0F FF00 00FF FF00 0FFF FF00");
    CHECK(probe({{"layout", "interleaved"}, {"mask", "after"}}) == "0F0F 00FF FF00 FF00 0FFF FF00");
    CHECK(probe({{"layout", "interleaved"}, {"mask", "repeated"}}) == "0F0F 00FF FF00 FF00 0FFF 0FFF FF00 FF00");
    CHECK(probe({{"layout", "interleaved"}, {"mask", "woven"}}) == "0F0F 0FFF 00FF 0FFF FF00 FF00 FF00 FF00");
    CHECK(probe({{"layout", "interleaved"}, {"mask", "woven"}, {"invert-mask", true}, {"shift-word", true}})
              .starts_with("0F0F 0000 F000 FFFF 00FF 0000 F000 FFFF"));
    CHECK(probe({{"layout", "atari"}, {"shift-word", true}}) == "0F0F 00FF 0000 0000 FF00 FF00 0000 0000");
    CHECK(probe({{"layout", "chunky"}}).starts_with("0000 0000 0101 0101 0202 0202 0303 0303 0303"));
    CHECK(probe({{"depth", 3}}) == "0F0F FF00 00FF FF00 0000 0000");
    CHECK_REFUSED(probe({{"depth", 1}}), "colour 3, which does not fit in 1 plane");
    CHECK_REFUSED(probe({{"mask", "woven"}}), "needs --layout interleaved");
}

TEST_CASE("one plane is the collision mask and a blitter's mask the opaque pixels, unless asked otherwise",
          "[export]") {
    Project project = probe_project();
    project.tilesets.edit(0).tiles.edit(0).mask = Bytes(32, 1);
    CHECK(exported_words("masks", project) == "FFFF FFFF");
    CHECK(exported_words("masks", project, {{"mask-from", "opaque"}, {"invert-mask", true}}) == "F000 00FF");
    CHECK(exported_words("masks", project, {{"mask", "repeated"}}) == "0FFF 0FFF FF00 FF00");
    CHECK(exported_words("masks", project, {{"mask", "repeated"}, {"mask-from", "collision"}}) ==
          "FFFF FFFF FFFF FFFF");
    CHECK(exported_words("bitmap", project, {{"mask", "after"}, {"mask-only", true}}) == "FFFF FFFF");
}

TEST_CASE("the containers of ACE and RATR0 have those engines' headers", "[export]") {
    const Project project = probe_project();
    CHECK(exported("tiles", project, {{"container", "ace"}, {"layout", "interleaved"}}) ==
          from_hex("0010 0002 02 00 01 0000 0F0F 00FF FF00 FF00"));
    CHECK(exported("masks", project, {{"container", "ace"}}) == from_hex("0010 0002 01 00 00 0000 0FFF FF00"));
    CHECK(exported("masks", project, {{"container", "ace"}, {"layout", "interleaved"}}) ==
          from_hex("0010 0002 02 00 01 0000 0FFF 0FFF FF00 FF00"));
    CHECK(exported("tiles", project, {{"container", "ratr0"}, {"mask", "after"}}) ==
          from_hex("5241 5452 3054 494C 02 0C 00 02 0010 0002 0010 0002 0001 0001 0004 0000000C 0000 0000 0FFF 0D43 "
                   "048E 0F0F FF00 00FF FF00 0FFF FF00"));
    CHECK(exported("map", project, {{"container", "ratr0"}}) ==
          from_hex("5241 5452 304C 564C 01 00 0001 0001 0000 01"));
    CHECK_REFUSED(exported("tiles", project, {{"container", "ace"}, {"mask", "after"}}), "file of its own");
}

TEST_CASE("every combination of layout options decodes back to the pixels", "[export]") {
    const std::string layout = GENERATE("consecutive", "interleaved", "atari", "chunky");
    const std::string mask = GENERATE("none", "after", "repeated", "woven");
    Random random(layout.size() * 16 + mask.size());
    for (int choices = 0; choices < 16; ++choices) {
        const bool inverted = choices & 1;
        PlaneReferee referee{
            .layout = layout, .mask = mask, .byte_aligned = (choices & 2) != 0, .shift_word = (choices & 4) != 0};
        referee.size.width = random.between(1, 40);
        referee.size.height = random.between(1, 5);
        referee.depth = random.between(1, 8);
        const Project project = random_project(
            random, {.map_size = {1, 1}, .tile_size = referee.size, .depth = referee.depth, .tiles = 5, .masks = true});
        Record options{{"layout", layout},
                       {"mask", mask},
                       {"invert-mask", inverted},
                       {"shift-word", referee.shift_word},
                       {"align", referee.byte_aligned ? "byte" : "word"}};
        INFO(Value(options).display() << " " << to_text(referee.size) << " depth " << referee.depth);
        if ((mask == "woven" && layout != "interleaved") || (inverted && mask == "none") ||
            (layout == "chunky" && referee.shift_word) || (layout == "atari" && referee.byte_aligned)) {
            CHECK_REFUSED(exported("tiles", project, options), "--");
            continue;
        }
        const Tileset& tileset = project.tilesets[0];
        int pictures = 5;
        if (choices & 8) {
            const int columns = random.between(1, 6);
            options.set("columns", columns);
            referee.size = {referee.size.width * columns, referee.size.height * ceil_div(5, columns)};
            pictures = 1;
        }
        const Bytes bytes = exported("tiles", project, options);
        REQUIRE(std::ssize(bytes) == referee.bytes() * pictures);
        for (int picture = 0; picture < pictures; ++picture) {
            CHECK(wrong_bits(referee, ByteView(bytes).subspan(picture * referee.bytes()), tileset, picture, inverted) ==
                  0);
        }
        if (pictures > 1) {
            options.set("tile", to_text(tileset.tile_size));
            options.set("depth", tileset.depth);
            const Tileset back = read_raw_tiles(bytes, {raw_tile_options(), options});
            CHECK(back.tiles[4].pixels == tileset.tiles[4].pixels);
            CHECK(
                (mask != "after" || collision_mask(back, back.tiles[4]) == collision_mask(tileset, tileset.tiles[4])));
        }
    }
}

TEST_CASE("a large bitmap, converted in bands and slices, has every pixel in its place", "[export]") {
    Random random(3);
    Project project = random_project(random, {.map_size = {1, 1}, .tile_size = {250, 210}, .depth = 2, .tiles = 4});
    project.maps.set(
        0, make_map("main", 1, CellGrid({2, 2}, std::array{Cell::of(0), Cell::of(1), Cell::of(2), Cell::of(3)})));
    const PlaneReferee referee{{500, 420}, 2, "interleaved", "woven"};
    const Bytes bytes = exported("bitmap", project, {{"layout", "interleaved"}, {"mask", "woven"}});
    CHECK(bytes == exported("tiles", project, {{"layout", "interleaved"}, {"mask", "woven"}, {"columns", 2}}));
    CHECK(wrong_bits(referee, bytes, project.tilesets[0], 0, false) == 0);
}

TEST_CASE("sprites have control words, padding to the fetch width and an attached half", "[export]") {
    const Project probe = probe_project();
    CHECK(exported_words("sprites", probe) == "2C40 2E00 0F0F 00FF FF00 FF00 0000 0000");
    CHECK(exported_words("sprites", probe, {{"at", "1,0"}, {"table", true}}) ==
          "0002 2C40 2E01 0F0F 00FF FF00 FF00 0000 0000");
    CHECK(exported_words("sprites", probe, {{"at", "0,211"}}).starts_with("FF40 0102"));
    CHECK(exported_words("sprites", probe, {{"control", "zero"}}).starts_with("0000 0000 0F0F"));
    CHECK(exported_words("sprites", probe, {{"control", "none"}}) == "0F0F 00FF FF00 FF00");
    CHECK(exported_words("sprites", probe, {{"width", "32"}}) ==
          "2C40 0000 2E00 0000 0F0F 0000 00FF 0000 FF00 0000 FF00 0000 0000 0000 0000 0000");
    CHECK(exported("sprites", probe, {{"width", "64"}}).size() == 64);
    const Project deep = drawn_project({17, 1}, 4, {"1248000000000000F"});
    CHECK(exported_words("sprites", deep, {{"attached", true}}) ==
          "2C40 2D00 8000 4000 0000 0000 2C40 2D80 2000 1000 0000 0000 "
          "2C48 2D00 8000 8000 0000 0000 2C48 2D80 8000 8000 0000 0000");
    CHECK_REFUSED(exported("sprites", deep), "tile 0 has colour 4");
    CHECK(exported_words("sprites", drawn_project({3, 1}, 4, {"09B"}), {{"first-colour", 8}, {"control", "none"}}) ==
          "6000 2000");
    CHECK_REFUSED(exported("sprites", probe, {{"at", "400,0"}}), "beyond what its control words can say");
}

TEST_CASE("bobs are trimmed, and their table gives sizes, offsets and anchors", "[export]") {
    const Project project =
        drawn_project({4, 4}, 1, {"0000 0110 0100 0000", "0000 0000 0000 0000", "0000 0000 0000 0001"});
    CHECK(exported_words("bobs", project, {{"part", "images"}}) == "C000 8000 C000 8000 8000 8000");
    CHECK(exported_words("bobs", project, {{"part", "table"}}) == "0001 0002 0002 0000 0000 FFFF FFFF "
                                                                  "0000 0000 0000 0000 0008 0000 0000 "
                                                                  "0001 0001 0001 0000 0008 FFFD FFFD");
    CHECK(exported_words("bobs", project,
                         {{"anchor", "bottom"}, {"range", "0"}, {"shift-word", true}, {"mask", "none"}}) ==
          "0002 0002 0002 0000 0000 0001 0003 C000 0000 8000 0000");
    CHECK(exported_words("bobs", project, {{"trim", false}, {"range", "2"}, {"part", "table"}}) ==
          "0001 0004 0004 0000 0000 0000 0000");
}

TEST_CASE("a font has its glyphs, a table of Latin-1 codes and the widths", "[export]") {
    const Project project = drawn_project({8, 1}, 1, {"00000000", "00110000", "11111000"});
    const Record options{{"characters", " \u00C4B"}, {"align", "byte"}};
    const Bytes font = exported("font", project, options);
    REQUIRE(font.size() == 4 + 256 + 3);
    CHECK(words(ByteView(font).first(4)) == "0030 F800");
    CHECK(Bytes{font[4 + ' '], font[4 + 0xC4], font[4 + 'B'], font[4 + 'A']} == Bytes{0, 1, 2, 255});
    CHECK(Bytes(font.end() - 3, font.end()) == Bytes{4, 5, 6});
    CHECK(exported_words("font", project, {{"proportional", true}, {"part", "glyphs"}}) == "0000 C000 F800");
    CHECK(exported("font", project,
                   {{"proportional", true}, {"letter-gap", 0}, {"space-width", 3}, {"part", "widths"}}) ==
          Bytes{3, 2, 5});
    CHECK(exported("font", project, {{"first-character", 65}, {"part", "characters"}})['C'] == 2);
    CHECK_REFUSED(exported("font", project, {{"characters", "ABCD"}}), "4 characters, but only 3 tiles");
    CHECK_REFUSED(exported("font", project, {{"characters", "\u20AC"}}), "Latin-1");
}

} // namespace plonk::test
