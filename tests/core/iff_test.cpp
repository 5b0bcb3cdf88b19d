#include "picture/iff/chunks.hpp"
#include "picture/palette_file.hpp"
#include "picture/picture_file.hpp"
#include "support/test.hpp"
#include "support/test_pictures.hpp"

namespace plonk::test {
namespace {

using HexChunks = std::vector<std::pair<std::string, std::string>>;

Bytes form_data(std::string_view type, const HexChunks& chunks) {
    Bytes data = to_bytes(type);
    for (const auto& [id, digits] : chunks) {
        iff::put_chunk(data, id, from_hex(digits));
    }
    return data;
}

Bytes iff_file(ByteView data) {
    Bytes file;
    iff::put_chunk(file, "FORM", data);
    return file;
}

std::pair<std::string, std::string> bmhd(Size size, int planes, int masking = 0, int compression = 0, int clear = 0) {
    return {"BMHD", text("{:04X}{:04X} 00000000 {:02X}{:02X}{:02X}00 {:04X} 0101 0140 0100", size.width, size.height,
                         planes, masking, compression, clear)};
}

Picture read_chunks_as(std::string_view type, const HexChunks& chunks) {
    Warnings warnings;
    return read_picture(iff_file(form_data(type, chunks)), warnings);
}

std::string colours_of(const Picture& picture) {
    std::string all;
    const Bytes rgba = to_rgba(picture);
    for (std::size_t at = 0; at < rgba.size(); at += 4) {
        all += (at == 0 ? "" : " ") + to_text(Rgb{rgba[at], rgba[at + 1], rgba[at + 2]});
    }
    return all;
}

} // namespace

TEST_CASE("ILBM, ACBM, PBM and VDAT bodies give the same indices", "[pictures]") {
    // Two rows of three pixels: 0 1 2 and 3 3 0.
    const Bytes indices{0, 1, 2, 3, 3, 0};
    CHECK(read_chunks_as("ILBM", {bmhd({3, 2}, 2), {"BODY", "4000 2000 C000 DFFF"}}).indices == indices);
    CHECK(read_chunks_as("ILBM", {bmhd({3, 2}, 2, 0, 1), {"BODY", "0440002000C0 80 0000 FFC0"}}).indices == indices);
    CHECK(read_chunks_as("ACBM", {bmhd({3, 2}, 2), {"ABIT", "4000 C000 2000 C000"}}).indices == indices);
    CHECK(read_chunks_as("PBM ", {bmhd({3, 2}, 8), {"BODY", "00010200 03030000"}}).indices == indices);
    const std::string planes = "56444154 00000008 0004 FE00 4000 C000  56444154 0000000C 0004 0001 0001 2000 0001 C000";
    CHECK(read_chunks_as("ILBM", {bmhd({3, 2}, 2, 0, 2), {"BODY", planes}}).indices == indices);
}

TEST_CASE("a short palette is filled with black, and a missing one is a grey ramp", "[pictures]") {
    CHECK(colours_of(read_chunks_as("ILBM", {bmhd({3, 1}, 2), {"BODY", "4000 2000"}, {"CMAP", "F0E090 112233"}})) ==
          "F0E090 112233 000000");
    CHECK(colours_of(read_chunks_as("ILBM", {bmhd({3, 1}, 2), {"BODY", "4000 2000"}})) == "000000 555555 AAAAAA");
}

TEST_CASE("each masking mode says which pixels are clear", "[pictures]") {
    const std::string ring = "7000 5000 7000";
    CHECK(opaque_pixels(read_chunks_as("ILBM", {bmhd({4, 3}, 1), {"BODY", ring}})).empty());
    CHECK(opaque_pixels(read_chunks_as("ILBM", {bmhd({4, 1}, 1, 1), {"BODY", "7000 C000"}})) == Bytes{1, 1, 0, 0});
    CHECK(opaque_pixels(read_chunks_as("ILBM", {bmhd({4, 1}, 1, 2, 0, 1), {"BODY", "7000"}})) == Bytes{1, 0, 0, 0});
    CHECK(opaque_pixels(read_chunks_as("ILBM", {bmhd({4, 3}, 1, 3), {"BODY", ring}})) ==
          Bytes{0, 1, 1, 1, 0, 1, 1, 1, 0, 1, 1, 1});
}

TEST_CASE("HAM holds and modifies, and keeps its planes", "[pictures]") {
    // Blue 15, red 1, green 2, then colour 1.
    const HexChunks ham6{
        bmhd({4, 1}, 6), {"CAMG", "00000800"}, {"CMAP", "102030 445566"}, {"BODY", "D000 A000 8000 8000 A000 6000"}};
    const Picture picture = read_chunks_as("ILBM", ham6);
    CHECK(colours_of(picture) == "1020FF 1120FF 1122FF 445566");
    CHECK(picture.indices == Bytes{0x1F, 0x21, 0x32, 0x01});
    // Blue 63, over a colour whose low bits stay.
    CHECK(colours_of(read_chunks_as("ILBM", {bmhd({1, 1}, 8),
                                             {"CAMG", "00000800"},
                                             {"CMAP", "102031"},
                                             {"BODY", "8000 8000 8000 8000 8000 8000 8000 0000"}})) == "1020FD");
}

TEST_CASE("half-brite colours are worked out, with a warning if the file has others", "[pictures]") {
    std::string cmap = "FF8042" + std::string(31 * 6, '0');
    const std::pair<std::string, std::string> body{"BODY", "0000 0000 0000 0000 0000 8000"};
    CHECK(colours_of(read_chunks_as("ILBM", {bmhd({1, 1}, 6), {"CMAP", cmap}, body})) == "7F4021");
    cmap += "00FF00" + std::string(31 * 6, '0');
    Warnings warnings;
    const Picture picture = read_picture(
        iff_file(form_data("ILBM", {bmhd({1, 1}, 6), {"CAMG", "00000080"}, {"CMAP", cmap}, body})), warnings);
    CHECK(colours_of(picture) == "7F4021");
    CHECK(picture.palette.colours[32] == Rgb{0, 255, 0});
    CHECK_CONTAINS(warnings.at(0), "--stored-colours");
    CHECK(colours_of(read_chunks_as("ILBM", {bmhd({1, 1}, 6), {"CAMG", "78620880"}, {"CMAP", cmap}, body})) ==
          "00FF00");
}

TEST_CASE("a palette can change by the line", "[pictures]") {
    const auto with = [](const std::string& id, const std::string& digits) {
        return colours_of(read_chunks_as(
            "ILBM", {bmhd({1, 4}, 1), {"CMAP", "010101"}, {id, digits}, {"BODY", "0000 0000 0000 0000"}}));
    };
    const std::string rest(60, '0');
    CHECK(with("SHAM", "0000 0F00" + rest + "00F0" + rest) == "FF0000 FF0000 00FF00 00FF00");
    const std::string statistics(24, '0');
    CHECK(with("PCHG", "0000 0001 0001 0003" + statistics + "40000000 0100 0123") == "010101 010101 112233 112233");
    CHECK(with("PCHG", "0000 0002 FFFF 0005" + statistics + "80000000 0001 0000 00 0A0B0C") ==
          "0A0C0B 0A0C0B 0A0C0B 0A0C0B");
    // Bit 0 is the byte 00; 10 is 80 and 11 is 01. They spell 80000000 0100 0001.
    CHECK(with("PCHG", "0001 0001 0002 0001" + statistics + "00000008 00000008 0180 0001 0100 FFFC 8660") ==
          "010101 010101 000011 000011");
}

TEST_CASE("cycling ranges are read from CRNG, CCRT and DRNG, without the junk", "[pictures]") {
    const Picture picture = read_chunks_as("ILBM", {bmhd({1, 1}, 3),
                                                    {"CRNG", "0000 1000 0003 0103"},
                                                    {"CRNG", "0000 1000 0001 0000"},
                                                    {"CRNG", "0000 1000 0001 0420"},
                                                    {"CCRT", "0001 0405 00000001 00000000 0000"},
                                                    {"DRNG", "0001 0800 0001 0002 0006 0107"},
                                                    {"BODY", "0000 0000 0000"}});
    CHECK(picture.palette.cycles ==
          std::vector<ColourCycle>{{{1, 3}, 4096, true, true}, {{4, 5}, 273}, {{6, 7}, 2048}});
}

TEST_CASE("an animation's deltas change the frame two back", "[pictures]") {
    const auto delta = [](const std::string& columns) {
        return form_data(
            "ILBM", {{"ANHD", "05" + std::string(78, '0')}, {"DLTA", "00000040" + std::string(120, '0') + columns}});
    };
    Bytes data = form_data("ANIM", {{"ANNO", "41"}});
    iff::put_chunk(data, "FORM", form_data("ILBM", {bmhd({1, 3}, 1), {"BODY", "8000 0000 0000"}}));
    iff::put_chunk(data, "FORM", delta("02 01 8180 00"));
    iff::put_chunk(data, "FORM", delta("01 000300 00"));
    iff::put_chunk(data, "FORM", delta("02 02 000180 00"));
    Warnings warnings;
    std::vector<Bytes> frames;
    for (const Picture& frame : read_frames(iff_file(data), warnings)) {
        frames.push_back(frame.indices);
    }
    CHECK(frames == std::vector<Bytes>{{1, 0, 0}, {1, 1, 0}, {0, 0, 0}, {1, 1, 1}});
    iff::put_chunk(data, "FORM", delta("01 000480 00"));
    CHECK_REFUSED(read_frames(iff_file(data), warnings), "draws below the picture");
}

TEST_CASE("an IFF file that cannot be read says why", "[pictures]") {
    CHECK_REFUSED(read_chunks_as("8SVX", {}), "type 8SVX");
    CHECK_REFUSED(read_chunks_as("ILBM", {bmhd({1, 1}, 15), {"BODY", ""}}), "15 planes");
    CHECK_REFUSED(read_chunks_as("ILBM", {bmhd({1, 1}, 1, 0, 7), {"BODY", ""}}), "compression 7");
    CHECK_REFUSED(read_chunks_as("ILBM", {bmhd({65535, 65535}, 8, 0, 1), {"BODY", "8100"}}), "too large");
    CHECK_REFUSED(read_chunks_as("ILBM", {bmhd({16000, 16000}, 8, 0, 1), {"BODY", "8100"}}), "end at line 0 of 16000");
    CHECK_REFUSED(read_chunks_as("ILBM", {{"CMAP", "000000"}}), "only a palette");
}

TEST_CASE("an ILBM is written as the format says", "[pictures]") {
    Picture picture = drawn_picture({std::string(47, '1') + "0"}, 1);
    picture.transparent = 0;
    picture.palette.cycles = {{{0, 1}, 4096, true, true}};
    CHECK(encode_picture(picture, "a.IFF") ==
          iff_file(form_data("ILBM", {{"BMHD", "0030 0001 00000000 01020180 0000 2C2C 0140 0100"},
                                      {"CMAP", "000000 FFFFFF"},
                                      {"CAMG", "00000000"},
                                      {"CRNG", "0000 1000 0003 0001"},
                                      {"BODY", "FCFF 00FE"}})));
}

TEST_CASE("pictures come back from ILBM and PNG as they were", "[pictures]") {
    Random random(3);
    for (int round = 0; round < 40; ++round) {
        const int width = random.between(1, round % 8 == 0 ? 1300 : 70);
        Picture picture = random_picture(random, {width, random.between(1, 9)}, round % 8 + 1);
        picture.indices[0] = static_cast<std::uint8_t>((1 << picture.depth) - 1);
        picture.transparent = round % 3 == 0 ? std::optional(1) : std::nullopt;
        for (const char* name : {"a.iff", "a.png"}) {
            Warnings warnings;
            CHECK(read_picture(encode_picture(picture, name), warnings) == picture);
            Picture deep = in_true_colour(picture);
            deep.rgba[3] = round % 5 == 0 ? 77 : deep.rgba[3];
            CHECK(read_picture(encode_picture(deep, name), warnings).rgba == deep.rgba);
            CHECK(warnings.empty());
        }
    }
}

TEST_CASE("a picture that is cut short or damaged never crashes the reader, and a cut one is refused", "[pictures]") {
    Random random(4);
    for (const char* name : {"a.iff", "a.png"}) {
        const Bytes file = encode_picture(random_picture(random, {20, 6}, 3), name);
        Warnings warnings;
        for (std::size_t size = 0; size + 1 < file.size(); ++size) {
            CHECK(error_of([&] { read_picture(ByteView(file).first(size), warnings); }) != "(no error)");
        }
        for (int round = 0; round < 500; ++round) {
            Bytes damaged = file;
            const int at = random.below(static_cast<int>(file.size()));
            damaged[at] = static_cast<std::uint8_t>(random.next());
            error_of([&] {
                const Picture picture = read_picture(damaged, warnings);
                REQUIRE(to_rgba(picture).size() == picture.size.area() * 4);
            });
        }
    }
}

TEST_CASE("a PNG gives clear pixels a spare index where theirs is also opaque", "[pictures]") {
    Picture picture = drawn_picture({"0011"}, 1);
    picture.opaque = {0, 1, 1, 1};
    Warnings warnings;
    const Picture again = read_picture(encode_picture(picture, "a.png"), warnings);
    CHECK(again.indices == Bytes{2, 0, 1, 1});
    CHECK(to_rgba(again) == to_rgba(picture));
    CHECK(read_picture(encode_artwork(picture, "a.png", warnings), warnings).indices == picture.indices);
    CHECK_CONTAINS(warnings.at(0), "the mask differs at 1 pixel");
}

TEST_CASE("a PNG's depth is what holds its palette, or with 256 entries what holds its pixels", "[pictures]") {
    Picture picture = drawn_picture({"05"}, 5);
    picture.palette.colours.resize(20);
    Warnings warnings;
    CHECK(read_picture(encode_picture(picture, "a.png"), warnings).depth == 5);
    picture.palette.colours.resize(256);
    CHECK(read_picture(encode_picture(picture, "a.png"), warnings).depth == 3);
}

TEST_CASE("palettes go to and from the files of paint programs", "[pictures]") {
    const Palette palette{.colours = {{0, 1, 2}, {255, 16, 100}}, .cycles = {{{0, 1}, 273, false, true}}};
    CHECK(as_text(encode_palette(palette, PaletteFormat::jasc)) == "JASC-PAL\r\n0100\r\n2\r\n0 1 2\r\n255 16 100\r\n");
    Warnings warnings;
    CHECK(read_palette(encode_palette(palette, PaletteFormat::iff), warnings) == palette);
    CHECK(read_palette(encode_palette(palette, PaletteFormat::gpl), warnings) == palette);
    const auto colours = [&](std::string_view file) { return read_palette(as_bytes(file), warnings).colours; };
    CHECK(colours("\xEF\xBB\xBFGIMP Palette\r\nName: a: b\r\nChannels: RGBA\r\n#x\r\n\r\n  0   1   2 255\tc: "
                  "d\r\n255\t16\t100") == palette.colours);
    CHECK(colours("JASC-PAL\n0100\n2\n0 1 2 255\n255 16 100\n\n\x1A") == palette.colours);
    CHECK_REFUSED(colours("GIMP Palette\n\n0 1 256"), "line 3: expected red, green and blue");
    CHECK_REFUSED(colours("JASC-PAL\n0100\n3\n0 1 2"), "line 3: this says 3 colours, but the file has 1");
    CHECK_REFUSED(colours("GIMP Palette\n"), "no colours");
    CHECK_REFUSED(colours("hello"), "not a palette");
}

} // namespace plonk::test
