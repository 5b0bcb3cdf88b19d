#include "editor/canvas/map_renderer.hpp"
#include "editor/commands/files.hpp"
#include "picture/compose.hpp"
#include "support/in_process_editor.hpp"
#include "support/random_project.hpp"
#include "support/test.hpp"

namespace plonk::test {
namespace {

/// The software render, magnified and cut out as the view has it.
Bytes software_view(const Project& project, const editor::MapView& view) {
    const Map& map = project.map(view.map);
    const Picture picture = render_map(project, map, Rect::of(map.size));
    Bytes rgba(view.size.area() * 4);
    for (Point at; at.y < view.size.height; ++at.y) {
        for (at.x = 0; at.x < view.size.width; ++at.x) {
            const int scale = static_cast<int>(view.scale);
            const Point pixel = Point{static_cast<int>(view.origin.x), static_cast<int>(view.origin.y)} +
                                Point{at.x / scale, at.y / scale};
            if (!picture.size.contains(pixel)) {
                continue;
            }
            const std::size_t from = picture.size.index(pixel);
            std::uint8_t* out = &rgba[view.size.index(at) * 4];
            if (!picture.is_indexed() && picture.rgba[from * 4 + 3] != 0) {
                std::copy_n(&picture.rgba[from * 4], 4, out);
            } else if (picture.is_indexed() && (picture.opaque.empty() || picture.opaque[from])) {
                const Rgb colour = picture.palette.at(picture.indices[from]);
                std::ranges::copy(std::array<std::uint8_t, 4>{colour.red, colour.green, colour.blue, 255}, out);
            }
        }
    }
    return rgba;
}

void change_at_random(Project& project, Random& random) {
    const Size size = project.map(1).size;
    const int tile = random.below(project.tileset(1).tiles.size());
    const int x = random.below(size.width);
    switch (random.below(8)) {
    case 0: edit_layer(project, {1, 1}).cells.fill({x, random.below(size.height), 9, 9}, Cell::of(tile)); break;
    case 1: project.edit_tileset(1).tiles.edit(tile).pixels[0] ^= 1; break;
    case 2: project.edit_palette(1).colours[1] = from_rgb8(static_cast<std::uint32_t>(random.next())); break;
    case 3: project.edit_map(1).layers[0].visible ^= true; break;
    case 4: project.edit_map(1).layers.back().colour_offset = project.tileset(1).depth < 8 ? 8 : 0; break;
    case 5: project.edit_tileset(1).see_through = static_cast<SeeThrough>(random.below(3)); break;
    case 6: project.edit_map(1).copper = {{1, {{2, {255, 0, 0}}, {40, {0, 0, 255}}}}}; break;
    default: project.target = random.percent(50) ? Target::aga : Target::ehb; break;
    }
}

} // namespace

TEST_CASE("the GPU canvas equals the software render, pixel for pixel, through edits, pans and zooms", "[canvas]") {
    InProcessEditor running;
    editor::MapRenderer renderer;
    Random random(6);
    for (int round = 0; round < 12; ++round) {
        ProjectShape shape{.map_size = {70, 12}, .layers = 1 + round % 3, .flips = true, .gaps = true};
        shape.depth = random.between(1, 8);
        shape.tile_size.width = random.between(1, 9);
        shape.tile_size.height = round % 2 == 0 ? shape.tile_size.width : random.between(1, 9);
        Project project = random_project(random, shape);
        editor::MapView view{.size = {200, 90}, .checkers = false};
        for (int step = 0; step < 8; ++step) {
            INFO("round " << round << ", step " << step);
            if (step % 3 == 2) {
                view.origin.x = random.between(-9, 69 * shape.tile_size.width);
                view.origin.y = random.between(-9, 9);
                view.scale = random.between(1, 4);
            }
            const bool equal =
                renderer.draw(running.application.editor(), project, view).read_rgba() == software_view(project, view);
            REQUIRE(equal);
            change_at_random(project, random);
        }
    }
}

TEST_CASE("the GPU canvas shows every sample as the software render does", "[canvas]") {
    InProcessEditor running;
    editor::MapRenderer renderer;
    for (const std::string& name : editor::sample_names()) {
        INFO(name);
        Project project = editor::read_sample(name);
        const Map& map = project.maps.front();
        const Size cell = cell_size(project, map);
        const editor::MapView view{.map = map.id,
                                   .size = {640, 400},
                                   .origin = {std::max(0.0, map.size.width * cell.width / 2.0 - 320),
                                              std::max(0.0, map.size.height * cell.height / 2.0 - 200)},
                                   .checkers = false,
                                   .repeats = false};
        const bool equal =
            renderer.draw(running.application.editor(), project, view).read_rgba() == software_view(project, view);
        CHECK(equal);
    }
}

TEST_CASE("from afar a tile is its average colour, or the one that the user gave it", "[canvas]") {
    InProcessEditor running;
    Project project = blank_project({2, 1}, {2, 2}, 1);
    project.edit_palette(1).colours = {{0, 0, 0}, {0x88, 0x44, 0}};
    project.edit_tileset(1).tiles.edit(0).pixels = {1, 0, 0, 1};
    project.edit_tileset(1).tiles.push_back(Tile{.pixels = {0, 0, 0, 0}, .overview = Rgb{1, 2, 3}});
    edit_layer(project, {1, 1}).cells.set({1, 0}, Cell::of(1));
    editor::MapRenderer renderer;
    CHECK(words(renderer.draw(running.application.editor(), project, {.size = {2, 1}, .scale = 0.5}).read_rgba()) ==
          "4422 00FF 0102 03FF");
}

TEST_CASE("the canvas plays tile animations and colour cycles, and repeats a map that wraps", "[canvas]") {
    InProcessEditor running;
    Project project = blank_project({2, 1}, {1, 1}, 2);
    project.edit_palette(1).colours = {{0, 0, 0}, {0x11, 0, 0}, {0x22, 0, 0}, {0x33, 0, 0}};
    project.edit_palette(1).cycles = {{.colours = {2, 3}, .rate = 16384 / 60 + 1}};
    project.edit_tileset(1).tiles.edit(0).animation = {{0, 1000}, {1, 1000}};
    project.edit_tileset(1).tiles.push_back(Tile{.pixels = {1}});
    project.edit_tileset(1).tiles.push_back(Tile{.pixels = {2}});
    edit_layer(project, {1, 1}).cells.set({1, 0}, Cell::of(2));
    project.edit_map(1).wraps = true;
    editor::MapRenderer renderer;
    const auto shown = [&](double seconds) {
        return words(
            renderer.draw(running.application.editor(), project, {.size = {4, 1}, .seconds = seconds}).read_rgba());
    };
    // The repeat is dimmed to 65%.
    CHECK(shown(0.5) == "0000 00FF 2200 00FF 0000 00FF 1600 00FF");
    CHECK(shown(1.5) == "1100 00FF 3300 00FF 0B00 00FF 2100 00FF");
}

} // namespace plonk::test
