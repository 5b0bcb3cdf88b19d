#include "base/limits.hpp"
#include "base/random.hpp"
#include "base/text.hpp"
#include "formats/formats.hpp"
#include "formats/lettered_tile.hpp"
#include "formats/losses.hpp"
#include "formats/raw/cell_values.hpp"
#include "formats/raw/raw_formats.hpp"
#include "model/choose.hpp"
#include "model/validate.hpp"
#include "picture/art_index.hpp"
#include "picture/picture_file.hpp"

#include <algorithm>

namespace plonk {
namespace {

/// Those of `export map` that a raw map can be read back through.
OptionList plain_cell_options() {
    OptionList options = cell_value_options();
    std::erase_if(options, [](const Option& option) {
        constexpr std::array kept{"cell", "order", "base", "multiply", "empty", "endian"};
        return !std::ranges::contains(kept, option.name);
    });
    return options;
}

void check_screen_length(std::size_t length, Size size, Width width) {
    const std::size_t wanted = size.area() * bytes_in(width);
    if (length == wanted) {
        return;
    }
    const std::string way_out = length == size.area() * 2 ? "--cell word would fit"
                                : length > wanted
                                    ? text("check --size, or give --skip {} for a header", length - wanted)
                                    : "check --size and --cell";
    fail("it has {} of cells, but {} {}s take {}; {}", counted(static_cast<std::int64_t>(length), "byte"),
         to_text(size), name_of(width), wanted, way_out);
}

/// Tiles that show their numbers, so that the map can be read.
Tileset numbered_tiles(int count, const Options& options) {
    Tileset tileset{.tile_size = options.size("tile"), .depth = options.optional_integer("depth").value_or(4)};
    check_tile_count(count, tileset.tile_size);
    tileset.tiles.push_back(blank_tile(tileset));
    const int papers = (1 << tileset.depth) - 2;
    for (int tile = 1; tile < count; ++tile) {
        tileset.tiles.push_back(
            lettered_tile(std::to_string(tile), tileset.tile_size, 1, papers > 0 ? 2 + tile % papers : 0));
    }
    return tileset;
}

Project with_screen_tiles(CellGrid cells, const Options& options, Warnings& warnings) {
    if (!options.has("tiles")) {
        Tileset tileset = numbered_tiles(highest_tile(cells) + 1, options);
        Palette palette = raw_palette(options, tileset.depth, warnings);
        return make_project(std::move(palette), std::move(tileset), std::move(cells));
    }
    const Path path = to_path(options.text("tiles"));
    const Bytes bytes = read_file(path);
    Record values = options.restricted_to(raw_tile_options()).values();
    // Raw tiles can look like anything, so only a picture or a project is taken for what it seems.
    if (!is_picture(bytes) && extension_of(path) != ".plonk") {
        values.set("from", "tiles");
    }
    const Project art = read_input(bytes, path, {input_options(), values}, warnings).project;
    const Tileset& tileset = art.tileset(art.maps.front().layers.front().tileset);
    Project project = make_project(art.palette(tileset.palette), tileset, std::move(cells));
    project.palettes.edit(0).variant_of = 0;
    project.target = art.target;
    add_missing_tiles(project, warnings);
    return project;
}

/// Tells whether the art is still what the map was opened with, and so has a home in other files.
std::string art_signature(const Project& project, const Tileset& tileset) {
    std::uint64_t signature = 0;
    const auto mix = [&](std::uint64_t part) { signature = Random(signature ^ part).next(); };
    for (const Tile& tile : tileset.tiles) {
        mix(fingerprint(tile));
        mix(fingerprint(Tile{tile.mask}));
    }
    for (const Rgb colour : project.palette(tileset.palette).colours) {
        mix(to_rgb8(colour));
    }
    return text("{:016X}", signature);
}

Project read_screen(const ReadRequest& request, Warnings& warnings) {
    Project project = with_screen_tiles(read_screen_cells(request.bytes, request.options), request.options, warnings);
    const ByteView header = request.bytes.first(request.options.integer("skip"));
    Map& map = project.maps.edit(0);
    map.origin = FormatRecord{"screen", Record{{"header", Array(header.begin(), header.end())},
                                               {"size", to_text(map.size)},
                                               {"cells", request.options.restricted_to(plain_cell_options()).values()},
                                               {"art", art_signature(project, project.tilesets[0])}}};
    return project;
}

Options with_cells_as_read(const Options& options, const Value& origin) {
    Record values = origin["cells"].is_record() ? origin["cells"].record() : Record();
    for (const Member& given : options.values()) {
        values.set(given.name, given.value);
    }
    return {options.list(), values};
}

std::vector<OutputFile> write_screen(const WriteRequest& request, Warnings& losses) {
    const Map& map = chosen_map(request.project, request.options);
    const Layer& layer = chosen_layer(request.project, request.options);
    const Tileset& tileset = request.project.tileset(layer.tileset);
    const Value origin = map.origin->format == "screen" ? map.origin->data : Value();
    std::vector<OutputFile> files{{request.path}};
    if (origin["header"].is_array() && origin["size"] == Value(to_text(map.size))) {
        for (const Value& byte : origin["header"].array()) {
            put_u8(files[0].bytes, byte.integer(0, 255));
        }
    } else if (origin["header"].is_array() && !origin["header"].array().empty()) {
        losses.emplace_back(
            "the file's header was for a map of another size, and is left out; `export map --header` writes one");
    }
    const CellValues values(request.project, tileset, with_cells_as_read(request.options, origin));
    put_bytes(files[0].bytes, values.encode(layer.cells));
    if (origin["art"] != Value(art_signature(request.project, tileset))) {
        losses.emplace_back(
            "the format does not hold the tiles or the palette; `export tiles` and `export palette` write them");
    }
    report_layer_losses(request, {.flips = true}, losses);
    if (values.numbering().baked_count() > 0) {
        losses.emplace_back("flipped tiles have numbers after the last tile, where `plonk export tiles` puts them");
    }
    return files;
}

} // namespace

OptionList screen_cell_options() {
    return OptionList{
               labelled("Map size", size_option("size", {}, 1, max_map_side, "The size of a raw map, in cells"))} +
           plain_cell_options() +
           OptionList{labelled("Skip bytes", integer_option("skip", 0, 0, 65535, "The length of a raw map's header"))};
}

CellGrid read_screen_cells(ByteView bytes, const Options& options) {
    if (!options.has("size")) {
        fail_usage("a raw screen map does not say how large it is; give --size WxH, in cells");
    }
    const Size size = options.size("size");
    const auto width = options.choice<Width>("cell");
    const auto order = options.choice<CellOrder>("order");
    const Endian endian = endian_of(options);
    const std::int64_t base = options.long_integer("base");
    const std::int64_t step = options.long_integer("multiply");
    const std::int64_t highest = (std::int64_t{1} << bits_in(width)) - 1;
    // Where tiles count from above 0, that is the empty cell, as it is on the way out.
    const std::int64_t empty = options.has("empty") ? options.long_integer("empty") & highest : base > 0 ? 0 : -1;
    bytes = bytes.subspan(std::min<std::size_t>(options.integer("skip"), bytes.size()));
    check_screen_length(bytes.size(), size, width);
    CellGrid cells(size);
    std::vector<Cell> row(size.width);
    for (Point at; at.y < size.height; ++at.y) {
        for (at.x = 0; at.x < size.width; ++at.x) {
            const std::int64_t value =
                load_number(&bytes[cell_place(at, size, order) * bytes_in(width)], width, endian);
            const std::int64_t tile = step == 1 ? value - base : (value - base) / step;
            if (value != empty && (tile < 0 || tile >= max_tiles || tile * step + base != value)) {
                fail_at("cell " + to_text(at),
                        "{} is the value of no tile; check --base, --multiply and --endian, or give --empty {}", value,
                        value);
            }
            row[at.x] = value == empty ? Cell{} : Cell::of(static_cast<int>(tile));
        }
        cells.write_row({0, at.y}, row);
    }
    return cells;
}

Format screen_format() {
    return {.name = "screen",
            .description = "Raw screen map",
            .extensions = {".map", ".scr"},
            .read_options = screen_cell_options() +
                            OptionList{path_option("tiles", "A raw map's tiles: raw ones, a picture or a project")} +
                            raw_tile_options(),
            .write_options = plain_cell_options(),
            .read = read_screen,
            .write = write_screen};
}

} // namespace plonk
