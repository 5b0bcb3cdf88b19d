#include "base/text.hpp"
#include "export/export.hpp"
#include "formats/formats.hpp"
#include "support/test.hpp"
#include "support/tiled_files.hpp"

namespace plonk::test {
namespace {

/// A folder with art.png, a counting sheet of 4x2 tiles.
struct TiledFolder : Scratch {
    Warnings warnings;

    TiledFolder() { write_picture(*this, "art.png", counting_sheet({4, 2})); }

    Project open(Size size, const std::string& content, std::string_view attributes = {}, const Record& options = {}) {
        warnings.clear();
        return open_tmx(*this, tmx_map(size, content, attributes), warnings, options);
    }

    Project open_file(std::string_view name, std::string_view content) {
        return open_input(write(name, content), {}, warnings).project;
    }

    std::string said() const { return join(warnings, "\n"); }
};

const Layer& tiled_layer(const Project& project, int number = 0) {
    return project.maps[0].layers.at(number);
}

const Tileset& tiled_tileset(const Project& project, int layer = 0) {
    return project.tileset(tiled_layer(project, layer).tileset);
}

std::string tiled_export(std::string_view kind, const Project& project, const Record& options) {
    Warnings warnings;
    return words(export_data(kind, project, options, warnings).bytes());
}

/// That many opaque colours, none of which OCS has.
std::vector<std::uint32_t> many_colours(std::uint32_t count) {
    std::vector<std::uint32_t> colours;
    for (std::uint32_t colour = 0; colour < count; ++colour) {
        colours.push_back(0x010000FF | colour << 8);
    }
    return colours;
}

} // namespace

TEST_CASE("every layer encoding gives the same cells, with their flips", "[tiled]") {
    // The base64 is from Python's base64, zlib and gzip modules; the zstd frame is one raw block.
    const std::string data =
        GENERATE("<data encoding='csv'>1,0,\n2147483651,1610612738</data>",
                 "<data><tile gid='1'/><tile/><tile gid='2147483651'/><tile gid='1610612738'/></data>",
                 "<data encoding='base64'>\n   AQAAAAAAAAADAACAAgAAYA==\n  </data>",
                 "<data encoding='base64' compression='zlib'>eJxjZIAAZgaGBiYGhgQAAyAA5w==</data>",
                 "<data encoding='base64' compression='gzip'>H4sIAAAAAAACA2NkgABmBoYGJgaGBABmxAGaEAAAAA==</data>",
                 "<data encoding='base64' compression='zstd'>KLUv/SAQgQAAAQAAAAAAAAADAACAAgAAYA==</data>");
    TiledFolder folder;
    const Project project = folder.open({2, 2}, tmx_tileset(1, "art") + "<layer name='a'>" + data + "</layer>");
    CHECK(tiled_layer(project).cells.read({0, 0, 2, 2}) ==
          std::vector{Cell::of(0), Cell{}, Cell::of(2, flip_x), Cell::of(1, flip_y | flip_diagonal)});
    CHECK(folder.said().empty());
    CHECK(project.target == Target::ocs);
    CHECK_REFUSED(folder.open({3, 2}, tmx_tileset(1, "art") + "<layer name='a'>" + data + "</layer>"),
                  "layer \"a\": its data has 4 cells, but 3x2 makes 6");
}

TEST_CASE("tiles count from 0 in their own tileset, and an indexed or IFF sheet keeps its indices", "[tiled]") {
    TiledFolder folder;
    std::filesystem::create_directory(folder / "sets");
    write_picture(folder, "sets/b.iff", counting_sheet({2, 2}, 9));
    folder.write("sets/b.tsx", "<tileset name='b' tilewidth='2' tileheight='2'><image source='b.iff'/></tileset>");
    const Project project = folder.open({2, 1}, tmx_tileset(1, "art") + "<tileset firstgid='9' source='sets\\b.tsx'/>" +
                                                    tmx_layer("a", "12,9"));
    CHECK(layer_numbers(tiled_layer(project)) == std::vector{3, 0});
    CHECK(project.tilesets[0].name == "b");
    CHECK(tiled_tileset(project).tiles[3].pixels == Bytes(4, 12));
    CHECK(project.palettes.size() == 1);
    CHECK(tiled_export("map", project, {}) == "0300");
    CHECK(tiled_export("map", project, {{"global-ids", true}}) == "0C09");
}

TEST_CASE("margin, spacing and a colour key are followed, and tiles cut off by the edge do not count", "[tiled]") {
    TiledFolder folder;
    const Project project =
        folder.open({1, 1}, "<tileset firstgid='1' name='a' tilewidth='2' tileheight='2' margin='1' spacing='1'>"
                            "<image source='art.png' trans='ffffff'/></tileset>" +
                                tmx_layer("a", "1"));
    const Tileset& tileset = tiled_tileset(project);
    REQUIRE(tileset.tiles.size() == 2);
    CHECK(tileset.tiles[0].pixels == Bytes{0, 1, 4, 5});
    CHECK(opaque_pixels(tileset, tileset.tiles[0]) == Bytes{1, 0, 1, 1});
    CHECK(tileset.tiles[1].pixels == Bytes{2, 2, 6, 6});
    CHECK(tileset.see_through == SeeThrough::always);
}

TEST_CASE("tilesets that share a layer are joined, and an export can ask for either's numbers", "[tiled]") {
    TiledFolder folder;
    write_picture(folder, "few.png", counting_sheet({2, 1}, 14));
    const Project project =
        folder.open({4, 1}, tmx_tileset(1, "few") + tmx_tileset(11, "art") + tmx_layer("a", "12,2,13,0"));
    CHECK(tiled_tileset(project).parts == std::vector<TilesetPart>{{"art", {0, 7}, 11, 4}, {"few", {8, 9}, 1, 2}});
    CHECK_CONTAINS(folder.said(), "\"art\" is 0-7, \"few\" is 8-9");
    CHECK(tiled_export("map", project, {{"empty", 255}}) == "0109 02FF");
    CHECK(tiled_export("map", project, {{"empty", 255}, {"tileset", "few"}}) == "FF01 FFFF");
    CHECK(tiled_export("map", project, {{"global-ids", true}}) == "0C02 0D00");
    CHECK(tiled_export("map", project, {{"global-ids", true}, {"tileset", "art"}}) == "0C00 0D00");
    CHECK(tiled_export("tiles", project, {{"layout", "chunky"}, {"tileset", "few"}}) == "0E0E 0E0E 0F0F 0F0F");
}

TEST_CASE("joined sheets with different palettes keep their colours", "[tiled]") {
    TiledFolder folder;
    write_picture(folder, "other.png", true_colour_sheet({0x123456FF, 0xFFFFFFFF, 0}));
    const Project project =
        folder.open({3, 1}, tmx_tileset(1, "art") + tmx_tileset(9, "other") + tmx_layer("a", "1,2,9"));
    const Tileset& tileset = tiled_tileset(project);
    CHECK(tileset.tiles[8].pixels[0] == 16);
    CHECK(project.palette(tileset.palette).at(16) == from_rgb8(0x123456));
    CHECK(tileset.tiles[9].pixels[0] == 1);
    CHECK(is_blank(tileset, tileset.tiles[10]));
    CHECK_FALSE(is_blank(tileset, tileset.tiles[0]));
    CHECK(tiled_export("tiles", project, {{"tileset", "art"}, {"range", "5"}}) ==
          "C000 C000 0000 0000 C000 C000 0000 0000");
}

TEST_CASE("true-colour art gets an exact palette, or is refused with the count", "[tiled]") {
    TiledFolder folder;
    write_picture(folder, "rich.png", true_colour_sheet(many_colours(256)));
    const std::string content = tmx_tileset(1, "rich") + tmx_layer("a", "256");
    CHECK(folder.open({1, 1}, content).palettes[0].at(255) == from_rgb8(0x0100FF));
    write_picture(folder, "rich.png", true_colour_sheet(many_colours(300)));
    CHECK_REFUSED(folder.open({1, 1}, content), "tileset \"rich\": the picture has 300 colours");
    CHECK(folder.open({1, 1}, content, {}, {{"reduce", true}, {"depth", 5}}).tilesets[0].depth == 5);
}

TEST_CASE("markers do not count against the art's palette", "[tiled]") {
    TiledFolder folder;
    write_picture(folder, "actors.png", true_colour_sheet(many_colours(300)));
    const std::string content = tmx_tileset(1, "actors") + tmx_tileset(301, "art") +
                                tmx_layer("ground", "301,302,303,304") + tmx_layer("mixed", "305,7,0,0") +
                                tmx_layer("things", "0,0,9,0");
    const Project project = folder.open({4, 1}, content);
    CHECK(tiled_tileset(project, 0).tiles.size() == 8);
    CHECK(tiled_tileset(project, 1).depth == 4);
    CHECK(tiled_tileset(project, 1).palette == tiled_tileset(project, 0).palette);
    CHECK(project.palettes[0].colours == default_palette(4).colours);
    CHECK(tiled_tileset(project, 2).depth == 8);
    CHECK_CONTAINS(folder.said(), "\"actors\" is taken for markers");
    CHECK(tiled_export("map", project, {{"layer", "mixed"}, {"tileset", "actors"}, {"empty", 255}}) == "FF06 FFFF");
    CHECK_REFUSED(folder.open({4, 1}, content, {}, {{"markers", Array{"none"}}}), "300 colours");
}

TEST_CASE("an image collection keeps its gaps, and must be of one size", "[tiled]") {
    TiledFolder folder;
    write_picture(folder, "one.png", counting_sheet({1, 1}, 5));
    const std::string tileset =
        "<tileset firstgid='1' name='bits' tilewidth='8' tileheight='4'><tile id='2'><image source='one.png'/></tile>"
        "<tile id='3' x='6' y='2' width='2' height='2'><image source='art.png'/></tile>"
        "<tile id='4'><image source='art.png'/></tile></tileset>";
    const Project project = folder.open({2, 1}, tileset + tmx_layer("a", "3,4"));
    CHECK(layer_numbers(tiled_layer(project)) == std::vector{2, 3});
    CHECK(tiled_tileset(project).tiles[2].pixels == Bytes(4, 5));
    CHECK(tiled_tileset(project).tiles[3].pixels == Bytes(4, 7));
    CHECK_REFUSED(folder.open({2, 1}, tileset + tmx_layer("a", "3,5")),
                  "tile 4 of the image collection \"bits\" is not 2x2");
}

TEST_CASE("an infinite map is cropped to its used cells, rounded out to 16, and its objects move with it", "[tiled]") {
    TiledFolder folder;
    const Project project = folder.open(
        {5, 5},
        tmx_tileset(1, "art") +
            "<layer name='a'><data encoding='csv'><chunk x='-18' y='20' width='2' height='1'>0,4</chunk>"
            "<chunk x='0' y='64' width='2' height='1'>0,0</chunk><chunk x='0' y='16' width='1' "
            "height='1'>2</chunk></data></layer>"
            "<layer name='none'><data encoding='csv'/></layer><objectgroup><object x='0' y='32'/></objectgroup>",
        "infinite='1'");
    CHECK(project.maps[0].size == Size{48, 16});
    CHECK(tiled_layer(project).cells.at({15, 4}).tile() == 3);
    CHECK(tiled_layer(project).cells.at({32, 0}).tile() == 1);
    CHECK(project.maps[0].objects[0].position == Point{64, 0});
    CHECK_CONTAINS(folder.said(), "its cell -32,16 is now 0,0");
}

TEST_CASE("groups pass down what they say, and what is dropped is listed", "[tiled]") {
    TiledFolder folder;
    const Project project = folder.open(
        {1, 1}, tmx_tileset(1, "art", "<tileoffset x='1' y='0'/>") +
                    "<group name='far' visible='0' parallaxx='0.5' tintcolor='#ff0000'><properties><property "
                    "name='depth' type='int' value='3'/></properties>" +
                    tmx_layer("hills", "1", "parallaxx='0.5' opacity='0.4' offsety='3' locked='1'") +
                    "</group><imagelayer name='sky'/>");
    const Layer& layer = tiled_layer(project);
    CHECK((!layer.visible && layer.locked && layer.parallax_x == 0.25 && layer.parallax_y == 1));
    CHECK(layer.properties == Record{{"depth", 3}});
    for (const char* part : {"tint of layer \"far\"", "opacity of layer \"hills\"", "offset of 0,3",
                             "image layer \"sky\"", "drawing offset", "groups"}) {
        CHECK_CONTAINS(folder.said(), part);
    }
}

TEST_CASE("tiles bring their properties, animations, collision shapes and terrain", "[tiled]") {
    TiledFolder folder;
    const Project project = folder.open({1, 1}, tmx_tileset(1, "art", R"(
        <transformations hflip='1'/>
        <tile id='1' class='coin' probability='0.5'>
          <properties><property name='solid' type='bool' value='True'/><property name='gravity' type='float' value='2'/>
            <property name='note'>two&#10;lines</property>
            <property name='drop' type='class' propertytype='Loot'><properties><property name='gold' type='int' value='5'/></properties></property>
          </properties>
          <objectgroup><object x='0' y='0'><polygon points='0,0 2.2,0 0,2.2'/></object></objectgroup>
          <animation><frame tileid='1' duration='80'/><frame tileid='5' duration='120'/></animation>
        </tile>
        <tile id='2'><objectgroup><object x='2' y='0' width='2' height='1' rotation='90'/></objectgroup></tile>
        <wangsets><wangset name='land' type='corner'><wangcolor name='sea' color='#0000ff'/>
          <wangtile tileid='1' wangid='0,1,0,0,0,0,0,0'/></wangset></wangsets>)") +
                                                    tmx_layer("a", "1"));
    const Tileset& tileset = tiled_tileset(project);
    const Tile& coin = tileset.tiles[1];
    CHECK(coin.name == "coin");
    CHECK(coin.properties ==
          Record{{"solid", true}, {"gravity", 2.0}, {"note", "two\nlines"}, {"drop", Record{{"gold", 5}}}});
    CHECK(coin.animation == std::vector<AnimationFrame>{{1, 80}, {5, 120}});
    CHECK(coin.mask == Bytes{1, 1, 1, 0});
    CHECK(tileset.tiles[2].mask == Bytes{0, 1, 0, 1});
    CHECK(*tileset.terrain_sets == std::vector<TerrainSet>{{"land",
                                                            TerrainKind::corner,
                                                            {{"sea", {0, 0, 255}}},
                                                            {{1, 0, {0, 1, 0, 0, 0, 0, 0, 0}, 0.5},
                                                             {1, flip_x, {0, 0, 0, 0, 0, 0, 0, 1}, 0.5}}}});
}

TEST_CASE("terrain from before Tiled 1.5 is read too", "[tiled]") {
    TiledFolder folder;
    const Project project = folder.open({1, 1}, tmx_tileset(1, "art", R"(
        <terraintypes><terrain name='sand'/><terrain name='sea'/></terraintypes><tile id='3' terrain='0,1,,0'/>
        <wangsets><wangset name='paths'><wangedgecolor name='road'/><wangcornercolor name='grass'/>
          <wangtile tileid='2' wangid='0x10000001'/></wangset></wangsets>)") +
                                                    tmx_layer("a", "1"));
    const std::vector<TerrainSet>& sets = *tiled_tileset(project).terrain_sets;
    CHECK(sets.at(0).tiles.at(0).marks == TerrainMarks{0, 2, 0, 1, 0, 0, 0, 1});
    CHECK(sets.at(1).tiles.at(0).marks == TerrainMarks{1, 0, 0, 0, 0, 0, 0, 2});
    CHECK(sets.at(1).kind == TerrainKind::mixed);
}

TEST_CASE("objects take from their templates and tiles, and stand by their top left corners", "[tiled]") {
    TiledFolder folder;
    folder.write("art.tsx", "<tileset name='art' tilewidth='2' tileheight='2'><image source='art.png'/>"
                            "<tile id='2' type='bat'><properties><property name='flies' type='bool' "
                            "value='true'/></properties></tile></tileset>");
    folder.write("bat.tx", "<template><tileset firstgid='1' source='art.tsx'/><object name='Bruce' gid='3' width='4' "
                           "height='6'><properties>"
                           "<property name='health' type='int' value='2'/><property name='speed' type='int' "
                           "value='1'/></properties></object></template>");
    const Project project =
        folder.open({1, 1}, "<tileset firstgid='21' source='art.tsx'/><objectgroup offsetx='100'>"
                            "<object id='7' template='bat.tx' x='10.25' y='20'><properties><property name='speed' "
                            "type='int' value='9'/></properties></object></objectgroup>");
    const Object& bat = project.maps[0].objects[0];
    CHECK((bat.id == 7 && bat.name == "Bruce" && bat.type == "bat"));
    CHECK(Rect::at(bat.position, bat.size) == Rect{110, 14, 4, 6});
    CHECK(bat.fields == Record{{"flies", true}, {"health", 2}, {"speed", 9}, {"tile", 2}});
}

TEST_CASE("JSON maps and tilesets are read, in today's form and the old one", "[tiled]") {
    TiledFolder folder;
    const std::string tileset = R"("name": "art", "image": "art.png", "tilewidth": 2, "tileheight": 2)";
    const std::string map = R"({"width": 2, "height": 1, "tilewidth": 2, "tileheight": 2, "orientation": "orthogonal",
        "layers": [{"type": "tilelayer", "name": "a", "width": 2, "height": 1, "data": [4,
        1073741826]}], )";
    const Project sheet = folder.open_file(
        "art.json",
        "{" + tileset + R"(, "tiles": [{"id": 3, "properties": [{"name": "hard", "type": "bool", "value": true}]}]})");
    CHECK(layer_numbers(tiled_layer(sheet)) == std::vector{0, 1, 2, 3, 4, 5, 6, 7});
    const Project today = folder.open_file(
        "a.json",
        map +
            R"("properties": [{"name": "time", "type": "int", "value": 60}], "tilesets": [{"firstgid": 1, "source": "art.json"}]})");
    const Project old = folder.open_file(
        "a.json",
        map + R"("properties": {"time": 60}, "tilesets": [{"firstgid": 1, "tileproperties": {"3": {"hard": true}}, )" +
            tileset + "}]}");
    CHECK(tiled_layer(today).cells.read({0, 0, 2, 1}) == std::vector{Cell::of(3), Cell::of(1, flip_y)});
    CHECK(tiled_tileset(today).tiles[3].properties == Record{{"hard", true}});
    CHECK(today.maps[0].properties == Record{{"time", 60}});
    CHECK(old == today);
    CHECK_REFUSED(folder.open_file("a.json", map + "\n]"), "line 4");
}

TEST_CASE("what a Plonk map cannot be is refused by name", "[tiled]") {
    TiledFolder folder;
    const std::string layer = tmx_layer("a", "1");
    CHECK_REFUSED(folder.open({1, 1}, "", "orientation='isometric'"), "the map is isometric");
    CHECK_REFUSED(folder.open({1, 1}, "", "orientation='hexagonal'"), "the map is hexagonal");
    const std::string large =
        "<tileset firstgid='1' name='trees' tilewidth='2' tileheight='4'><image source='art.png'/></tileset>";
    CHECK_REFUSED(folder.open({1, 1}, large + layer), "Plonk holds no oversized tiles");
    CHECK(folder.open({1, 1}, large + tmx_layer("a", "0")).tilesets.size() == 2);
    CHECK_REFUSED(folder.open({9000, 1}, layer), "8192");
    CHECK_REFUSED(folder.open({1, 1}, layer), "global id 1, which is in none");
    CHECK_REFUSED(folder.open({1, 1}, tmx_tileset(1, "gone") + layer), "gone.png: cannot read");
    CHECK_REFUSED(folder.open({1, 1}, tmx_tileset(1, "art") + tmx_layer("a", "x")), "cell 0,0 is \"x\"");
    CHECK_REFUSED(folder.open({1, 1}, "<layer>\n<data></layer>"), "line 4: not valid XML");
    CHECK_REFUSED(folder.open({1, 1}, tmx_layer("caf\xE9", "0")), "\"caf...\" is not UTF-8");
    const std::string lost = "<tileset firstgid='1' source='lost.tsx'/>";
    CHECK_REFUSED(folder.open({1, 1}, lost + layer), "lost.tsx: cannot read");
    CHECK_NOTHROW(folder.open({1, 1}, lost + tmx_tileset(9, "art") + tmx_layer("a", "9")));
    CHECK_NOTHROW(folder.open({1, 1}, tmx_tileset(1, "art") + tmx_tileset(9, "gone") + tmx_layer("a", "8")));
    CHECK_CONTAINS(folder.said(), "\"gone\": no tile layer uses it, so it is left out");
    CHECK(tiled_tileset(folder.open({1, 1}, tmx_tileset(1, "art") + tmx_layer("a", "20"))).tiles.size() == 20);
    CHECK_CONTAINS(folder.said(), "blank tiles stand in");
}

} // namespace plonk::test
