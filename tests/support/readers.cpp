#include "support/readers.hpp"

#include "formats/formats.hpp"
#include "formats/kit_file.hpp"
#include "formats/project/project_file.hpp"
#include "model/validate.hpp"
#include "picture/palette_file.hpp"
#include "picture/picture_file.hpp"
#include "script/listing.hpp"
#include "support/kits.hpp"
#include "support/places.hpp"
#include "support/random_project.hpp"
#include "support/test_pictures.hpp"

namespace plonk::test {
namespace {

/// Holds the files that the seeds refer to, such as a Tiled map's sheet.
const Scratch& reader_folder() {
    static const Scratch folder;
    return folder;
}

void check_sound(const Project& project) {
    constexpr std::size_t small_enough = 2000;
    validate(project);
    Warnings warnings;
    if (project.maps[0].size.area() <= small_enough && project.tilesets[0].tiles.size() <= 200) {
        const Bytes saved = write_project(project, "p");
        if (write_project(read_project(saved, "p", warnings), "p") != saved) {
            throw std::logic_error("the project did not come back the same");
        }
    }
}

template <class Read>
auto read_or_refuse(Read read) -> std::optional<decltype(read())> {
    try {
        return read();
    } catch (const Error&) {
        return std::nullopt;
    }
}

Project tiny_project(bool plain) {
    Random random(1);
    Project project = random_project(random, {.map_size = {4, 3},
                                              .tile_size = {2, 2},
                                              .depth = 2,
                                              .tiles = 3,
                                              .layers = plain ? 1 : 2,
                                              .flips = !plain,
                                              .gaps = !plain,
                                              .masks = !plain});
    if (!plain) {
        add_with_id(project.edit_map(1).objects, Object{.type = "bat", .size = {2, 2}, .fields = {{"speed", 2}}});
        project.edit_map(1).copper = {{0, {{0, {}}, {4, {255, 0, 0}}}}};
        project.edit_map(1).properties = {{"music", "a & b"}};
        project.edit_tileset(1).tiles.edit(0).animation = {{1, 100}, {2, 50}};
    }
    return project;
}

Project tiny_bolo_project() {
    Project project = bolo_project();
    first_cells(project).fill({100, 100, 9, 3}, Cell::of(7));
    first_cells(project).set({102, 101}, Cell::of(13));
    put_object(project, "pillbox", {101, 101});
    put_object(project, "start", {90, 90});
    return project;
}

Bytes saved_as(const std::string& format, const Project& project) {
    Warnings losses;
    const Path path = reader_folder() / ("seed" + format_named(format).extensions.at(0));
    const std::vector<OutputFile> files = encode_project(project, format_named(format), path, {}, losses);
    write_files(files, Durability::remakeable);
    return files[0].bytes;
}

Reader format_reader(const std::string& format, std::function<std::vector<Bytes>()> seeds, Record values = {}) {
    values.set("from", format);
    return {format, std::move(seeds), [options = Options(input_options(), values)](ByteView bytes) {
                Warnings warnings;
                const auto input =
                    read_or_refuse([&] { return read_input(bytes, reader_folder() / "input", options, warnings); });
                return input && (check_sound(input->project), true);
            }};
}

Reader saved_reader(const std::string& format, const std::function<Project()>& project, const Record& values = {}) {
    return format_reader(format, [=] { return std::vector<Bytes>{saved_as(format, project())}; }, values);
}

std::vector<Bytes> picture_seeds() {
    Random random(2);
    std::vector<Bytes> seeds;
    for (const int depth : {1, 6}) {
        Picture picture = random_picture(random, {19, 5}, depth);
        picture.palette.cycles = {{.colours = {0, 1}}};
        for (const char* name : {"a.iff", "a.png"}) {
            seeds.push_back(encode_picture(picture, name));
            seeds.push_back(encode_picture(in_true_colour(picture), name));
        }
    }
    return seeds;
}

Reader palette_reader() {
    const auto seeds = [] {
        std::vector<Bytes> files;
        for (const PaletteFormat format : {PaletteFormat::iff, PaletteFormat::gpl, PaletteFormat::jasc}) {
            files.push_back(encode_palette(default_palette(2), format));
        }
        return files;
    };
    return {"palette", seeds, [](ByteView bytes) {
                Warnings warnings;
                return read_or_refuse([&] { return read_palette(bytes, warnings); }).has_value();
            }};
}

Reader kit_reader() {
    return {"kit", [] { return std::vector<Bytes>{to_bytes(platform_kit)}; },
            [](ByteView bytes) {
                const auto project = read_or_refuse([&] { return project_of_kit(as_text(bytes)); });
                return project && (check_sound(*project), true);
            }};
}

Reader script_reader() {
    constexpr std::string_view listing =
        "MOTION SCRIPT\n01: JUMP IF SET 019 003\n02: GIVE OBJECT 0209 003 ; a robe\n03: END\n"
        "DISPLAY SCRIPT\nDISPLAY WALL 4\n";
    return {"script", [=] { return std::vector<Bytes>{to_bytes(listing)}; },
            [kit = open_kit("dungeon").kit](ByteView bytes) {
                return read_or_refuse([&] { return parse_scripts(kit.instructions, as_text(bytes)); }).has_value();
            }};
}

} // namespace

std::vector<Reader> all_readers() {
    const auto rich = [] { return tiny_project(false); };
    const auto plain = [] { return tiny_project(true); };
    return {
        format_reader("picture", picture_seeds, {{"tile", "4x4"}}),
        palette_reader(),
        saved_reader("plonk", rich),
        kit_reader(),
        saved_reader("bolo", tiny_bolo_project),
        saved_reader("bolo-text", tiny_bolo_project),
        saved_reader("keymap", plain),
        saved_reader("rpgmap", plain, {{"tile", "2x2"}}),
        saved_reader("csv", plain),
        script_reader(),
        saved_reader("tmx", rich),
        saved_reader("tmj", rich),
        saved_reader("screen", plain, {{"size", "4x3"}}),
        format_reader("tiles", [] { return std::vector<Bytes>{Bytes(16, 0x5A)}; }, {{"tile", "16x2"}, {"depth", 2}})};
}

} // namespace plonk::test
