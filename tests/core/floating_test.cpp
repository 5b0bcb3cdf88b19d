#include "edit/clipboard.hpp"
#include "edit/floating.hpp"
#include "formats/project/project_file.hpp"
#include "picture/compose.hpp"
#include "support/cell_art.hpp"
#include "support/random_project.hpp"
#include "support/test.hpp"

namespace plonk::test {
namespace {

/// With an arrow that points east and a script, both on cell 1,0.
Project furnished(const Art& art) {
    Project project = project_of(art);
    const Option direction{.name = "heading", .type = OptionType::direction, .fallback = 0, .min = 0, .max = 15};
    project.kit.edit().object_types.push_back({.name = "arrow", .limit = 2, .fields = {direction}});
    Map& map = project.edit_map(1);
    map.objects.push_back(Object{7, "arrow", "", {16, 0}, {16, 16}, {{"heading", 0}}});
    map.scripts.edit()[{1, 0}].motion = {"stop"};
    return project;
}

Project copy_of(const Project& project, const Drawing& drawing) {
    return clip_project(project, copy_selection(project, first_layer, drawing));
}

Warnings paste(Project& project, const Project& source, Point at, ClipSource origin = ClipSource::elsewhere) {
    Warnings news;
    const Clip clip = adopt_clip(project, first_layer, source, origin, news);
    const Warnings losses = Floating::of_copy(project, 1, clip, at).lay_down(project);
    news.insert(news.end(), losses.begin(), losses.end());
    return news;
}

Picture picture_of(const Project& project) {
    return compose_indices(project, project.map(1), Rect::of(project.map(1).size));
}

} // namespace

TEST_CASE("a wet selection harms nothing that it passes over, and leaves the background", "[floating]") {
    Project project = furnished({"12345", "66666"});
    Floating floating =
        Floating::lift(project, first_layer, {.background = Cell::of(0), .selection = Rect{0, 0, 2, 1}});
    floating.move_to({4, 0});
    CHECK(floating.lay_down(project).size() == 2);
    CHECK(art_of(project) == Art{"00341", "66666"});
    floating.move_to({2, 1});
    CHECK(floating.lay_down(project).empty());
    CHECK(art_of(project) == Art{"00345", "66126"});
    const Map& map = project.map(1);
    REQUIRE(map.objects.size() == 1);
    CHECK((map.objects[0].id == 7 && map.objects[0].position == Point{48, 16}));
    CHECK((map.scripts->size() == 1 && map.scripts->contains({3, 1})));
}

TEST_CASE("discarding a wet selection uncovers what it lay on, and leaves only its hole", "[floating]") {
    Project project = furnished({"12345"});
    Floating floating = Floating::lift(project, first_layer, {.selection = Rect{0, 0, 2, 1}});
    floating.move_to({3, 0});
    floating.discard();
    CHECK(floating.lay_down(project).empty());
    CHECK(art_of(project) == Art{"..345"});
    CHECK((project.map(1).objects.empty() && project.map(1).scripts->empty()));
}

TEST_CASE("a selection goes round the seam with what stands in it", "[floating]") {
    Project project = furnished({"12345"});
    project.edit_map(1).wraps = true;
    Floating floating = Floating::lift(project, first_layer, {.selection = Rect{0, 0, 2, 1}});
    floating.move_to({4, 0});
    floating.lay_down(project);
    CHECK(art_of(project) == Art{"2.341"});
    CHECK(project.map(1).objects[0].position == Point{0, 0});
}

TEST_CASE("a quarter turn takes cells, objects, directions and scripts clockwise", "[floating]") {
    Project project = furnished({"123", "456", "789"});
    Floating floating = Floating::lift(project, first_layer, {.selection = Rect{0, 0, 3, 3}});
    floating.turn(project, {90}, floating.middle(), true);
    floating.lay_down(project);
    CHECK(art_of(project) == Art{"741", "852", "963"});
    CHECK(project.map(1).objects[0].position == Point{32, 16});
    CHECK(project.map(1).objects[0].fields["heading"] == Value(12));
    CHECK(project.map(1).scripts->contains({2, 1}));
}

TEST_CASE("turning the cells with their tiles turns the picture", "[floating]") {
    Random random(1);
    const Project project = random_project(random, {.map_size = {3, 3}, .tile_size = {4, 4}, .flips = true});
    const Bytes before = picture_of(project).indices;
    const std::pair<Turn, Flips> turns[] = {{{90}, flip_diagonal | flip_x},  {{180}, flip_x | flip_y},
                                            {{-90}, flip_diagonal | flip_y}, {Turn::reflection(0), flip_y},
                                            {Turn::reflection(90), flip_x},  {Turn::reflection(45), flip_diagonal}};
    for (const auto& [turn, flips] : turns) {
        Project changed = project;
        Floating floating = Floating::lift(project, first_layer, {.selection = Rect{0, 0, 3, 3}});
        floating.turn(project, turn, floating.middle(), true);
        floating.lay_down(changed);
        CHECK(picture_of(changed).indices == flipped(before, {12, 12}, flips));
    }
}

TEST_CASE("four quarter turns change nothing, nor do twelve of 30 degrees or a reflection made twice", "[floating]") {
    Random random(2);
    for (int round = 0; round < 12; ++round) {
        Project start = random_project(random, {.map_size = {24, 24}, .flips = true, .gaps = true});
        start.edit_map(1).objects.push_back(Object{1, "coin", "", {163, 165}, {8, 8}});
        const Rect box{8, 8, random.between(4, 7), random.between(4, 7)};
        const Drawing drawing{.selection = round % 2 == 0 ? box : oval(box)};
        for (const auto& [turn, times] : {std::pair{Turn{90}, 4}, {Turn{30}, 12}, {Turn::reflection(round * 17), 2}}) {
            Project project = start;
            Floating floating = Floating::lift(project, first_layer, drawing);
            for (int done = 0; done < times; ++done) {
                floating.turn(project, turn, turn.reflected ? Offset{11, 9.5} : floating.middle(), true);
                floating.lay_down(project);
                CHECK((project == start) == (done == times - 1));
            }
        }
        Brush brush = brush_from_map(layer_of(start, first_layer), drawing.selection);
        for (int done = 0; done < 4; ++done) {
            brush = turned(brush, {90}, Turn{90}.flips({16, 16}));
        }
        CHECK(brush == brush_from_map(layer_of(start, first_layer), drawing.selection));
    }
}

TEST_CASE("a selection is reflected in a line that lies beside it, and turned by any angle", "[floating]") {
    Project project = project_of({"12....", "3....."});
    Floating floating = Floating::lift(project, first_layer, {.selection = Rect{0, 0, 2, 2}});
    floating.turn(project, Turn::reflection(90), {3, 0}, false);
    floating.lay_down(project);
    CHECK(art_of(project) == Art{"....21", ".....3"});
    CHECK(art_of(turned(cells_of({"12345"}), {45}, 0)) == Art{".....", ".2...", "..3..", "...4.", "....."});
}

TEST_CASE("all layers move together if asked", "[floating]") {
    Project project = project_of({"12."});
    add_with_id(project.edit_map(1).layers, Layer{.name = "top", .tileset = 1, .cells = cells_of({"34."})});
    Floating floating = Floating::lift(project, first_layer, {.selection = Rect{0, 0, 1, 1}, .all_layers = true});
    floating.move_to({2, 0});
    floating.lay_down(project);
    CHECK(art_of(project) == Art{".21"});
    CHECK(art_of(project.map(1).layer(2).cells) == Art{".43"});
}

TEST_CASE("a paste adds copies of objects, as far as the kit allows", "[floating]") {
    Project project = furnished({"12000"});
    const Project copy = copy_of(project, {.selection = Rect{1, 0, 1, 1}});
    CHECK(paste(project, copy, {3, 0}).empty());
    CHECK_CONTAINS(paste(project, copy, {4, 0}).at(0), "allows no more");
    CHECK(art_of(project) == Art{"12022"});
    REQUIRE(project.map(1).objects.size() == 2);
    CHECK(project.map(1).objects[1].id == 8);
    clear_selection(project, first_layer, {.selection = Rect{0, 0, 4, 1}});
    CHECK((project.map(1).objects.empty() && project.map(1).scripts->size() == 1));
}

TEST_CASE("a paste finds tiles by their pictures, and carries the missing ones with their frames", "[floating]") {
    Project from = project_of({"0789"});
    from.edit_tileset(1).tiles.edit(8).animation = {{8, 50}, {6, 50}};
    Project to = project_of({"...."});
    to.edit_tileset(1).tiles.move(9, 1);
    to.edit_tileset(1).tiles.resize(3);
    Warnings ignored;
    const Project sent = read_project(write_project(copy_of(from, {.selection = Rect{0, 0, 4, 1}}), "a"), "a", ignored);
    CHECK(paste(to, sent, {}) == Warnings{"added 3 tiles to \"tiles\""});
    CHECK(art_of(to) == Art{"0341"});
    CHECK(to.tileset(1).tiles[4].animation == std::vector<AnimationFrame>{{4, 50}, {5, 50}});
    CHECK(picture_of(to).indices == picture_of(from).indices);
    CHECK(paste(to, sent, {}).empty());
}

TEST_CASE("carried tiles keep their colours in a palette of another order", "[floating]") {
    const Project from = project_of({"12"});
    Project to = project_of({".."});
    std::vector<Rgb>& colours = to.edit_palette(1).colours;
    std::reverse(colours.begin() + 1, colours.end());
    Project same_tiles = to;
    CHECK(paste(same_tiles, from, {}).empty());
    CHECK(art_of(same_tiles) == Art{"12"});
    to.edit_tileset(1).tiles.resize(3);
    CHECK(paste(to, from, {}).size() == 1);
    Bytes expected = picture_of(from).indices;
    std::ranges::for_each(expected, [](std::uint8_t& index) { index = (16 - index) % 16; });
    CHECK(picture_of(to).indices == expected);
    Project poor = blank_project({2, 1}, {16, 16}, 1);
    CHECK_CONTAINS(paste(poor, from, {}).at(1), "colours that the palette lacks");
    Project small = blank_project({2, 1}, {8, 8}, 4);
    CHECK_REFUSED(paste(small, from, {}), "16x16, but this map's are 8x8");
}

TEST_CASE("a tile that was repainted since the copy is still the same tile", "[floating]") {
    Project project = project_of({"1."});
    const Project copy = copy_of(project, {.selection = Rect{0, 0, 1, 1}});
    project.edit_tileset(1).tiles.edit(1).pixels[0] ^= 1;
    CHECK(paste(project, copy, {1, 0}, ClipSource::this_project).empty());
    CHECK(art_of(project) == Art{"11"});
}

TEST_CASE("a selection's picture is transparent outside it", "[floating]") {
    const Picture picture = selection_picture(project_of({"12", "34"}), 1, Region(Rect{0, 0, 2, 2}) - Rect{1, 0, 1, 1});
    REQUIRE(picture.size == Size{32, 32});
    CHECK(std::ranges::count(picture.opaque, 1) == 3 * 256);
    CHECK(picture.opaque[16] == 0);
}

} // namespace plonk::test
