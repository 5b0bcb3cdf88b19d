// Input at and past each limit, with little memory and time: what is too large must be refused before it is paid for.
#include "base/text.hpp"
#include "support/programs.hpp"
#include "support/test.hpp"
#include "support/tiled_files.hpp"

#include <libdeflate.h>

namespace plonk::test {
namespace {

/// Twice the memory that the program is given.
constexpr std::size_t bomb_size = std::size_t{1} << 28;
constexpr int many = 100000;

#ifdef __has_feature
#if __has_feature(address_sanitizer)
#define __SANITIZE_ADDRESS__ 1 // NOLINT
#endif
#endif
#ifdef __SANITIZE_ADDRESS__
/// AddressSanitizer reserves terabytes.
constexpr std::string_view memory_cap = "unlimited";
#else
constexpr std::string_view memory_cap = "131072";
#endif

Outcome run_capped(const Scratch& folder, const Arguments& arguments) {
    const std::string script = text("ulimit -v {}; ulimit -t 20; exec \"$0\" \"$@\"", memory_cap);
    return run(folder, Arguments{"sh", "-c", script, to_text(program_path("plonk"))} + arguments);
}

void check_capped(const Scratch& folder, const Arguments& arguments, int status, std::string_view message) {
    INFO(join(arguments, " "));
    const Outcome outcome = run_capped(folder, arguments);
    CHECK_CONTAINS(outcome.err, message);
    CHECK(outcome.status == status);
}

/// A folder with a sheet, t.png, in which each file is opened as soon as it is written.
struct Trial : Scratch {
    Trial() { write_picture(*this, "t.png", counting_sheet({2, 1})); }

    void refuses(std::string_view name, std::string_view content, std::string_view message,
                 const Arguments& options = {}) const {
        write(name, content);
        check_capped(*this, Arguments{"info", std::string(name)} + options, 1, message);
    }

    void opens(std::string_view name, std::string_view content, const Arguments& options = {}) const {
        write(name, content);
        check_capped(*this, Arguments{"info", std::string(name)} + options, 0, "");
    }
};

std::string times(std::size_t count, std::string_view piece) {
    std::string whole;
    while (count-- > 0) {
        whole += piece;
    }
    return whole;
}

std::string raw(std::string_view hex) {
    return std::string(as_text(from_hex(hex)));
}

std::string big_long(std::size_t value) {
    return raw(text("{:08X}", value));
}

/// A zlib stream of one zero, then copies of 258 bytes in the fixed codes: 13 bits each, so 8 of them in 13 bytes.
std::string zlib_bomb() {
    return raw("7801 6318") + times(bomb_size / 258 / 8, raw("05 A3 60 14 8C 82 51 30 0A 46 C1 28 18"));
}

/// A zstd frame of blocks that each repeat a zero 128 K times.
std::string zstd_zeros(std::size_t size) {
    return raw("28B52FFD 00 38") + times(size / 0x20000 - 1, raw("020010 00")) + raw("030010 00");
}

std::string png_chunk(const std::string& content) {
    return big_long(content.size() - 4) + content + big_long(libdeflate_crc32(0, content.data(), content.size()));
}

std::string png_claiming(Size size, int colour_type, const std::string& pixels) {
    return raw("89504E470D0A1A0A") +
           png_chunk("IHDR" + raw(text("{:08X} {:08X} 08 {:02X} 000000", size.width, size.height, colour_type))) +
           png_chunk("PLTE" + raw("000000")) + png_chunk("IDAT" + pixels) + png_chunk("IEND");
}

std::string iff_chunk(const std::string& id, const std::string& content) {
    return id + big_long(content.size()) + content + std::string(content.size() % 2, '\0');
}

/// Of one plane, packed with ByteRun1.
std::string ilbm_claiming(Size size, const std::string& body) {
    const std::string header = text("{:04X} {:04X} 00000000 01 00 01 00 0000 0101 0140 0100", size.width, size.height);
    return iff_chunk("FORM", "ILBM" + iff_chunk("BMHD", raw(header)) + iff_chunk("CMAP", raw("000000 FFFFFF")) +
                                 iff_chunk("BODY", body));
}

/// Each frame is one pixel. The sides are the same in either byte order.
std::string gif_claiming(std::string_view side, int frames) {
    return "GIF89a" + raw(text("{0} {0} 800000 000000 FFFFFF", side)) +
           times(frames, raw("2C 0000 0000 0100 0100 00 02 02 4401 00")) + ";";
}

std::string packed_layer(std::string_view compression, std::string_view packed) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const std::string padded = std::string(packed) + '\0';
    std::string base64;
    for (std::size_t bit = 0; bit < packed.size() * 8; bit += 6) {
        base64 +=
            digits[(std::uint8_t(padded[bit / 8]) << 8 | std::uint8_t(padded[bit / 8 + 1])) >> (10 - bit % 8) & 63];
    }
    return text(R"(<layer name="a"><data encoding="base64" compression="{}">{}</data></layer>)", compression, base64);
}

std::string map_with_sheet(Size size, const std::string& layers) {
    return tmx_map(size, tmx_tileset(1, "t") + layers);
}

std::string project_claiming(Size map, int layers = 1, int tile_side = 1, std::string_view row = "00") {
    std::vector<std::string> listed;
    for (int id = 1; id <= layers; ++id) {
        listed.push_back(text(R"({{"id": {}, "name": "a", "tileset": 1, "rows": {{"0": "{}"}}}})", id, row));
    }
    return text(R"({{"plonk": 1, "target": "ocs", "palettes": [{{"id": 1, "name": "p", "colours": {{"0": "000000"}}}}],
        "tilesets": [{{"id": 1, "name": "t", "tile_width": {0}, "tile_height": {0}, "depth": 1, "palette": 1,
                       "columns": 1, "tiles": {{"0": {{"pixels": "{1}"}}}}}}],
        "maps": [{{"id": 1, "name": "m", "width": {2}, "height": {3}, "layers": [{4}]}}]}})",
                tile_side, join(std::vector(tile_side, std::string(tile_side, '0')), " "), map.width, map.height,
                join(listed, ","));
}

} // namespace

TEST_CASE("a map may be 8192 cells a side and no more", "[limits][posix]") {
    const Trial trial;
    trial.opens("a.plonk", project_claiming({8192, 1}, 1, 1, times(8191, "00 ") + "00"));
    trial.refuses("a.plonk", project_claiming({8193, 1}), "8192");
    trial.refuses("a.plonk", project_claiming({8192, 8192}), "the height is 8192");
    trial.opens("a.csv", times(8192, "0,1\n"));
    trial.refuses("a.csv", times(8193, "0,1\n"), "the limit is 8192 a side");
    trial.refuses("a.tmx", map_with_sheet({1, 8193}, tmx_layer("a", "1")), "the limit is 8192 a side");
    trial.refuses("a.tmx",
                  tmx_map({1, 1}, tmx_tileset(1, "t") + R"(<layer name="a"><data encoding="csv">
                      <chunk x="-100000000" y="0" width="1" height="1">1</chunk>
                      <chunk x="100000000" y="9999" width="1" height="1">1</chunk></data></layer>)",
                          R"(infinite="1")"),
                  "the limit is 8192 a side");
    trial.refuses("a.txt", "99999,99999\n0,0,0\n0,0,0\n", "8192", {"--from", "rpgmap"});
    trial.refuses("a.map", "12", "take 67108864", {"--from", "screen", "--size", "8192x8192"});
    check_capped(trial, {"generate", "maze", "--size", "8193x1", "-o", "a.plonk"}, 1, "8192");
}

TEST_CASE("a map may have 64 layers, and a project 2^27 cells", "[limits][posix]") {
    const Trial trial;
    trial.opens("a.plonk", project_claiming({1, 1}, 64));
    trial.refuses("a.plonk", project_claiming({1, 1}, 65), "the limit is 64 in a map");
    trial.opens("a.tmx", map_with_sheet({1, 1}, times(64, tmx_layer("a", "1"))));
    trial.refuses("a.tmx", map_with_sheet({1, 1}, times(65, tmx_layer("a", "1"))), "the limit is 64 in a map");
    const std::string full = packed_layer("zstd", zstd_zeros(std::size_t{4} * 8192 * 8192));
    trial.refuses("a.tmx", map_with_sheet({8192, 8192}, full + "<group>" + times(2, full) + "</group>"),
                  "the limit is 134217728 in a project");
}

TEST_CASE("a tileset may have 65,535 tiles, of up to 256x256", "[limits][posix]") {
    const Trial trial;
    const Arguments raw_tiles{"--from", "tiles", "--depth", "1", "--tile", "16x1"};
    trial.opens("a.bin", times(65535, "ab"), raw_tiles);
    trial.refuses("a.bin", times(65536, "ab"), "the limit is 65535 in a tileset", raw_tiles);
    trial.refuses("a.iff", ilbm_claiming({1024, 64}, times(64, raw("8100"))), "65535", {"--tile", "1x1"});
    trial.refuses("a.csv", "65535,0\n0,0\n", "65534");
    trial.refuses("a.tmx",
                  tmx_map({1, 1}, R"(<tileset firstgid="1" name="t" tilewidth="2" tileheight="2">
                      <tile id="200000000"><image source="t.png"/></tile></tileset>)" +
                                      tmx_layer("a", "1")),
                  "the limit is 65535 in a tileset");
    trial.opens("a.plonk", project_claiming({1, 1}, 1, 256));
    trial.refuses("a.plonk", project_claiming({1, 1}, 1, 257), "256");
    trial.refuses("a.plonk", project_claiming({1, 1}, 1, 256, "FFFE"), "the limit is 268435456 pixels");
    check_capped(trial, {"info", "t.png", "--tile", "257x1"}, 1, "256");
    trial.write("kit.json", R"({"plonk-kit": 1, "name": "a", "tiles": {"count": 65535, "tile_size": "256x256"}})");
    check_capped(trial, {"info", "t.png", "--kit", "kit.json"}, 1, "the limit is 268435456 pixels");
}

TEST_CASE("a picture may be 65,535 a side and 2^28 pixels, and a file 2 GiB", "[limits][posix]") {
    const Trial trial;
    trial.opens("a.iff", ilbm_claiming({65535, 1}, times(64, raw("8100"))));
    trial.refuses("a.iff", ilbm_claiming({16385, 16384}, raw("8100")), "the limit is 268435456 pixels");
    trial.refuses("a.gif", gif_claiming("FFFF", 1), "the limit is 268435456 pixels");
    for (const int colour_type : {3, 6}) {
        trial.refuses("a.png", png_claiming({65536, 1}, colour_type, "x"), "the limit is 65535 a side");
        trial.refuses("a.png", png_claiming({16385, 16384}, colour_type, "x"), "the limit is 268435456 pixels");
    }
    trial.write("wide.plonk", project_claiming({256, 1}, 1, 256, times(255, "00 ") + "00"));
    check_capped(trial, {"render", "wide.plonk", "-o", "b.png"}, 1, "the limit is 65535 a side");
    check_capped(trial, {"export", "bitmap", "wide.plonk", "-o", "b.bin"}, 1, "the limit is 65535 a side");
    std::filesystem::resize_file(trial.write("huge.iff", "FORM"), (std::uintmax_t{1} << 31) + 1);
    check_capped(trial, {"info", "huge.iff"}, 1, "the limit is 2 GiB");
}

TEST_CASE("a few bytes that claim to be a large picture or map take no memory", "[limits][posix]") {
    const Trial trial;
    const Size largest{16384, 16384};
    const std::string four_zeros = raw("789C 636060600000 0004 0001");
    trial.refuses("a.png", png_claiming(largest, 3, four_zeros), "does not unpack to the size");
    trial.refuses("a.png", png_claiming(largest, 6, four_zeros), "does not unpack to the size");
    trial.refuses("a.iff", ilbm_claiming(largest, raw("8100")), "cut short");
    trial.refuses("a.tga", raw("00000A 0000000000 00000000 0040 0040 2008 FF00000000"), "cut short");
    trial.opens("a.tmx", map_with_sheet({1, 1}, packed_layer("zlib", four_zeros)));
    trial.refuses("a.tmx", map_with_sheet({8192, 8192}, packed_layer("zlib", four_zeros)), "makes 67108864");
    trial.refuses("a.tmx", map_with_sheet({8192, 8192}, tmx_layer("a", "1")), "makes 67108864");
}

TEST_CASE("compression bombs are not unpacked", "[limits][posix]") {
    const Trial trial;
    for (const int colour_type : {0, 2, 3, 4, 6}) {
        trial.refuses("a.png", png_claiming({16, 16}, colour_type, zlib_bomb()), "does not unpack to the size");
    }
    trial.refuses("a.tmx", map_with_sheet({2, 2}, packed_layer("zlib", zlib_bomb())), "has more cells");
    trial.refuses("a.tmx", map_with_sheet({2, 2}, packed_layer("zstd", zstd_zeros(bomb_size))), "too many cells");
    trial.opens("a.tmx", map_with_sheet({1024, 1024}, packed_layer("zstd", zstd_zeros(std::size_t{4} << 20))));
    trial.opens("a.iff", ilbm_claiming({16, 16}, times(bomb_size / 128, raw("8100"))));
    const std::string same_again = iff_chunk("FORM", "ILBM" + iff_chunk("ANHD", '\5' + std::string(39, '\0')) +
                                                         iff_chunk("DLTA", std::string(64, '\0')));
    const std::string anim =
        iff_chunk("FORM", "ANIM" + ilbm_claiming({256, 256}, times(256, raw("E100"))) + times(5000, same_again));
    trial.opens("a.anim", anim);
    trial.refuses("a.anim", anim, "268435456 pixels", {"--frames"});
    trial.opens("a.gif", gif_claiming("0101", many));
}

TEST_CASE("a picture within the limits that the memory cannot hold is reported as that", "[limits][posix]") {
    if (memory_cap != "unlimited") {
        Trial().refuses("a.gif", gif_claiming("3F3F", 1), "a.gif: there is not enough memory");
    }
}

TEST_CASE("deep nesting is refused", "[limits][posix]") {
    const Trial trial;
    const auto nested = [](std::string_view open, std::string_view close) {
        return times(many, open) + times(many, close);
    };
    const std::string_view message = "nested too deeply; the limit is 64 levels";
    trial.refuses("a.plonk", R"({"plonk": 1, "properties": )" + nested("[", "]") + "}", message);
    trial.refuses("a.tmj", R"({"type": "map", "layers": [)" + nested(R"({"type": "group", "layers": [)", "]}") + "]}",
                  message);
    trial.refuses("a.tmx", map_with_sheet({1, 1}, nested("<group>", "</group>")), message);
    trial.refuses("a.tmx", map_with_sheet({1, 1}, nested("<a>", "</a>")), message);
    trial.refuses(
        "a.tmx",
        map_with_sheet({1, 1}, nested(R"(<properties><property name="a" type="class">)", "</property></properties>")),
        message);
    trial.opens("a.tmx", map_with_sheet({1, 1}, times(20, "<group>") + tmx_layer("a", "1") + times(20, "</group>")));
    trial.write("kit.json", R"({"plonk-kit": 1, "name": "a", "presets": )" + nested("[", "]") + "}");
    check_capped(trial, {"info", "t.png", "--kit", "kit.json"}, 1, message);
    std::string forms;
    for (std::size_t inside = many; inside-- > 0;) {
        forms += "FORM" + big_long(4 + inside * 12) + "ANIM";
    }
    trial.refuses("a.anim", forms, "not a picture");
}

TEST_CASE("files that include themselves come to an end", "[limits][posix]") {
    const Trial trial;
    const std::string layer = tmx_layer("a", "1");
    trial.write("a.tsx", R"(<tileset source="a.tsx"/>)");
    trial.refuses("a.tmx", tmx_map({1, 1}, R"(<tileset firstgid="1" source="a.tsx"/>)" + layer), "no picture");
    trial.refuses("a.tmx", tmx_map({1, 1}, R"(<tileset firstgid="1" source="a.tmx"/>)" + layer), "not a Tiled tileset");
    trial.refuses("self.png", tmx_map({1, 1}, tmx_tileset(1, "self") + layer), "not a picture");
    trial.write("a.tx", R"(<template><object template="a.tx"/></template>)");
    trial.opens("a.tmx",
                map_with_sheet({1, 1}, layer + R"(<objectgroup><object id="1" template="a.tx"/></objectgroup>)"));
    std::string entities = R"(<!ENTITY e0 "ha">)";
    for (int level = 1; level < 12; ++level) {
        entities += text(R"(<!ENTITY e{} "{}">)", level, times(10, text("&e{};", level - 1)));
    }
    const std::string map = map_with_sheet({1, 1}, tmx_layer("&e11;", "1"));
    trial.opens("a.tmx", "<!DOCTYPE map [" + entities + "]>" + map.substr(map.find("<map")));
    trial.write("kit.json", R"({"plonk-kit": 1, "name": "a", "tiles": {"sheet": "kit.json"}})");
    check_capped(trial, {"info", "t.png", "--kit", "kit.json"}, 1, "not a picture");
    check_capped(trial, {"info", "t.png", "--palette", "t.png"}, 0, "");
    trial.refuses("a.tmx", map, "palette", {"--palette", "a.tmx"});
    trial.opens("a.csv", "0,0\n0,0\n", {"--sheet", "a.csv"});
    trial.refuses("a.txt", "0,0\n0,0,0\n", "not a picture", {"--from", "rpgmap", "--sheet", "a.txt"});
    trial.opens("a.map", "ab",
                {"--from", "screen", "--size", "2x1", "--tiles", "a.map", "--tile", "16x1", "--depth", "1"});
    std::filesystem::create_symlink("loop.plonk", trial / "loop.plonk");
    check_capped(trial, {"info", "loop.plonk"}, 1, "symbolic links");
    check_capped(trial, {"grab", "t.png", "-o", "loop.plonk"}, 1, "symbolic links");
}

} // namespace plonk::test
