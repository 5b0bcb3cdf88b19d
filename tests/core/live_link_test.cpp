#include "edit/pictures/grab_into.hpp"
#include "edit/pictures/live_link.hpp"
#include "edit/tiles/arrange.hpp"
#include "formats/project/project_file.hpp"
#include "model/validate.hpp"
#include "picture/compose.hpp"
#include "picture/picture_file.hpp"
#include "support/test.hpp"
#include "support/test_pictures.hpp"

namespace plonk::test {
namespace {

struct Linked {
    Project project;
    Warnings warnings;

    explicit Linked(const Picture& picture, const Record& values = {}) {
        project =
            grab_into(GrabInto::new_project, {}, 0, {picture}, "art.iff", {grab_options(), values}, warnings).project;
    }

    SourceChanges compare(const Picture& picture) {
        project = read_project(write_project(project, "a.plonk"), "a.plonk", warnings);
        return compare_source(project, 1, {picture}, options_of(**project.tileset(1).source), warnings);
    }

    /// The options that must still be chosen; if there are none, it updates.
    std::string update(const Picture& picture, const Record& chosen = {}) {
        const SourceChanges changes = compare(picture);
        const Options answers(update_options(), chosen);
        std::string open;
        for (const LinkQuestion& question : open_questions(project, 1, changes, answers)) {
            open += (open.empty() ? "" : " ") + question.option;
        }
        if (open.empty()) {
            follow_source(project, 1, changes, answers, warnings);
            validate(project);
            CHECK(compare(picture).is_unchanged());
        }
        return open;
    }

    Tile& tile(int number) { return project.edit_tileset(1).tiles.edit(number); }

    /// A question mark for art that is no letter's.
    std::string letters() const {
        std::string all;
        for (const Tile& each : project.tileset(1).tiles) {
            const std::string_view known = ".abcdefxyz";
            const auto found = std::ranges::find(known, each.pixels, lettered_tile);
            all += found == known.end() ? '?' : *found;
        }
        return all;
    }

    Bytes looks() const {
        return to_rgba(compose_indices(project, project.maps.back(), Rect::of(project.maps.back().size)));
    }
};

Bytes looks_of(const std::vector<std::string>& rows) {
    return to_rgba(lettered_sheet(rows));
}

Picture with_colours_swapped(Picture picture, std::uint8_t one, std::uint8_t other) {
    std::swap(picture.palette.colours[one], picture.palette.colours[other]);
    for (std::uint8_t& index : picture.indices) {
        index = index == one ? other : index == other ? one : index;
    }
    return picture;
}

} // namespace

TEST_CASE("repainted tiles and colours come in, and masks, names and maps stay", "[pictures]") {
    Linked link(lettered_sheet({"abc..."}));
    link.tile(1).mask.assign(256, 1);
    link.tile(1).name = "rock";
    const auto maps = link.project.maps;
    CHECK(link.compare(lettered_sheet({"abc..."})).is_unchanged());
    Picture painted = lettered_sheet({"ax..y."});
    painted.palette.colours[2] = {1, 2, 3};
    painted.palette.cycles = {{{4, 6}}};
    CHECK(link.update(painted) == "");
    CHECK(link.letters() == "ax..y.");
    CHECK(link.tile(1) == Tile{.pixels = lettered_tile('x'), .mask = Bytes(256, 1), .name = "rock"});
    CHECK(link.project.palette(1).colours == painted.palette.colours);
    CHECK(link.project.palette(1).cycles == painted.palette.cycles);
    CHECK(link.project.maps == maps);
}

TEST_CASE("moved tiles raise a question, with three answers", "[pictures]") {
    Linked link(lettered_sheet({"abcd."}));
    link.tile(1).name = "rock";
    link.tile(2).name = "tree";
    // x is put in, and c is repainted as y.
    const Picture moved = lettered_sheet({"axbyd"});
    CHECK(link.update(moved) == "moved");
    SECTION("renumber") {
        CHECK(link.update(moved, {{"moved", "renumber"}}) == "");
        CHECK(link.letters() == "axbyd.");
        CHECK(link.looks() == looks_of({"abyd."}));
        CHECK(link.tile(2).name + link.tile(3).name == "rocktree");
    }
    SECTION("keep the numbers") {
        CHECK(link.update(moved, {{"moved", "keep-numbers"}}) == "");
        CHECK(link.letters() == "abyd.x");
        CHECK(link.update(lettered_sheet({"axzyd"})) == "");
        CHECK(link.letters() == "azyd.x");
    }
    SECTION("by position") {
        CHECK(link.update(moved, {{"moved", "by-position"}}) == "");
        CHECK(link.looks() == looks_of({"axbyd"}));
    }
}

TEST_CASE("any shuffle of the sheet leaves the map as it looked", "[pictures]") {
    Random random(8);
    for (int round = 0; round < 12; ++round) {
        std::string letters = "aabcdd..";
        Linked link(lettered_sheet({letters}));
        random.shuffle(letters);
        CHECK(link.update(lettered_sheet({letters}), {{"moved", "renumber"}}) == "");
        CHECK(link.letters() == letters);
        CHECK(link.looks() == looks_of({"aabcdd.."}));
    }
}

TEST_CASE("a resized sheet raises a question, and tiles in use outlive it", "[pictures]") {
    Linked link(lettered_sheet({"ab", "cd"}));
    CHECK(link.update(lettered_sheet({"ab", "cd", "ef"})) == "resized");
    CHECK(link.update(lettered_sheet({"ab", "cd", "ef"}), {{"resized", "accept"}}) == "");
    CHECK(link.letters() == "abcdef");
    CHECK(link.update(lettered_sheet({"ab"}), {{"resized", "accept"}}) == "");
    CHECK(link.letters() == "abcd");

    Linked widened(lettered_sheet({"ab", "cd"}));
    CHECK(widened.update(lettered_sheet({"abx", "czy"})) == "resized moved");
    CHECK(widened.update(lettered_sheet({"abx", "czy"}), {{"resized", "accept"}, {"moved", "renumber"}}) == "");
    CHECK(widened.letters() == "abxczy");
    CHECK(widened.looks() == looks_of({"ab", "cz"}));
    CHECK(widened.project.tileset(1).columns == 3);
}

TEST_CASE("what was edited in Plonk is never overwritten without asking", "[pictures]") {
    Linked link(lettered_sheet({"abc"}));
    link.tile(1).pixels = lettered_tile('e');
    link.project.edit_palette(1).colours[3] = {9, 9, 9};
    CHECK(link.update(lettered_sheet({"xbc"})) == "");
    CHECK(link.letters() == "xec");
    Picture recoloured = lettered_sheet({"xbc"});
    recoloured.palette.colours[3] = {1, 1, 1};
    CHECK(link.update(recoloured) == "edited");
    CHECK(link.update(lettered_sheet({"xyz"})) == "edited");
    CHECK(link.update(lettered_sheet({"xyz"}), {{"edited", "keep"}}) == "");
    CHECK(link.letters() == "xez");
    CHECK(link.update(lettered_sheet({"xaz"})) == "edited");
    CHECK(link.update(lettered_sheet({"xaz"}), {{"edited", "overwrite"}}) == "");
    CHECK(link.letters() == "xaz");
    CHECK(link.project.palette(1).colours[3] == Rgb{9, 9, 9});
}

TEST_CASE("a reordered palette raises a question, and either answer keeps the looks", "[pictures]") {
    Linked link(lettered_sheet({"abc"}));
    link.tile(2).pixels = lettered_tile('e');
    const Picture reordered = with_colours_swapped(lettered_sheet({"axc"}), 2, 7);
    CHECK(link.update(reordered) == "reordered");
    const bool follows = GENERATE(true, false);
    CHECK(link.update(reordered, {{"reordered", follows ? "follow" : "keep"}}) == "");
    CHECK(link.looks() == looks_of({"axe"}));
    CHECK(link.project.palette(1).colours == (follows ? reordered : lettered_sheet({"a"})).palette.colours);
    CHECK(link.update(with_colours_swapped(lettered_sheet({"yxc"}), 2, 7)) == "");
    CHECK(link.looks() == looks_of({"yxe"}));
}

TEST_CASE("the link survives tiles and colours being rearranged in Plonk", "[pictures]") {
    Linked link(lettered_sheet({"abcd"}));
    swap_tiles(link.project, 1, 0, 3);
    delete_tiles(link.project, 1, std::vector{1});
    CHECK(link.update(lettered_sheet({"xbcd"})) == "");
    CHECK(link.letters() == "dcx");
    swap_colours(link.project, 1, 3, 9);
    CHECK(link.update(lettered_sheet({"xbcy"})) == "");
    swap_colours(link.project, 1, 3, 9);
    CHECK(link.letters() == "ycx");
}

TEST_CASE("a true-colour picture keeps the indices that its colours have", "[pictures]") {
    Linked link(in_true_colour(drawn_picture({"123455"})), {{"tile", "2x1"}});
    const Palette before = link.project.palette(1);
    const Picture painted = in_true_colour(drawn_picture({"923451"}));
    CHECK(link.update(painted) == "");
    CHECK(link.tile(0).pixels == Bytes{5, 1});
    CHECK(link.tile(2).pixels == Bytes{4, 0});
    CHECK(std::ranges::equal(std::span(before.colours).first(5), std::span(link.project.palette(1).colours).first(5)));
    CHECK(link.looks() == painted.rgba);
}

TEST_CASE("a reduced picture that has not changed leaves nothing to update", "[pictures]") {
    Random random(9);
    const Picture photo = in_true_colour(random_picture(random, {32, 32}, 8));
    for (const char* target : {"ocs", "ehb"}) {
        CHECK(
            Linked(photo, {{"reduce", true}, {"target", target}, {"dither", "ordered"}}).compare(photo).is_unchanged());
    }
}

TEST_CASE("a level's map follows its picture until it is drawn on, and its tiles keep their numbers", "[pictures]") {
    Linked link(lettered_sheet({"abab", "ccab"}), {{"flips", true}});
    Picture level = lettered_sheet({"cxab", "ccab"});
    for (int y = 0; y < 16; ++y) {
        std::reverse(&level.indices[y * 64], &level.indices[y * 64 + 16]);
    }
    CHECK(link.update(level) == "");
    CHECK(link.letters() == "abcx");
    CHECK(link.looks() == to_rgba(level));
    edit_layer(link.project, {1, 1}).cells.set({0, 0}, Cell::of(0));
    CHECK(link.update(lettered_sheet({"bxab", "ccab"})) == "");
    CHECK(link.looks() == looks_of({"axab", "ccab"}));
    CHECK_CONTAINS(link.warnings.at(0), "edited in Plonk and stays");
}

TEST_CASE("a saved sheet can be followed, with what is painted in its spare cells", "[pictures]") {
    Linked link(lettered_sheet({"abc"}));
    insert_tiles(link.project, 1, 3, std::vector{Tile{lettered_tile('d')}});
    const Picture sheet = tileset_sheet(link.project, 1);
    CHECK(sheet.indices == lettered_sheet({"abc", "d.."}).indices);
    link_to_sheet(link.project, 1, "sheet.png", encode_picture(sheet, "sheet.png"));
    CHECK(link.update(lettered_sheet({"abc", "y.x"})) == "");
    CHECK(link.letters() == "abcy.x");
}

} // namespace plonk::test
