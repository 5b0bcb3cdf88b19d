#include "base/text.hpp"
#include "formats/formats.hpp"
#include "formats/keymap/key_art.hpp"
#include "formats/kit_file.hpp"
#include "formats/project/project_file.hpp"
#include "picture/picture_file.hpp"
#include "script/walls.hpp"
#include "support/places.hpp"
#include "support/random_project.hpp"
#include "support/test.hpp"

namespace plonk::test {
namespace {

const std::string hill = "; A hill\n"
                         "name Hill; low\n"
                         "players 2-4\n"
                         "gravity 9\n"
                         "wrap true\n"
                         "\n"
                         "[layout]\n"
                         "..g.q\n"
                         "; the ground\n"
                         "[key]\n"
                         "#####\n"
                         "\n"
                         "[key]\n"
                         "; rock\n"
                         "character #\n"
                         "graphics rock\n"
                         "behaviour underground\n"
                         "hardness 7\n"
                         "\n"
                         "character g\n"
                         "behaviour turret\n"
                         "owner 2 ; blue\n"
                         "explodable\n"
                         "\n"
                         "[waves]\n"
                         "owner nobody\n";

std::string swapped(std::string content, std::string_view from, std::string_view to) {
    for (std::size_t at = 0; (at = content.find(from, at)) != std::string::npos; at += to.size()) {
        content.replace(at, from.size(), to);
    }
    return content;
}

Project from_keymap(std::string_view content, const Path& path = "nowhere/a.map") {
    Warnings warnings;
    const Input input = read_input(as_bytes(content), path, Options(input_options(), {}), warnings);
    REQUIRE(input.format->name == "keymap");
    return input.project;
}

std::string to_keymap(const Project& project, Warnings& losses) {
    const Options options(output_options(), {});
    return std::string(
        as_text(encode_project(project, format_named("keymap"), "nowhere/a.map", options, losses)[0].bytes));
}

std::string to_keymap(const Project& project) {
    Warnings losses;
    std::string content = to_keymap(project, losses);
    CHECK(losses == Warnings{});
    return content;
}

Project without_origin(Project project) {
    project.maps.edit(0).origin = {};
    return project;
}

TEST_CASE("a keymap's tiles are numbered in key order, and then as the layout meets them", "[dungeon]") {
    const Project project = from_keymap(hill);
    const Map& map = project.maps[0];
    std::string characters;
    for (const Tile& tile : project.tilesets[0].tiles) {
        characters += character_of(tile);
    }
    CHECK(characters == "#g.q[key]");
    CHECK((map.size == Size{5, 3} && map.wraps && map.layers[0].cells.at({2, 0}).tile() == 1));
    CHECK(map.properties == Record{{"name", "Hill; low"}, {"players", "2-4"}});
    CHECK(project.tilesets[0].tiles[1].properties ==
          Record{{"character", "g"}, {"behaviour", "turret"}, {"owner", 2}, {"explodable", true}});
    CHECK(project.kit->background == 2);
}

TEST_CASE("a keymap reads the same however it was typed, and saves back as it was", "[dungeon]") {
    const Project clean = without_origin(from_keymap(hill));
    for (const std::string& typed :
         {hill, swapped(hill, "\n", "\r\n"), swapped(hill, "\n", "\r"), "\xEF\xBB\xBF" + hill,
          hill.substr(0, hill.size() - 1), swapped(hill, "[layout]\n", "\n [Layout] ; here\n\n"),
          swapped(swapped(hill, "character ", "  CHARACTER\t"), "turret", "Turret  "), swapped(hill, "true", "TRUE")}) {
        INFO(typed);
        CHECK(without_origin(from_keymap(typed)) == clean);
        Warnings warnings;
        CHECK(to_keymap(read_project(write_project(from_keymap(typed), "a.plonk"), "a.plonk", warnings)) == typed);
    }
    for (const std::string& typed :
         {swapped(hill, "\n", " \n"), swapped(hill, "\n", "\n\t"), swapped(hill, "q\n", "q  \n")}) {
        CHECK(without_origin(from_keymap(typed)) == clean);
    }
}

TEST_CASE("an edit changes only its own lines of a keymap", "[dungeon]") {
    Project project = from_keymap(hill);
    Map& map = project.maps.edit(0);
    map.wraps = false;
    map.properties.set("author", "Us");
    map.size.height = 4;
    map.layers[0].cells = map.layers[0].cells.cropped({0, 0, 5, 4}, Cell::of(0));
    SharedList<Tile>& tiles = project.tilesets.edit(0).tiles;
    tiles.edit(0).properties.set("character", "%");
    tiles.edit(1).properties.set("owner", 1);
    tiles.edit(1).properties.set("explodable", false);
    tiles.edit(1).properties.set("direction", "left");
    std::string wanted = swapped(swapped(hill, "wrap true", "wrap false"), "players", "author Us\nplayers");
    wanted = swapped(swapped(wanted, "#####", "%%%%%\n%%%%%"), "r #", "r %");
    CHECK(to_keymap(project) == swapped(wanted, "owner 2 ; blue\nexplodable", "owner 1 ; blue\ndirection left"));
}

TEST_CASE("tile numbers survive when the layout comes to meet unkeyed characters in another order", "[dungeon]") {
    Project project = from_keymap("[layout]\n.a\nb.\n");
    project.maps.edit(0).layers[0].cells.set({0, 0}, Cell::of(1));
    CHECK(to_keymap(project) == "[layout]\naa\nb.\n\n[key]\ncharacter .\n");
}

TEST_CASE("spaces are tiles where they make the rows equally wide", "[dungeon]") {
    const std::string typed = "[layout]\n  \xC3\xA9 \n####\n\n[key]\ncharacter  \nbehaviour water\n";
    CHECK(from_keymap(typed).maps[0].size == Size{4, 2});
    CHECK(to_keymap(from_keymap(typed)) == typed);
}

TEST_CASE("a keymap's faults name their line", "[dungeon]") {
    CHECK_REFUSED(from_keymap(swapped(hill, "#####", "####")), "line 11: this row is 4 wide, but the others are 5");
    CHECK_REFUSED(from_keymap(swapped(hill, "#####", "\n[+++]")), "line 12: a blank line has ended the layout");
    CHECK_REFUSED(from_keymap(swapped(hill, "2-4", "4-2")), "line 3: players");
    CHECK_REFUSED(from_keymap(swapped(hill, "true", "maybe")), "line 5: wrap");
    CHECK_REFUSED(from_keymap(swapped(hill, "2 ; blue", "blue")), "line 22: owner");
    CHECK_REFUSED(from_keymap(swapped(hill, "r g", "r #")), "line 20: character # already has an entry, on line 15");
    CHECK_REFUSED(from_keymap(swapped(hill, "r g", "r gun")), "line 20: character is \"gun\"");
    CHECK_REFUSED(from_keymap(swapped(hill, "r g", "r")), "line 20: the character is missing");
    CHECK_REFUSED(from_keymap(swapped(hill, "; rock", "owner 1")), "line 14: owner comes before any character");
    CHECK_REFUSED(from_keymap(swapped(hill, "gravity 9", "name x")), "line 4: name is already given on line 2");
    CHECK_REFUSED(from_keymap(swapped(hill, "low", "l\xF6w")), "line 2: this is not UTF-8");
    CHECK_REFUSED(from_keymap("[key]\ncharacter a\n"), "no [layout]");
    CHECK_REFUSED(from_keymap("[layout]\n" + std::string(8193, '.')), "8192");
}

TEST_CASE("a damaged keymap is refused or, once saved, reads back the same", "[dungeon]") {
    Random random(11);
    constexpr std::string_view strays = " \t\n\r;[]#.k1";
    int accepted = 0;
    for (int round = 0; round < 300; ++round) {
        std::string typed = hill;
        for (int count = random.between(1, 3); count > 0; --count) {
            const std::size_t at = random.below(static_cast<int>(typed.size()));
            const std::size_t length = random.below(2);
            typed.replace(at, length, random.below(2), strays[random.below(strays.size())]);
        }
        INFO(typed);
        Warnings warnings;
        std::optional<Project> project;
        error_of([&] { project = format_named("keymap").read({as_bytes(typed), "nowhere/a.map"}, warnings); });
        if (project) {
            const Project reread = from_keymap(to_keymap(*project, warnings));
            REQUIRE(reread.maps[0].layers == project->maps[0].layers);
            REQUIRE(reread.maps[0].properties == project->maps[0].properties);
            ++accepted;
        }
    }
    CHECK(accepted > 100);
}

TEST_CASE("any map is saved as a keymap with its tile numbers, while characters last", "[dungeon]") {
    Random random(3);
    for (const int tiles : {1, 2, 7, 40, 93}) {
        const Project project =
            random_project(random, {.map_size = {tiles == 93 ? 60 : 5, 30}, .tile_size = {2, 2}, .tiles = tiles});
        Warnings losses;
        CHECK(from_keymap(to_keymap(project, losses)).maps[0].layers[0].cells == project.maps[0].layers[0].cells);
        CHECK_CONTAINS(join(losses, "\n"), "tile pictures");
    }
    CHECK_REFUSED(to_keymap(random_project(random, {.map_size = {60, 60}, .tiles = 94})), "needs 94 characters");
    Warnings losses;
    to_keymap(random_project(random, {.layers = 2, .flips = true, .gaps = true}), losses);
    for (const char* loss : {"1 other layer", "flipped", "empty cells"}) {
        CHECK_CONTAINS(join(losses, "\n"), loss);
    }
}

TEST_CASE("text that would change the meaning of a keymap is kept out of it", "[dungeon]") {
    Project project = from_keymap(hill);
    project.tilesets.edit(0).tiles.edit(0).properties.set("character", ";");
    Warnings losses;
    CHECK(from_keymap(to_keymap(project, losses)).maps[0].layers[0].cells == project.maps[0].layers[0].cells);
    project.maps.edit(0).properties.set("name", "a\nwrap true");
    CHECK_REFUSED(to_keymap(project, losses), "line break");
}

TEST_CASE("a new side-view map saves without loss, and reads back with its art", "[dungeon]") {
    const Project project = new_project(open_kit("side-view"));
    const Tileset reread = from_keymap(to_keymap(project)).tilesets[0];
    CHECK(reread.tiles[5].pixels == project.tilesets[0].tiles[5].pixels);
    CHECK(reread.tiles.size() == std::ranges::count(extra_pictures(project.tilesets[0]), false));
}

TEST_CASE("graphics stems load pictures, numbered sets and damaged variants from beside the map", "[dungeon]") {
    const Scratch folder;
    std::filesystem::create_directory(folder / "graphics");
    const bool true_colour = GENERATE(false, true);
    const auto paint = [&](const char* name, std::uint8_t colour) {
        Picture picture{.size = {8, 4}, .indices = Bytes(32, colour), .depth = 3, .palette = default_palette(3)};
        picture.rgba = true_colour ? to_rgba(picture) : Bytes();
        folder.write(name, encode_picture(picture, name));
    };
    paint("rock-10.png", 3);
    paint("rock-2.png", 2);
    paint("Rock-1.png", 1);
    paint("rock-damaged.png", 4);
    paint("graphics/rock2.png", 5);
    Project project = from_keymap(swapped(hill, "explodable", "graphics rock2"), folder / "a.map");
    const auto colour_of = [&](int tile) { return project.palettes[0].at(project.tilesets[0].tiles[tile].pixels[0]); };
    const Tileset tileset = project.tilesets[0];
    REQUIRE(tileset.tiles[0].animation.size() == 3);
    CHECK(tileset.tile_size == Size{8, 4});
    const std::vector shown{0, tileset.tiles[0].animation[1].tile, tileset.tiles[0].animation[2].tile,
                            damaged_variants(tileset)[0].at(0), 1};
    for (int colour = 1; const int tile : shown) {
        CHECK(colour_of(tile) == default_palette(3).at(colour++));
    }
    CHECK((true_colour || tileset.tiles[1].pixels[0] == 5));
    Warnings warnings;
    paint("graphics/rock2.png", 6);
    CHECK(load_stem_pictures(project, 1, folder.path(), warnings) == 2);
    CHECK((colour_of(1) == default_palette(3).at(6) && project.tilesets[0].tiles.size() == tileset.tiles.size()));
}

TEST_CASE("the valley saves back byte for byte, also by way of a project", "[dungeon]") {
    if (const auto folder = corpus("keymap")) {
        const std::string typed(as_text(read_file(*folder / "valley-of-doom.map")));
        const Project project = from_keymap(typed);
        Warnings warnings;
        CHECK(to_keymap(project) == typed);
        CHECK(to_keymap(read_project(write_project(project, "a.plonk"), "a.plonk", warnings)) == typed);
        CHECK((project.maps[0].size == Size{90, 10} && project.tilesets[0].tiles.size() == 17));
        CHECK(std::ranges::count(project.maps[0].layers[0].cells.read({0, 0, 90, 10}), Cell::of(16)) == 456);
    }
}

} // namespace
} // namespace plonk::test
