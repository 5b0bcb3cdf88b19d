#include "base/text.hpp"
#include "export/recipes/presets.hpp"
#include "formats/project/project_file.hpp"
#include "support/exports.hpp"
#include "support/programs.hpp"
#include "support/random_project.hpp"
#include "support/test.hpp"
#include "support/tiled_files.hpp"

namespace plonk::test {
namespace {

namespace fs = std::filesystem;

Project two_levels(const std::vector<Recipe>& recipes, const std::string& second_name = "cave") {
    Project project = numbered_project(9, {2, 1}, {Cell::of(1), Cell::of(2)});
    add_with_id(project.maps, make_map(second_name, 1, CellGrid({1, 1}, Cell::of(7))));
    for (const Recipe& recipe : recipes) {
        project.recipes.push_back(recipe);
    }
    return project;
}

Outcome build_of(const Scratch& folder, const Project& project, Arguments arguments = {}) {
    fs::create_directory(folder / "game");
    folder.write("game/game.plonk", write_project(project, folder / "game/game.plonk"));
    arguments.insert(arguments.begin(), {"build", "game/game.plonk"});
    return run_plonk(folder, arguments);
}

void backdate(const Path& path) {
    fs::last_write_time(path, fs::file_time_type::clock::now() - std::chrono::hours(2));
}

bool is_backdated(const Path& path) {
    return fs::last_write_time(path) < fs::file_time_type::clock::now() - std::chrono::hours(1);
}

} // namespace

TEST_CASE("a recipe with {map} covers every map, and unchanged files are left untouched", "[recipes]") {
    const Scratch folder;
    Project project =
        two_levels({{"maps", "map", "data/{map}.bin", {{"label", "map_{map}"}, {"include", "data/{map}.i"}}}});
    const Outcome first = build_of(folder, project);
    CHECK(first.status == 0);
    CHECK(first.out + first.err == "");
    CHECK(folder.read("game/data/main.bin") == Bytes{1, 2});
    CHECK(folder.read("game/data/cave.bin") == Bytes{7});
    CHECK_CONTAINS(folder.read_text("game/data/cave.i"), "MAP_CAVE_WIDTH");
    backdate(folder / "game/data/main.bin");
    backdate(folder / "game/data/cave.bin");
    edit_layer(project, {2, 1}).cells.set({0, 0}, Cell::of(8));
    build_of(folder, project);
    CHECK(is_backdated(folder / "game/data/main.bin"));
    CHECK(folder.read("game/data/cave.bin") == Bytes{8});
    CHECK_CONTAINS(plonk_output(folder, {"recipes", "game/game.plonk"}),
                   "plonk export map game.plonk -o data/cave.bin --label map_cave --include data/cave.i --map cave\n");
}

TEST_CASE("a failing recipe leaves all outputs as they were", "[recipes]") {
    const Scratch folder;
    const Recipe good{"good", "map", "main.bin"};
    const Recipe bad =
        GENERATE(Recipe{"bad", "map", "new/b.bin", {{"base", 255}}},
                 Recipe{"bad", "tiles", "new/b.bin", {{"mask", "woven"}}}, Recipe{"bad", "music", "new/b.bin"},
                 Recipe{"bad", "map", "new/b.bin", {{"colour", 1}}}, Recipe{"bad", "tiles", "MAIN.bin"},
                 Recipe{"bad", "tiles", "game.plonk"}, Recipe{"bad", "tiles", ""}, Recipe{"bad", "tiles", "."});
    fs::create_directory(folder / "game");
    folder.write("game/main.bin", "as it was");
    const Outcome outcome = build_of(folder, two_levels({good, bad}));
    CHECK(outcome.status == 1);
    CHECK_CONTAINS(outcome.err, "game.plonk: recipe \"bad\": ");
    CHECK(folder.read_text("game/main.bin") == "as it was");
    CHECK(!folder.has("game/new"));
    CHECK(build_of(folder, two_levels({good, bad}), {"--recipe", "good"}).status == 0);
}

TEST_CASE("recipes neither write nor read outside the project's folder and the current one, unless allowed",
          "[recipes][posix]") {
    const Scratch folder;
    const Scratch outside;
    outside.write("private", "PRIVATE");
    fs::create_directory(folder / "game");
    fs::create_directory(outside / "below");
    fs::create_directory_symlink(outside / "below", folder / "game/door");
    fs::create_symlink(outside / "out.bin", folder / "game/dangling");
    fs::create_symlink(outside / "private", folder / "game/header");
    const std::string up = "../../" + to_text(outside.path().filename());
    for (const Recipe& recipe : std::vector<Recipe>{{"a", "map", to_text(outside / "out.bin")},
                                                    {"a", "map", up + "/out.bin"},
                                                    {"a", "map", "door/../out.bin"},
                                                    {"a", "map", "missing/../door/../out.bin"},
                                                    {"a", "map", "dangling"},
                                                    {"a", "map", "fine.bin", {{"include", up + "/out.bin"}}},
                                                    {"a", "map", "fine.bin", {{"header-file", "header"}}},
                                                    {"a", "map", "fine.bin", {{"header-file", up + "/private"}}}}) {
        INFO(recipe.file << Value(recipe.options).display());
        const Outcome refused = build_of(folder, two_levels({recipe}));
        CHECK(refused.status == 1);
        CHECK_CONTAINS(refused.err, "outside the project's folder; if you trust the project, give --allow");
        CHECK(!outside.has("out.bin"));
        CHECK(!folder.has("game/fine.bin"));
        CHECK(build_of(folder, two_levels({recipe}), {"--allow", to_text(outside.path())}).status == 0);
        CHECK((outside.has("out.bin") || folder.read_text("game/fine.bin").starts_with("PRIVATE")));
        fs::remove(outside / "out.bin");
        fs::remove(folder / "game/fine.bin");
    }
    CHECK(build_of(folder, two_levels({{"a", "map", "../here.bin"}})).status == 0);
    CHECK(folder.has("here.bin"));
}

TEST_CASE("recipes keep away from hidden files, and a map's name cannot lead anywhere", "[recipes][posix]") {
    const Scratch folder;
    fs::create_directories(folder / "game/.kept");
    fs::create_directory_symlink(".kept", folder / "game/plain");
    for (const char* file : {".settings", ".kept/out", "plain/out", "data/.out"}) {
        CHECK_CONTAINS(build_of(folder, two_levels({{"a", "map", file}})).err, "which is hidden");
    }
    CHECK_CONTAINS(build_of(folder, two_levels({{"a", "map", "out", {{"with", ".kept/other.plonk"}}}})).err,
                   "would read");
    CHECK(build_of(folder, two_levels({{"a", "map", ".kept/out"}}), {"--allow", "game/.kept"}).status == 0);
    CHECK(build_of(folder, two_levels({{"a", "map", "{map}"}}, "../../up")).status == 0);
    CHECK(folder.read("game/___.._up") == Bytes{7});
}

TEST_CASE("the depfile names the outputs and all that they were made from", "[recipes]") {
    const Scratch folder;
    fs::create_directory(folder / "game");
    folder.write("game/my head", "H");
    const Project project = two_levels({{"a", "map", "{map}.bin", {{"header-file", "my head"}}}}, "cave #$");
    CHECK(build_of(folder, project, {"--depfile", "deps/game.d"}).status == 0);
    CHECK(folder.read_text("deps/game.d") ==
          "game/main.bin game/cave\\ \\#$$.bin: game/game.plonk game/my\\ head\ngame/my\\ head:\n");
}

TEST_CASE("the depfile of a Tiled map names its sheets", "[recipes]") {
    const Scratch folder;
    write_picture(folder, "art.png", counting_sheet({2, 1}));
    folder.write("level.tmx", tmx_map({2, 1}, tmx_tileset(1, "art") + tmx_layer("ground", "1,2")));
    plonk_output(folder, {"build", "level.tmx", "--preset", "screen-designer", "--depfile", "d", "--stamp", "done"});
    CHECK(folder.read_text("d") == "done: level.tmx art.png\nart.png:\n");
}

TEST_CASE("every preset builds a project with layers, gaps, flips and two tilesets", "[recipes]") {
    Random random(6);
    Project project = random_project(random, {.layers = 2, .flips = true, .gaps = true});
    Tileset second = project.tilesets[0];
    second.name = "far away";
    project.maps.edit(0).layers[1].tileset = add_with_id(project.tilesets, second);
    for (const Preset& preset : all_presets()) {
        const Scratch own;
        own.write("game.plonk", write_project(project, own / "game.plonk"));
        plonk_output(own, {"recipes", "game.plonk", "--preset", preset.name});
        const std::string once = own.read_text("game.plonk");
        plonk_output(own, {"recipes", "game.plonk", "--preset", preset.name});
        CHECK(own.read_text("game.plonk") == once);
        plonk_output(own, {"build", "game.plonk"});
        CHECK(std::distance(fs::directory_iterator(own / "data"), {}) >= 4);
        if (preset.name == "screen-designer") {
            CHECK(own.read("data/far_away_tiles.bin") ==
                  exported("tiles", project, {{"mask", "after"}, {"tileset", "far away"}}));
        }
    }
}

TEST_CASE("the sample Makefile builds its data once, and again only when the project changes", "[recipes]") {
    if (!have_program("make")) {
        return;
    }
    const Scratch folder;
    for (const char* name : {"Makefile", "meadow.iff", "meadow.plonk"}) {
        fs::copy_file(source_path("assets/samples") / name, folder / name);
        backdate(folder / name);
    }
    const auto make = [&](const char* flag) {
        return run(folder, {"make", flag, "PLONK=" + to_text(program_path("plonk"))});
    };
    const Outcome first = make("-s");
    INFO(first.err);
    REQUIRE(first.status == 0);
    CHECK(unpack_zx0(folder.read("data/sheet.zx0")) ==
          to_bytes(plonk_output(folder, {"export", "bitmap", "meadow.iff", "--layout", "interleaved", "-o", "-"})));
    CHECK(folder.read("data/tiles.bin") ==
          to_bytes(plonk_output(folder, {"export", "tiles", "meadow.plonk", "--layout", "interleaved", "-o", "-"})));
    CHECK(make("-q").status == 0);
    backdate(folder / "data/tiles.bin");
    backdate(folder / "data/recipes.stamp");
    fs::last_write_time(folder / "meadow.plonk", fs::file_time_type::clock::now() - std::chrono::minutes(1));
    CHECK(make("-q").status == 1);
    CHECK(make("-s").status == 0);
    CHECK(make("-q").status == 0);
    CHECK(is_backdated(folder / "data/tiles.bin"));
}

} // namespace plonk::test
