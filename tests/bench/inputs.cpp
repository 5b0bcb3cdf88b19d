// The pictures and maps that are timed. A name with "tenth" has a tenth of the pixels or cells of its large fellow.
#include "base/random.hpp"
#include "bench/bench.hpp"
#include "formats/formats.hpp"
#include "picture/compose.hpp"
#include "picture/picture_file.hpp"
#include "support/random_project.hpp"

#include <numeric>

namespace plonk::bench {
namespace {

constexpr int sheet_tiles = 320;
constexpr int level_tiles = 250;

/// Blocks of 4x4 pixels in six colours, with a fifth of the pixels replaced by noise: it packs about as real art does.
Tile blocky_tile(Random& random, int depth) {
    std::array<std::uint8_t, 6> inks;
    std::array<std::uint8_t, 16> blocks;
    std::ranges::generate(inks, [&] { return random.below(1 << depth); });
    std::ranges::generate(blocks, [&] { return inks[random.below(6)]; });
    Tile tile{.pixels = Bytes(256)};
    for (int at = 0; at < 256; ++at) {
        tile.pixels[at] = random.percent(20) ? inks[random.below(6)] : blocks[at / 64 * 4 + at % 16 / 4];
    }
    return tile;
}

Project blocky_project(Random& random, int depth, int tiles) {
    Project project = test::random_project(random, {.depth = depth});
    Tileset& tileset = project.edit_tileset(1);
    tileset.tiles = {};
    while (tileset.tiles.size() < tiles) {
        tileset.tiles.push_back(tileset.tiles.empty() ? blank_tile(tileset) : blocky_tile(random, depth));
    }
    return project;
}

Project with_cells(Project project, Size size, const std::vector<Cell>& cells) {
    project.edit_map(1).size = size;
    edit_layer(project, {1, 1}).cells = CellGrid(size, cells);
    return project;
}

/// Short runs of one tile, with tile 0 as the common background.
Project as_level(const Project& project, Random& random, Size size) {
    std::vector<Cell> cells;
    while (cells.size() < size.area()) {
        const int tile = random.percent(30) ? 0 : random.below(level_tiles);
        cells.insert(cells.end(), random.between(1, 4), Cell::of(tile));
    }
    cells.resize(size.area());
    return with_cells(project, size, cells);
}

Project as_sheet(const Project& project, Size size) {
    std::vector<Cell> cells(size.area());
    for (int at = 0; at < std::ssize(cells); ++at) {
        cells[at] = Cell::of(at % project.tileset(1).tiles.size());
    }
    return with_cells(project, size, cells);
}

Project with_objects(Project project, Random& random, int count) {
    Map& map = project.edit_map(1);
    for (int id = 1; id <= count; ++id) {
        const int x = random.below(map.size.width * 16);
        map.objects.push_back(Object{id, "enemy", "", {x, random.below(map.size.height * 16)}, {16, 16}});
    }
    return project;
}

class InputWriter {
public:
    explicit InputWriter(Path folder) : folder_(std::move(folder)) {}

    void pictures(const std::string& name, const Project& project) const {
        const Picture picture = compose_indices(project, project.map(1), Rect::of(project.map(1).size));
        for (const std::string extension : {".png", ".iff"}) {
            write_file(folder_ / (name + extension), encode_picture(picture, name + extension));
        }
        const Picture colours{.size = picture.size, .rgba = to_rgba(picture)};
        write_file(folder_ / ("rgb-" + name + ".png"), encode_picture(colours, "rgb.png"));
    }

    void map(const std::string& name, const Project& project, const Record& values = {}) const {
        const Path path = folder_ / name;
        const Options options(output_options(), values);
        Warnings ignored;
        write_files(encode_project(project, output_format(project, path, options), path, options, ignored),
                    Durability::remakeable);
    }

private:
    Path folder_;
};

} // namespace

void write_inputs(const Path& folder, std::uint64_t seed) {
    Random random(seed);
    const InputWriter write(folder);
    const Project tiles = blocky_project(random, 5, sheet_tiles);
    write.pictures("sheet", as_sheet(tiles, {20, 16}));
    write.pictures("level", as_level(tiles, random, {256, 256}));
    write.pictures("level-tenth", as_level(tiles, random, {81, 81}));
    write.pictures("depth1", as_level(blocky_project(random, 1, sheet_tiles), random, {256, 256}));
    for (const auto& [name, side] : {std::pair{"different", 255}, {"different-tenth", 81}}) {
        const Project different = as_sheet(blocky_project(random, 8, side * side), {side, side});
        write.pictures(name, different);
        write.map(text("{}.plonk", name), different);
    }
    for (const auto& [name, size] : {std::pair{"map256", Size{256, 256}},
                                     {"map1024", {1024, 1024}},
                                     {"map4096", {4096, 4096}},
                                     {"map4096-tenth", {1295, 1295}},
                                     {"wide", {8192, 200}},
                                     {"wide-tenth", {820, 200}},
                                     {"screens", {256, 256}},
                                     {"screens-tenth", {81, 81}}}) {
        const Project level = as_level(tiles, random, size);
        write.map(text("{}.plonk", name), level);
        write.map(text("{}.tmx", name), level);
        write.map(text("{}-zlib.tmx", name), level, {{"compress-layers", true}});
    }
    write.map("objects.plonk", with_objects(as_level(tiles, random, {256, 256}), random, 10000));
    write.map("objects-tenth.plonk", with_objects(as_level(tiles, random, {81, 81}), random, 1000));
    write.map("tiles65535.plonk", as_level(blocky_project(random, 5, 65535), random, {60, 16}));
    std::filesystem::copy(test::source_path("assets/samples"), folder, std::filesystem::copy_options::recursive);
}

} // namespace plonk::bench
