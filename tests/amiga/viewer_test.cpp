#include "amiga/scene.hpp"
#include "base/text.hpp"
#include "edit/playfields.hpp"
#include "export/amiga/disk.hpp"
#include "formats/formats.hpp"
#include "support/random_project.hpp"
#include "support/test.hpp"

#include <deque>

namespace plonk::test {
namespace {

Project random_level(const ProjectShape& shape, Target target = Target::ocs, const std::vector<int>& gradients = {}) {
    Random random(shape.depth * 1000 + shape.tile_size.width);
    Project project = random_project(random, shape);
    project.target = target;
    for (Rgb& colour : project.edit_palette(1).colours) {
        colour = target == Target::aga ? from_rgb8(random.below(1 << 24)) : colour;
    }
    for (const int colour : gradients) {
        project.edit_map(1).copper.push_back(
            random_gradient(colour, shape.map_size.height * shape.tile_size.height, colour));
    }
    return project;
}

/// The front layer has tiles of its own. Colour 0 is transparent in both, so that each renders alone.
Project dual_level(ProjectShape shape, int front_depth, Target target, const std::vector<int>& gradients) {
    Project project = random_level(shape, target, gradients);
    shape.depth = front_depth;
    shape.gaps = true;
    const Project front = random_level(shape);
    Layer layer = front.maps[0].layers[0];
    layer.name = "front";
    layer.tileset = add_with_id(project.tilesets, front.tilesets[0]);
    add_with_id(project.edit_map(1).layers, layer);
    for (const Id tileset : {1, 2}) {
        project.edit_tileset(tileset).see_through = SeeThrough::always;
    }
    set_dual_playfield(project, 1, true);
    return project;
}

Project sample_level(std::string_view name = "meadow.plonk") {
    Warnings warnings;
    return open_input(source_path("assets/samples") / name, {}, warnings).project;
}

/// To the far corner and back, so that every edge is drawn. Each frame that is caught on the way must be right too.
void scroll_about(Emulator& amiga, const Scene& scene, Point start = {}) {
    const auto check_frame = [&](const Screen& screen) { REQUIRE(scene.is_a_view(screen)); };
    amiga.expect(scene.view(start));
    amiga.hold({"Right", "Down"});
    amiga.expect(scene.view(scene.far_corner()), check_frame);
    amiga.hold({"Left", "Up"});
    amiga.expect(scene.view({}), check_frame);
    amiga.hold({});
}

void boot_and_scroll(const Project& project) {
    const Scene scene(project);
    Emulator amiga(scene.make({"disk"}, "level.adf", {"--still"}), {project.target == Target::aga ? "A1200" : "A500"});
    scroll_about(amiga, scene);
}

struct Trial {
    std::string name;
    Project project;
    Point start;
};

/// Runs an executable of each in turn from one script, which goes on only if each gives the system back.
void run_from_shell(const std::vector<Trial>& trials, const std::string& model) {
    const Scratch drive;
    std::deque<Scene> scenes;
    std::string script;
    for (const Trial& trial : trials) {
        const std::string name = text("level{}", scenes.size());
        const Path program =
            scenes.emplace_back(trial.project).make({"disk"}, name, {"--still", "--at", to_text(trial.start)});
        drive.write(name, read_file(program));
        script += text("{0} >{0}.txt\n", name);
    }
    std::filesystem::create_directory(drive / "S");
    drive.write("S/Startup-Sequence", script + "level0\n");
    Emulator amiga(drive.path(), {.model = model, .joystick = false});
    for (std::size_t index = 0; index < trials.size(); ++index) {
        INFO(trials[index].name);
        scroll_about(amiga, scenes[index], trials[index].start);
        amiga.tap("Escape");
    }
    amiga.expect(scenes[0].view(trials[0].start));
    for (std::size_t index = 0; index < trials.size(); ++index) {
        const std::string report = drive.read_text(text("level{}.txt", index));
        UNSCOPED_INFO(trials[index].name << ": " << report);
        const std::int64_t lines = parse_integer(split_words(report).at(4)).value();
        // The emulator keeps exact time only for the A500.
        CHECK((lines < 313 || model != "A500"));
    }
}

} // namespace

TEST_CASE("the sample boots and scrolls", "[amiga]") {
    if (have_amiga()) {
        boot_and_scroll(sample_level());
    }
}

TEST_CASE("a map that its kit draws by neighbour rules boots as it renders", "[amiga]") {
    if (have_amiga()) {
        const Scene scene(sample_level("tern-island.plonk"));
        Emulator amiga(scene.make({"disk"}, "level.adf", {"--still", "--at", "1901,1950"}), {});
        amiga.expect(scene.view({1901, 1950}));
    }
}

TEST_CASE("an A500 shows random tiles of 1, 4 and 5 planes and half-brite as they render", "[amiga]") {
    if (have_amiga()) {
        const int depth = GENERATE(1, 4, 5, 6);
        CAPTURE(depth);
        boot_and_scroll(
            random_level({.map_size{71, 53}, .depth = depth, .tiles = depth == 5 ? 300 : 40, .flips = depth == 4},
                         depth == 6 ? Target::ehb : Target::ocs, depth == 4 ? std::vector<int>{} : std::vector{1}));
    }
}

TEST_CASE("an A1200 shows 8 planes of 24-bit colour, with gradients in two banks", "[amiga]") {
    if (have_amiga()) {
        boot_and_scroll(random_level({.map_size{60, 50}, .depth = 8}, Target::aga, {0, 5, 200}));
    }
}

TEST_CASE("a level that all but fills an A500's chip RAM boots", "[amiga]") {
    if (have_amiga()) {
        boot_and_scroll(random_level({.map_size{60, 50}, .depth = 5, .tiles = 2150}));
    }
}

TEST_CASE("the widest and the tallest maps scroll at their far ends", "[amiga]") {
    if (!have_amiga()) {
        return;
    }
    const Size size = GENERATE(Size{8192, 40}, Size{40, 8192});
    const Project end = random_level({.map_size{40, 40}, .tile_size{32, 32}, .depth = 2});
    Project whole = end;
    Map& map = whole.edit_map(1);
    map.size = size;
    map.layers[0].cells = map.layers[0].cells.cropped(Rect::at({40 - size.width, 40 - size.height}, size), Cell::of(0));
    const Scratch folder;
    const Point start{500, 600};
    const Options options(disk_options(),
                          {{"at", to_text(start + Point{(size.width - 40) * 32, (size.height - 40) * 32})}});
    Warnings warnings;
    Emulator amiga(folder.write("level.adf", disk_file(whole, "level.adf", options, warnings)), {});
    const Scene scene(end);
    amiga.expect(scene.view(start));
    amiga.hold({"Right", "Down"});
    amiga.expect(scene.view(scene.far_corner()));
}

TEST_CASE("a dual playfield boots with its parallax", "[amiga]") {
    if (have_amiga()) {
        Project project = dual_level({.map_size{70, 50}, .depth = 3}, 3, Target::ocs, {0});
        project.edit_map(1).layers[0].parallax_x = 0.5;
        project.edit_map(1).layers[0].parallax_y = 0.25;
        boot_and_scroll(project);
    }
}

TEST_CASE("executables scroll any tile size by the keyboard within a frame, and give the system back", "[amiga]") {
    if (!have_amiga()) {
        return;
    }
    Project fast_front = dual_level({.map_size{90, 70}, .tile_size{8, 8}, .depth = 3}, 3, Target::ocs, {});
    fast_front.edit_map(1).layers[1].parallax_x = 1.5;
    Project swapped = dual_level({.map_size{40, 30}, .depth = 1}, 3, Target::ocs, {});
    std::swap(swapped.edit_map(1).layers[0].colour_offset, swapped.edit_map(1).layers[1].colour_offset);
    const std::vector<int> most_gradients{0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
    run_from_shell(
        {{"the sample", sample_level()},
         {"16x16, 5 planes", random_level({.map_size{50, 40}, .depth = 5}), {37, 301}},
         {"16x16, half-brite, 10 gradients",
          random_level({.map_size{50, 40}, .depth = 6}, Target::ehb, most_gradients),
          {1, 1}},
         {"8x8, 5 planes", random_level({.map_size{101, 83}, .tile_size{8, 8}, .depth = 5}), {15, 7}},
         {"8x8, half-brite, 10 gradients",
          random_level({.map_size{101, 83}, .tile_size{8, 8}, .depth = 6}, Target::ehb, most_gradients)},
         {"24x24, half-brite, 10 gradients",
          random_level({.map_size{33, 29}, .tile_size{24, 24}, .depth = 6}, Target::ehb, most_gradients)},
         {"24x16, half-brite, 10 gradients",
          random_level({.map_size{33, 40}, .tile_size{24, 16}, .depth = 6}, Target::ehb, most_gradients)},
         {"32x8", random_level({.map_size{25, 70}, .tile_size{32, 8}})},
         {"64x40, three layers",
          random_level({.map_size{12, 15}, .tile_size{64, 40}, .depth = 2, .tiles = 3, .layers = 3, .gaps = true})},
         {"smaller than the screen", random_level({.map_size{7, 5}, .depth = 3, .flips = true, .gaps = true})},
         {"low and wide", random_level({.map_size{300, 9}})},
         {"8x8 dual playfield, 10 gradients",
          dual_level({.map_size{60, 50}, .tile_size{8, 8}, .depth = 3}, 3, Target::ocs, most_gradients)},
         {"8x8 dual playfield, with the front faster", fast_front},
         {"dual playfield, with colours 8-15 in front", swapped, {33, 18}}},
        "A500");
}

TEST_CASE("AGA shows 6 plain planes, half-brite and a dual playfield", "[amiga]") {
    if (!have_amiga()) {
        return;
    }
    Project half_brite = random_level({.map_size{30, 25}, .depth = 6}, Target::aga, {3});
    half_brite.edit_palette(1).half_brite = true;
    run_from_shell(
        {{"6 planes", random_level({.map_size{30, 25}, .depth = 6}, Target::aga)},
         {"half-brite", half_brite},
         {"16x16, 8 planes", random_level({.map_size{50, 40}, .depth = 8}, Target::aga)},
         {"16x16, 8 planes, 4 gradients", random_level({.map_size{50, 40}, .depth = 8}, Target::aga, {0, 1, 2, 3})},
         {"8x8, 8 planes", random_level({.map_size{80, 70}, .tile_size{8, 8}, .depth = 8}, Target::aga)},
         {"dual playfield", dual_level({.map_size{30, 25}, .depth = 3}, 2, Target::aga, {9})}},
        "A1200");
}

TEST_CASE("fire shows the collision masks as a chequer of inverted pixels, and hides them again", "[amiga]") {
    if (!have_amiga()) {
        return;
    }
    const Project project = random_level({.map_size{24, 24}, .tile_size{24, 16}, .depth = 3, .masks = true});
    Project marked = project;
    Tileset& tileset = marked.edit_tileset(1);
    for (int number = 0; number < tileset.tiles.size(); ++number) {
        const Bytes solid = collision_mask(tileset, tileset.tiles[number]);
        for (std::size_t at = 0; at < solid.size(); ++at) {
            tileset.tiles.edit(number).pixels[at] ^= solid[at] && (at % 24 + at / 24) % 2 == 0 ? 7 : 0;
        }
    }
    const Scene scene(project);
    const Scene with_masks(marked);
    Emulator amiga(scene.make({"disk"}, "level.adf"), {});
    amiga.expect(scene.view({}));
    amiga.tap(Emulator::fire);
    scroll_about(amiga, with_masks);
    amiga.tap("space");
    amiga.expect(scene.view({}));
}

TEST_CASE("colours cycle, each range at its own speed and in its own direction", "[amiga]") {
    if (!have_amiga()) {
        return;
    }
    const bool is_aga = GENERATE(false, true);
    Project project = random_level({.depth = is_aga ? 7 : 4}, is_aga ? Target::aga : Target::ocs);
    // The second range, which on AGA crosses a bank, takes one step for two of the first's. So three steps give
    // a picture that a wrong direction in both never does.
    const int second = is_aga ? 62 : 9;
    project.edit_palette(1).cycles = {{{1, 4}, 2560}, {{second, second + 3}, 1280, true, true}};
    Project third_step = project;
    third_step.edit_palette(1) = cycled(project.palette(1), 3.5 / steps_per_second(project.palette(1).cycles[0]));
    const Scene scene(project);
    Emulator amiga(scene.make({"disk"}, "level.adf"), {is_aga ? "A1200" : "A500"});
    amiga.expect(Scene(third_step).view({}));
}

TEST_CASE("the starter project builds as it stands, and boots", "[amiga]") {
    if (!have_amiga() || !have_program("make")) {
        return;
    }
    const Scene scene(sample_level());
    const Path folder = scene.make({"export", "starter"}, "engine", {"--still"});
    REQUIRE(run(scene.folder(), {"make", "-C", "engine"}).status == 0);
    Emulator amiga(folder / "game.adf", {});
    scroll_about(amiga, scene);
}

} // namespace plonk::test
