// tests/data/version-1.plonk stands for the projects that users have saved. Never change it to make a test pass.
#include "formats/project/project_file.hpp"
#include "support/programs.hpp"
#include "support/test.hpp"

namespace plonk::test {
namespace {

Path version_1_path() {
    return source_path("tests/data/version-1.plonk");
}

Project version_1() {
    Warnings warnings;
    Project project = read_project(read_file(version_1_path()), version_1_path(), warnings);
    CHECK(warnings.empty());
    return project;
}

} // namespace

TEST_CASE("a project of version 1 saves back to the same bytes", "[version-1]") {
    const Scratch folder;
    const Bytes kept = read_file(version_1_path());
    folder.write("kept.plonk", kept);
    plonk_output(folder, {"convert", "kept.plonk", "-o", "again.plonk"});
    CHECK(folder.read_text("again.plonk") == as_text(kept));
}

TEST_CASE("a project of version 1 keeps its settings, palettes, stamps and tables", "[version-1]") {
    const Project project = version_1();
    CHECK(project.target == Target::aga);
    CHECK(project.properties == Record{{"title", "Bürrow \"one\""},
                                       {"lives", 3},
                                       {"gravity", 0.25},
                                       {"cheats", false},
                                       {"keys", Array{"a", 1}},
                                       {"more", Record{{"deep", true}}}});
    CHECK(project.recipes[0] == Recipe{"levels", "map", "data/{map}.bin", {{"cell", "word"}, {"base", 1}}, true});
    CHECK(project.budget == Record{{"buffers", 3}});
    CHECK(project.palette(1) == Palette{1,
                                        "day",
                                        {{}, {0xF0, 0xE0, 0x90}, {0x12, 0x34, 0x56}, {0xF0, 0xE0, 0x90}},
                                        true,
                                        {{{1, 2}, 8192, false, true}}});
    CHECK(project.palette(4) == Palette{4, "night", {{0, 0, 0x11}, {0x44, 0x55, 0x66}}, false, {}, 1});
    CellGrid rubble({2, 1});
    rubble.set({0, 0}, Cell::of(1));
    rubble.set({1, 0}, Cell::of(2, flip_y));
    CHECK(project.stamps[0] == Stamp{"rubble", 1, rubble, {3, 1}});
    CHECK(*project.tables == ScriptTables{{{12, "You find @o."}}, {{3, "lamp"}}});
}

TEST_CASE("a project of version 1 keeps its tilesets", "[version-1]") {
    const Project project = version_1();
    const Tileset& ground = project.tileset(1);
    CHECK(std::tie(ground.name, ground.depth, ground.palette, ground.transparent, ground.columns) ==
          std::tuple("ground", 2, 1, 3, 2));
    CHECK(ground.tile_size == Size{2, 2});
    CHECK(ground.see_through == SeeThrough::always);
    CHECK(ground.locked == std::vector<Range>{{0, 1}});
    CHECK(ground.properties == Record{{"artist", "us"}});
    const Path art = source_path("tests/data/art").lexically_normal();
    CHECK(ground.source->value() == TileSource{art / "ground.iff",
                                               {{"tile", "2x2"}, {"unique", true}},
                                               art / "day.gpl",
                                               {2, 3},
                                               Palette{.colours = {{}, {0xF0, 0xE0, 0x90}}},
                                               {1, 0x0123456789ABCDEF, 0xFFFFFFFFFFFFFFFF},
                                               0xFEDCBA9876543210});
    CHECK(ground.parts == std::vector<TilesetPart>{{"rock", {0, 1}, 1, 2, 1}, {"marks", {2, 2}, 11, 1, 0, true}});
    CHECK(ground.terrain_sets->at(0) == TerrainSet{"soil",
                                                   TerrainKind::mixed,
                                                   {{"earth", {0x88, 0x55, 0x22}}, {"air", {0x88, 0xCC, 0xFF}}},
                                                   {{1, flip_x | flip_diagonal, {1, 1, 2, 2, 0, 0, 1, 2}, 0.5, 2}}});
    REQUIRE(ground.tiles.size() == 3);
    CHECK(ground.tiles[1] == Tile{{0, 1, 1, 0},
                                  {1, 1, 1, 0},
                                  {0, 0, 1, 1},
                                  "rock",
                                  {{"solid", true}},
                                  {{1, 80}, {2, 120}},
                                  Rgb{0x77, 0x66, 0x55}});
    CHECK(ground.tiles[2] == Tile{{0, 1, 2, 3}});
    CHECK(project.tileset(2).tiles[0] == Tile{{0, 0x10, 0x7F, 0xC8}});
    CHECK(project.tileset(2).see_through == SeeThrough::never);
}

TEST_CASE("a project of version 1 keeps its maps", "[version-1]") {
    const Project project = version_1();
    const Map& cave = project.map(1);
    CHECK(std::tie(cave.name, cave.palette, cave.wraps, cave.dual_playfield) == std::tuple("cave", 4, true, true));
    CHECK(cave.properties == Record{{"time", 120}});
    CHECK(cave.copper.at(0) == Gradient{1, {{0, {0, 0, 0x44}}, {300, {0xFF, 0x88, 0}}}});
    CellGrid back({3, 2});
    back.write_row({0, 0}, std::vector{Cell::of(0), Cell::of(1, flip_x), Cell{}});
    back.write_row({0, 1}, std::vector{Cell::of(2, 7, 0x1001), Cell::of(-1, 0, 1), Cell::of(1, 0, 0x800)});
    CHECK(cave.layers.at(0) == Layer{1, "back", 1, back, 8, false, true, 0.5, 0.25, {{"far", true}}});
    CellGrid front({3, 2});
    front.set({2, 0}, Cell::of(1));
    front.set({0, 1}, Cell::of(0));
    CHECK(cave.layers.at(1) == Layer{3, "front", 2, front});
    CHECK(cave.objects[0] == Object{5, "beetle", "first", {-2, 2}, {2, 4}, {{"facing", 1}}, {{"rotation", 90}}});
    CHECK(cave.scripts->at({2, 1}) == SquareScripts{{"SET STATE DOOR", "END"}, {"GLOW BRIGHT", "END"}});
    CHECK(*cave.origin == FormatRecord{"screen", Record{{"header", Array{77, 80}}, {"size", "3x2"}}});
    CHECK(project.map(7).size == Size{1, 1});
}

TEST_CASE("a project of version 1 keeps its kit", "[version-1]") {
    const Project project = version_1();
    const Kit& kit = *project.kit;
    const Rect all{0, 0, 3, 2};
    CHECK(std::tie(kit.name, kit.title, kit.description, kit.format, kit.right_button_flag) ==
          std::tuple("burrow", "Burrow", "A made-up game", "keymap", "blocked"));
    CHECK(std::tie(kit.tileset, kit.art, kit.fixed_size, kit.background, kit.border, kit.keyboard_mode) ==
          std::tuple(1, 2, true, 0, 1, true));
    CHECK(kit.map_size == all.size());
    CHECK(kit.open_area == all);
    CHECK(kit.guides.at(0) == Guide{"screen", {0, 0, 2, 2}, {0, 0xFF, 0x88}});
    CHECK(kit.cell_flags.at(0) == CellFlag{"blocked", 0, {}, "solid", {0x11, 0x22, 0x33}, "Nothing passes"});
    CHECK(kit.cell_flags.at(1) == CellFlag{"wind", 11, {"none", "left", "right"}});
    CHECK(kit.map_properties.at(0) ==
          Option{"time", OptionType::integer, 300, "In seconds", 1, 999, {}, false, "Time limit", {{"endless", 0}}});
    CHECK(kit.map_properties.at(1) ==
          Option{.name = "tunes", .type = OptionType::choice, .choices = {"calm", "wild"}, .repeatable = true});
    CHECK(kit.tile_properties.at(0) == Option{"solid", OptionType::flag, false});
    CHECK(kit.classes.at(0) == TileClass{"open", {0, 2, -1}});
    CHECK(kit.tile_keys.at(0) == TileKey{"r", 1});
    CHECK(kit.remaps.at(0) == Remap{"dig", {1, 2}, {2, 0}, true, "d", 1});
    const std::vector<Placement> rules{{"solid", true, all, {"beetle"}, Breach::ask, "Beetles walk on rock"},
                                       {.area = all, .breach = Breach::remove}};
    const Option facing{"facing", OptionType::direction, 0, "", 0, 1};
    CHECK(kit.object_types.at(0) ==
          ObjectType{"beetle", "b", 0, "facing", {0xAA, 0x55, 0}, Size{2, 4}, true, 1, 9, 4, {facing}, rules, "open"});
    CHECK(kit.neighbour_rules.at(0) ==
          NeighbourRule{{2}, {{"open", 0x11, 0x06, 0x80}}, Rect{1, 1, 1, 1}, ShapeSet::edges, "solid", 1});
    const ScriptArgument state{"state", ArgumentKind::bit, 99, 3, {}, {{"DOOR", 7}}, true};
    const ScriptArgument how{.name = "how", .kind = ArgumentKind::choice, .choices = {"DIM", "BRIGHT"}};
    CHECK(kit.instructions == InstructionSet{{"END", 0, ScriptAction::end, true, true},
                                             {"SET STATE", 1, ScriptAction::set, true, false, {state}, "Sets a bit"},
                                             {"GLOW", 200, ScriptAction::none, false, true, {how}}});
    CHECK(kit.presets == Record{{"maze", Record{{"wall", 1}}}});
}

} // namespace plonk::test
