#include "formats/project/project_file.hpp"
#include "picture/picture_file.hpp"
#include "support/programs.hpp"
#include "support/test.hpp"
#include "support/test_pictures.hpp"

namespace plonk::test {
namespace {

void save_art(const Scratch& folder, const std::string& name, const Picture& picture) {
    folder.write(name, encode_picture(picture, name));
}

Picture art_in(const Scratch& folder, const std::string& name) {
    Warnings warnings;
    return open_picture(folder / name, warnings);
}

Project grabbed_file(const Scratch& folder, const std::string& name) {
    Warnings warnings;
    return read_project(folder.read(name), folder / name, warnings);
}

std::string rgb_text(const Picture& picture) {
    std::string rgb;
    const Bytes rgba = to_rgba(picture);
    for (std::size_t at = 0; at < rgba.size(); at += 4) {
        rgb += as_text(ByteView(rgba).subspan(at, 3));
    }
    return rgb;
}

std::string rgb_by_ffmpeg(const Scratch& folder, const std::string& name) {
    return run(folder, {"ffmpeg", "-v", "error", "-i", name, "-f", "rawvideo", "-pix_fmt", "rgb24", "-"}).out;
}

} // namespace

TEST_CASE("netpbm and ffmpeg read the pictures that Plonk writes", "[pictures]") {
    if (!have_program("ilbmtoppm") || !have_program("ffmpeg")) {
        return;
    }
    const Scratch folder;
    Random random(10);
    std::vector pictures{random_picture(random, {37, 5}, 1), random_picture(random, {1100, 3}, 5),
                         random_picture(random, {33, 7}, 8), random_picture(random, {16, 9}, 6),
                         random_picture(random, {17, 9}, 6), random_picture(random, {21, 4}, 3)};
    pictures[4].palette.half_brite = true;
    pictures[5].opaque = random_picture(random, {21, 4}, 1).indices;
    pictures.push_back(in_true_colour(pictures[2]));
    for (const Picture& picture : pictures) {
        INFO(picture.size.width << " wide, " << picture.depth << " planes");
        save_art(folder, "a.iff", picture);
        save_art(folder, "a.png", picture);
        CHECK(run(folder, {"ilbmtoppm", "a.iff"}).out.ends_with(rgb_text(picture)));
        CHECK(run(folder, {"pngtopnm", "a.png"}).status == 0);
        CHECK((rgb_by_ffmpeg(folder, "a.iff") == rgb_text(picture)));
        CHECK((rgb_by_ffmpeg(folder, "a.png") == rgb_text(picture)));
    }
}

TEST_CASE("Plonk reads the pictures that netpbm writes, and refuses them cut short", "[pictures]") {
    if (!have_program("pnmtopng")) {
        return;
    }
    const Scratch folder;
    Random random(11);
    for (const int depth : {1, 2, 4, 7}) {
        Picture picture = random_picture(random, {43, 29}, depth);
        picture.palette.colours[0] = {200, 10, 10};
        folder.write("a.ppm", "P6 43 29 255\n" + rgb_text(picture));
        for (const Arguments& command : std::vector<Arguments>{{"pnmtopng", "-interlace", "-paeth"},
                                                               {"pnmtopng", "-sub"},
                                                               {"pnmtopng", "-up"},
                                                               {"pnmtopng", "-avg"},
                                                               {"pnmtopng", "-force"},
                                                               {"ppmtobmp"},
                                                               {"ppmtobmp", "-bpp=24"},
                                                               {"ppmtotga", "-rgb"},
                                                               {"ppmtotga", "-cmap", "-norle"},
                                                               {"pamtogif"},
                                                               {"pnmtojpeg"},
                                                               {"ppmtoilbm", "-maxplanes", "8"}}) {
            INFO(command[0] << " " << command.back() << " at depth " << depth);
            Arguments whole = command;
            whole.emplace_back("a.ppm");
            const std::string file = run(folder, whole).out;
            Warnings warnings;
            const Picture got = read_picture(as_bytes(file), warnings);
            CHECK((command[0] == "pnmtojpeg" ? got.size == picture.size : rgb_text(got) == rgb_text(picture)));
            CHECK(error_of([&] { read_picture(as_bytes(file).first(file.size() * 9 / 10), warnings); }) !=
                  "(no error)");
        }
    }
}

TEST_CASE("convert keeps indices between pictures, and makes sheets and palette files", "[pictures]") {
    const Scratch folder;
    Picture picture = lettered_sheet({"ab", "ca"});
    picture.palette.colours[1] = picture.palette.colours[2] = {0xF0, 0xE0, 0x90};
    save_art(folder, "a.iff", picture);
    plonk_output(folder, {"convert", "a.iff", "-o", "b.png"});
    CHECK(art_in(folder, "b.png") == picture);
    plonk_output(folder, {"grab", "b.png", "--unique", "-o", "c.plonk"});
    plonk_output(folder, {"convert", "c.plonk", "-o", "sheet.iff"});
    CHECK(art_in(folder, "sheet.iff").indices == lettered_sheet({"abc"}).indices);
    plonk_output(folder, {"convert", "a.iff", "-o", "a.gpl"});
    save_art(folder, "true.png", in_true_colour(lettered_sheet({"d"})));
    CHECK_CONTAINS(run_plonk(folder, {"convert", "true.png", "--palette", "a.gpl", "-o", "d.iff"}).err,
                   "the palette lacks 2");
    CHECK(art_in(folder, "d.iff").palette == picture.palette);
}

TEST_CASE("grab --update fails where the editor would ask, and touches nothing without a change", "[pictures]") {
    const Scratch folder;
    save_art(folder, "a.iff", lettered_sheet({"abc"}));
    plonk_output(folder, {"grab", "a.iff", "--tile", "16x8", "-o", "a.plonk"});
    const std::string before = folder.read_text("a.plonk") + "\n";
    folder.write("a.plonk", before);
    const Arguments update{"grab", "a.iff", "--update", "a.plonk"};
    plonk_output(folder, update);
    CHECK(folder.read_text("a.plonk") == before);

    const Bytes moved = encode_picture(lettered_sheet({"cab"}), "a.iff");
    folder.write("a.iff", ByteView(moved).first(moved.size() / 2));
    CHECK_CONTAINS(run_plonk(folder, update).err, "a.iff: the picture is cut short");
    folder.write("a.iff", moved);
    const Outcome refused = run_plonk(folder, update);
    CHECK(refused.status == 1);
    CHECK_CONTAINS(refused.err, "have moved in the sheet; choose --moved renumber");
    CHECK(folder.read_text("a.plonk") == before);
    plonk_output(folder, {"grab", "a.iff", "--update", "a.plonk", "--moved", "renumber"});
    CHECK(grabbed_file(folder, "a.plonk").maps[0].layers[0].cells.at({}).tile() == 1);
}

TEST_CASE("grab adds to or replaces a project's tileset, and refuses options that do not go together", "[pictures]") {
    const Scratch folder;
    save_art(folder, "a.iff", lettered_sheet({"abc"}));
    save_art(folder, "cave.png", lettered_sheet({"cd"}));
    plonk_output(folder, {"grab", "a.iff", "-o", "a.plonk"});
    plonk_output(folder, {"grab", "cave.png", "--add-to", "a.plonk", "--unique"});
    CHECK(grabbed_file(folder, "a.plonk").maps[1].name == "cave");
    CHECK(grabbed_file(folder, "a.plonk").tilesets[0].tiles.size() == 4);
    plonk_output(folder, {"grab", "cave.png", "--replace", "a.plonk", "-o", "b.plonk"});
    CHECK(grabbed_file(folder, "b.plonk").tilesets[0].tiles[0].pixels == lettered_tile('c'));
    for (const Arguments& wrong : std::vector<Arguments>{{},
                                                         {"-o", "a.iff"},
                                                         {"-o", "x.plonk", "--moved", "renumber"},
                                                         {"-o", "x.plonk", "--dither", "ordered"},
                                                         {"--add-to", "a.plonk", "--update", "a.plonk"},
                                                         {"--add-to", "a.plonk", "--depth", "2"}}) {
        Arguments arguments{"grab", "a.iff"};
        arguments.insert(arguments.end(), wrong.begin(), wrong.end());
        CHECK(run_plonk(folder, arguments).status == 2);
    }
    CHECK_CONTAINS(run_plonk(folder, {"grab", "a.plonk", "-o", "x.plonk"}).err, "a.plonk: not a picture");
}

} // namespace plonk::test
