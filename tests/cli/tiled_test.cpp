#include "base/text.hpp"
#include "formats/project/project_file.hpp"
#include "picture/picture_file.hpp"
#include "support/programs.hpp"
#include "support/random_project.hpp"
#include "support/test.hpp"
#include "support/tiled_files.hpp"

namespace plonk::test {
namespace {

void run_tiled(const Scratch& folder, const Arguments& command) {
    const Outcome outcome = run(folder, command, {"QT_QPA_PLATFORM=offscreen", "HOME=" + to_text(folder.path())});
    INFO(outcome.err);
    REQUIRE(outcome.status == 0);
}

/// With every clear pixel the same.
std::string seen_pixels(const Path& file) {
    Warnings warnings;
    const Picture picture = open_picture(file, warnings);
    Bytes rgba = to_rgba(picture);
    for (std::size_t at = 0; at < rgba.size(); at += 4) {
        std::fill_n(&rgba[at], rgba[at + 3] == 0 ? 3 : 0, 0);
    }
    return to_text(picture.size) + " " + sha256(rgba);
}

/// What they hold, sorted: Tiled puts the names of groups in the files' names.
std::vector<std::string> csv_files(const Scratch& folder, const std::string& stem) {
    std::vector<std::string> files;
    for (const auto& entry : std::filesystem::directory_iterator(folder.path())) {
        if (const std::string name = to_text(entry.path().filename());
            name.starts_with(stem) && name.ends_with(".csv")) {
            files.push_back(folder.read_text(name));
        }
    }
    std::ranges::sort(files);
    return files;
}

bool is_orthogonal_map(const ManifestRow& row) {
    return row.at("features").starts_with("map:") && contains_ignoring_case(row.at("features"), "orthogonal");
}

} // namespace

TEST_CASE("each real Tiled map renders as tmxrasterizer renders its tile layers", "[tiled]") {
    const std::optional<Path> maps = corpus("tiled");
    if (!maps || !have_program("tmxrasterizer")) {
        return;
    }
    int compared = 0;
    for (const ManifestRow& row : read_manifest(*maps)) {
        const std::string& name = row.at("file");
        if (!is_orthogonal_map(row) || name.starts_with("desert")) {
            continue;
        }
        CAPTURE(name);
        const Scratch folder;
        const std::string file = to_text(*maps / name);
        Arguments referee{"tmxrasterizer", "--no-smoothing", file, "theirs.png"};
        Arguments ours{"render", file, "-o", "ours.png"};
        // These maps' markers have partial alpha, so only their art is compared.
        if (name.starts_with("scorpion")) {
            const std::string art = contains_ignoring_case(name, "monkey") ? "bg" : "map";
            referee.insert(referee.end(), {"--show-layer", art});
            ours.insert(ours.end(), {"--layer", art});
        } else {
            referee.insert(referee.end(), {"--hide-layer", "Objects", "--hide-layer", "Object group"});
        }
        run_tiled(folder, referee);
        plonk_output(folder, ours);
        CHECK(seen_pixels(folder / "ours.png") == seen_pixels(folder / "theirs.png"));
        ++compared;
    }
    CHECK(compared > 0);
}

TEST_CASE("Tiled finds the same cells in a real map as Plonk does, and in what Plonk makes of it", "[tiled]") {
    const std::optional<Path> maps = corpus("tiled");
    if (!maps || !have_program("tiled")) {
        return;
    }
    for (const ManifestRow& row : read_manifest(*maps)) {
        // Tiled crops each layer of an infinite map in a way of its own.
        if (!is_orthogonal_map(row) || contains_ignoring_case(row.at("features"), "infinite")) {
            continue;
        }
        CAPTURE(row.at("file"));
        const Scratch folder;
        const std::string file = to_text(*maps / row.at("file"));
        run_tiled(folder, {"tiled", "--export-map", "csv", file, "theirs.csv"});
        const std::string copy =
            file.ends_with(".json") || contains_ignoring_case(file, "outside") ? "copy.tmj" : "copy.tmx";
        plonk_output(folder, {"convert", file, "-o", copy, "--reduce"});
        run_tiled(folder, {"tiled", "--export-map", "csv", copy, "again.csv"});
        REQUIRE_FALSE(csv_files(folder, "theirs").empty());
        CHECK(csv_files(folder, "again") == csv_files(folder, "theirs"));
        plonk_output(folder, {"convert", file, "-o", "ours.csv", "--all-layers", "--reduce"});
        CHECK(csv_files(folder, "ours") == csv_files(folder, "theirs"));
    }
}

TEST_CASE("Tiled draws a project as Plonk does, and saves it without losing anything", "[tiled]") {
    if (!have_program("tiled") || !have_program("tmxrasterizer")) {
        return;
    }
    const std::string ending = GENERATE(".tmx", ".tmj");
    const Scratch folder;
    Random random(2);
    Project project = random_project(random, {.layers = 2, .flips = true, .gaps = true, .masks = true});
    project.edit_tileset(1).see_through = SeeThrough::always;
    project.edit_tileset(1).tiles.edit(0).mask.assign(256, 0);
    project.edit_map(1).layers[0].cells.set({0, 0}, Cell::of(1, 0, 3));
    folder.write("a.plonk", write_project(project, folder / "a.plonk"));
    plonk_output(folder, {"convert", "a.plonk", "-o", "a" + ending});
    plonk_output(folder, {"render", "a.plonk", "-o", "ours.png"});
    run_tiled(folder, {"tmxrasterizer", "--no-smoothing", "a" + ending, "theirs.png"});
    CHECK(seen_pixels(folder / "ours.png") == seen_pixels(folder / "theirs.png"));

    const bool is_xml = ending == ".tmx";
    run_tiled(folder, {"tiled", "--export-map", is_xml ? "json" : "tmx", "a" + ending, is_xml ? "b.tmj" : "b.tmx"});
    plonk_output(folder, {"convert", is_xml ? "b.tmj" : "b.tmx", "-o", "b.plonk"});
    Warnings warnings;
    Project back = read_project(folder.read("b.plonk"), folder / "b.plonk", warnings);
    back.edit_tileset(1).parts.clear();
    CHECK(back == project);
}

TEST_CASE("writing over a map that Tiled saved says what that loses", "[tiled]") {
    const Scratch folder;
    write_picture(folder, "art.png", counting_sheet({4, 2}));
    folder.write("a.tmx", tmx_map({1, 1}, tmx_tileset(1, "art") + tmx_layer("a", "1")));
    CHECK_CONTAINS(run_plonk(folder, {"convert", "a.tmx", "-o", "a.tmx"}).err, "last saved by another program");
    CHECK(run_plonk(folder, {"convert", "a.tmx", "-o", "a.tmx"}).err.empty());
    CHECK(run_plonk(folder, {"convert", "a.tmx", "-o", "-", "--to", "tmx"}).status == 2);
}

TEST_CASE("a map's cells are exported however many colours its sheet has", "[tiled]") {
    const Scratch folder;
    std::vector<std::uint32_t> colours;
    while (colours.size() < 300) {
        colours.push_back(static_cast<std::uint32_t>(colours.size()) * 0x3500 + 0xFF);
    }
    write_picture(folder, "art.png", true_colour_sheet(colours));
    folder.write("level.tmx", tmx_map({2, 1}, tmx_tileset(1, "art") + tmx_layer("ground", "300,2")));
    CHECK(words(as_bytes(plonk_output(folder, {"export", "map", "level.tmx", "--cell", "word", "-o", "-"}))) ==
          "012B 0001");
    CHECK_CONTAINS(run_plonk(folder, {"export", "tiles", "level.tmx", "-o", "-"}).err, "300 colours");
}

TEST_CASE("a generator draws with a terrain of a Tiled tileset", "[tiled][terrain]") {
    const Scratch folder;
    write_picture(folder, "art.png", counting_sheet({4, 2}));
    folder.write("a.tmx",
                 tmx_map({12, 12}, tmx_tileset(1, "art",
                                               "<wangsets><wangset name='land' type='corner'><wangcolor name='rock'/>"
                                               "<wangtile tileid='6' wangid='0,1,0,1,0,1,0,1'/></wangset></wangsets>") +
                                       "<layer name='a'/>"));
    plonk_output(folder, {"generate", "maze", "a.tmx", "-o", "b.plonk", "--terrain", "rock", "--wall", "foreground"});
    CHECK_CONTAINS(plonk_output(folder, {"export", "map", "b.plonk", "-o", "-", "--empty", "0"}), "\6\6\6");
    CHECK_CONTAINS(run_plonk(folder, {"generate", "maze", "a.tmx", "-o", "b.plonk", "--terrain", "lava"}).err,
                   "choose land/rock");
}

} // namespace plonk::test
