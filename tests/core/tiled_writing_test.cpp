#include "base/text.hpp"
#include "edit/drawing.hpp"
#include "edit/terrain/terrain_index.hpp"
#include "edit/terrain/terrain_ink.hpp"
#include "edit/terrain/terrain_learning.hpp"
#include "edit/terrain/terrain_setup.hpp"
#include "formats/formats.hpp"
#include "formats/kit_file.hpp"
#include "formats/project/project_file.hpp"
#include "model/validate.hpp"
#include "support/random_project.hpp"
#include "support/terrain_checks.hpp"
#include "support/test.hpp"
#include "support/tiled_files.hpp"

#include <set>

namespace plonk::test {
namespace {

Project through_tiled(const Project& project, const Scratch& folder, const std::string& name,
                      const Record& options = {}) {
    Warnings warnings;
    const Path path = folder / name;
    const Options chosen(output_options(), options);
    write_files(encode_project(project, output_format(project, path, chosen), path, chosen, warnings),
                Durability::remakeable);
    Project back = open_input(path, {}, warnings).project;
    validate(back);
    return back;
}

/// As text, so that a failure shows the difference. Every tileset that is read has a part, and no link to a picture.
std::string without_parts(Project project) {
    for (int index = 0; index < project.tilesets.size(); ++index) {
        project.tilesets.edit(index).parts.clear();
        project.tilesets.edit(index).source = {};
    }
    return std::string(as_text(write_project(project, "a.plonk")));
}

/// Gives the project one of everything that Tiled has no place for.
void add_all_of_plonk(Project& project) {
    project.properties.set("author", "<Åsa> & \"co\"");
    project.recipes.push_back(Recipe{"art", "tiles", "art.bin", {{"layout", "interleaved"}}});
    project.stamps.push_back(Stamp{"block", 1, CellGrid({2, 1}, Cell::of(1))});
    project.edit_palette(1).cycles.push_back({{1, 3}});
    Tileset& tileset = project.edit_tileset(1);
    tileset.columns = 5;
    tileset.locked = {{0, 3}};
    tileset.properties = {{"set", 1}};
    Tile& tile = tileset.tiles.edit(2);
    tile.name = "door";
    tile.overview = Rgb{1, 2, 3};
    tile.animation = {{2, 50}, {3, 70}};
    tile.properties = {
        {"solid", true}, {"words", "a\nb"}, {"pace", 0.5}, {"big", std::int64_t{1} << 40}, {"list", Array{1, 2}}};
    tile.stencil.assign(tile.pixels.size(), 1);
    tileset.tiles.edit(3).mask.assign(tile.pixels.size(), 0);
    TerrainSet set{"roads", TerrainKind::edge};
    add_terrain(set, "road");
    set.tiles = {{1, 0, {1, 0, 0, 0, 0, 0, 0, 0}, 0.25}, {1, flip_y, {0, 0, 0, 0, 1, 0, 0, 0}, 0.25}, {4, 0, {}, 1, 1}};
    tileset.terrain_sets = std::vector{set};
    Map& map = project.edit_map(1);
    map.wraps = true;
    map.copper = {{0, {{0, {0, 0, 255}}}}};
    map.properties = {{"time", 300}};
    map.objects.push_back(Object{4, "bat", "Bruce", {5, -6}, {7, 8}, {{"health", 2}}});
    Layer& layer = map.layers.back();
    layer.colour_offset = 8;
    layer.locked = true;
    layer.visible = false;
    layer.parallax_x = 0.5;
    layer.cells.set({1, 1}, Cell::of(3, flip_x, 5));
    layer.cells.set({2, 1}, Cell{}.with_flags(1));
}

} // namespace

TEST_CASE("a project comes back from TMX and TMJ as it was", "[tiled]") {
    const std::string name = GENERATE("a.tmx", "a.tmj");
    const int seed = GENERATE(range(1, 9));
    CAPTURE(name, seed);
    Random random(seed);
    Project project = random_project(random, {.map_size = {7, 5},
                                              .tile_size = {4, 4},
                                              .depth = seed,
                                              .layers = 1 + seed % 3,
                                              .flips = true,
                                              .gaps = true,
                                              .masks = true});
    Tileset& tileset = project.edit_tileset(1);
    tileset.see_through = static_cast<SeeThrough>(seed % 3);
    tileset.transparent = seed % 2;
    if (seed > 3) {
        add_all_of_plonk(project);
    }
    const Scratch folder;
    CHECK(without_parts(through_tiled(project, folder, name, {{"compress-layers", seed % 2 == 0}})) ==
          without_parts(project));
}

TEST_CASE("a project keeps its kit through a Tiled map", "[tiled]") {
    const std::string kit = GENERATE(from_range(built_in_kit_names()));
    CAPTURE(kit);
    const Project project = new_project(open_kit(kit));
    const Scratch folder;
    const Project back = through_tiled(project, folder, "a.tmx", {{"compress-layers", true}});
    CHECK(back.kit == project.kit);
    CHECK(back.maps == project.maps);
    CHECK(back.tilesets[0].tiles == project.tilesets[0].tiles);
}

TEST_CASE("a Tiled map goes back with its tilesets apart, and its objects as they were", "[tiled]") {
    const Scratch folder;
    write_picture(folder, "art.png", counting_sheet({4, 2}));
    write_picture(folder, "few.png", counting_sheet({2, 1}, 14));
    Warnings warnings;
    const Project project = open_tmx(folder,
                                     tmx_map({3, 1}, tmx_tileset(1, "few") + tmx_tileset(11, "art") + R"(
        <objectgroup name='paths' visible='0'>
          <object id='1' x='1.5' y='2' rotation='45'><polyline points='0,0 3.5,-4'/></object>
          <object id='2' gid='2147483650' x='4' y='4' width='2' height='2'><properties><property name='script' type='file' value='a.lua'/></properties></object>
          <object id='3' x='0' y='0' width='9' height='9'><text wrap='1'>Hello</text></object>
        </objectgroup>)" + tmx_layer("a", "12,2,13"),
                                             "backgroundcolor='#102030'"),
                                     warnings);
    CHECK(through_tiled(project, folder, "b.tmj").maps == project.maps);
    CHECK(through_tiled(project, folder, "b.tmx").tilesets[0].tiles == project.tilesets[0].tiles);
    const std::string written = folder.read_text("b.tmx");
    for (const char* part :
         {R"(firstgid="11" name="art")", "\n12,2,13\n", R"(x="1.5" y="2")", R"(<polyline points="0,0 3.5,-4")",
          R"(gid="2147483650" x="4" y="4")", R"(type="file" value="a.lua")", ">Hello</text>", "#102030"}) {
        CHECK_CONTAINS(written, part);
    }
    CHECK(written.find("<objectgroup") < written.find("<layer"));
    CHECK_CONTAINS(folder.read_text("b.tmj"), "\"data\": [\n12,2,13\n]");
    CHECK(folder.has("b-art.sheet.png"));
}

TEST_CASE("a tileset comes back from TSX and TSJ", "[tiled]") {
    Random random(5);
    Project project = random_project(random, {.masks = true});
    add_all_of_plonk(project);
    const Scratch folder;
    const Project back = through_tiled(project, folder, GENERATE("a.tsx", "a.tsj"));
    CHECK(back.tilesets[0].tiles == project.tilesets[0].tiles);
    CHECK(back.tilesets[0].terrain_sets == project.tilesets[0].terrain_sets);
    CHECK(back.palettes == project.palettes);
}

TEST_CASE("names that are not safe in a file name or in XML do no harm", "[tiled]") {
    Project project = blank_project({1, 1}, {2, 2}, 1);
    project.edit_tileset(1).name = "../a<b>";
    const Scratch folder;
    CHECK(through_tiled(project, folder, "a.tmx").tilesets[0].name == "../a<b>");
    CHECK(folder.has("a-.._a_b_.sheet.png"));
    project.edit_map(1).layers[0].name = "bell\a";
    CHECK_REFUSED(through_tiled(project, folder, "a.tmx"), "XML cannot hold");
    CHECK(through_tiled(project, folder, "a.tmj").maps[0].layers[0].name == "bell\a");
}

TEST_CASE("no edge is mismatched after random strokes with Tiled's own terrain sets", "[tiled][terrain]") {
    const std::optional<Path> folder = corpus("tiled");
    if (!folder) {
        return;
    }
    Warnings warnings;
    const Path file = *folder / GENERATE("desert/desert.tmx", "outside/orthogonal-outside.tmx");
    Project project = open_input(file, {input_options(), {{"reduce", true}}}, warnings).project;
    const LayerRef where{1, project.maps[0].layers[0].id};
    const Size size = project.maps[0].size;
    draw(project, where, {}, Rect::of(size), terrain_ink({0, 1}, {}, 0));
    Random random(11);
    for (int stroke = 0; stroke < 150; ++stroke) {
        const Region shape = random_terrain_stroke(random, size);
        draw(project, where, {}, shape, terrain_ink({0, random.between(1, 4)}, {}, stroke));
        REQUIRE(mismatched_edges(project) == 0);
    }
}

TEST_CASE("what is learned from a real map is what its Tiled terrain set says", "[tiled][terrain]") {
    const std::optional<Path> folder = corpus("tiled");
    if (!folder) {
        return;
    }
    Warnings warnings;
    const Path file = *folder / GENERATE("desert/desert.tmx", "outside/orthogonal-outside.tmx");
    const Project project = open_input(file, {input_options(), {{"reduce", true}}}, warnings).project;
    const CellGrid& cells = project.maps[0].layers[0].cells;
    const TerrainSet learned = learn_terrain(project.tilesets[0], cells, cells.bounds(), TerrainKind::corner);
    std::set<std::pair<int, int>> pairs;
    for (const TerrainTile& tile : learned.tiles) {
        const TerrainTile* known = find_terrain_tile(project.tilesets[0].terrain_sets->at(0), tile.tile);
        for (int corner = 1; known && corner < 8; corner += 2) {
            pairs.emplace(tile.marks[corner], flipped_marks(known->marks, tile.flips)[corner]);
        }
    }
    CAPTURE(file);
    CHECK(learned.terrains.size() == 4);
    CHECK(pairs.size() == 4);
}

} // namespace plonk::test
