// One layer as Tiled exports it: a line for each row, tiles by their own numbers, -1 for none, flips in the top bits.
#include "base/limits.hpp"
#include "base/progress.hpp"
#include "base/text.hpp"
#include "formats/formats.hpp"
#include "formats/lettered_tile.hpp"
#include "formats/losses.hpp"
#include "formats/tiled/layer_data.hpp"
#include "formats/tiled/parts.hpp"
#include "formats/tiled/tiled_formats.hpp"
#include "model/choose.hpp"
#include "model/validate.hpp"
#include "picture/grab.hpp"

#include <algorithm>
#include <charconv>

namespace plonk::tiled {
namespace {

/// A field with nothing in it, until it is known whether it is a cell.
constexpr Cell blank_field = Cell::of(-1, 0, 1);

using CsvRow = std::vector<Cell>;

char separator_of(std::string_view content) {
    const std::size_t found = content.find_first_of(",;\t|");
    // A spreadsheet that puts semicolons between fields may have commas in its numbers.
    return content.contains(';') ? ';' : found == std::string_view::npos ? ',' : content[found];
}

Cell cell_of_field(std::string_view field, int column) {
    std::int64_t number = 0;
    if (const auto [stop, error] = std::from_chars(field.data(), field.data() + field.size(), number);
        error != std::errc() || stop != field.data() + field.size()) {
        field = trim(field);
        field = field.size() > 1 && field.starts_with('"') && field.ends_with('"')
                    ? trim(field.substr(1, field.size() - 2))
                    : field;
        if (field.empty()) {
            return blank_field;
        }
        // Three noughts after the point might be thousands.
        const std::size_t point = std::min(field.find_first_of(".,"), field.size());
        const bool is_whole =
            field.find_first_not_of('0', point + 1) == std::string_view::npos && field.size() != point + 4;
        const std::optional<std::int64_t> typed = parse_integer(is_whole ? field.substr(0, point) : field);
        if (!typed) {
            fail("field {} is \"{:.30}\", but must be a tile number, or -1 for none; delete any headings and notes",
                 column, field);
        }
        number = *typed;
    }
    const auto id = static_cast<GlobalId>(number);
    if (number != -1 && ((id & id_bits) >= max_tiles || (number != id && number != static_cast<std::int32_t>(id)))) {
        fail("field {} is {}, but a tile number is from 0 to {}, or -1 for none", column, number, max_tiles - 1);
    }
    return number == -1 ? Cell{} : Cell::of(static_cast<int>(id & id_bits), flips_of(id));
}

struct CsvLine {
    int number = 0;
    CsvRow row;
    Range filled; ///< From its first field that is not blank to its last.
};

CsvLine read_csv_line(std::string_view typed, int number, char separator) {
    CsvLine line{number, {}, {max_map_side, -1}};
    // One more than a row can have, for a separator at its end.
    for (std::size_t start = 0; start <= typed.size() && line.row.size() <= max_map_side;) {
        const std::size_t end = std::find(typed.begin() + start, typed.end(), separator) - typed.begin();
        const auto column = static_cast<int>(line.row.size());
        line.row.push_back(cell_of_field(typed.substr(start, end - start), column + 1));
        line.filled = line.row.back() == blank_field ? line.filled : Range{std::min(line.filled.first, column), column};
        start = end + 1;
    }
    return line;
}

/// Lines with no field at all are left out.
std::vector<CsvLine> read_csv_lines(std::string_view content) {
    if (content.contains('\0')) {
        fail("this is not UTF-8 text; save the file as CSV in UTF-8");
    }
    const char separator = separator_of(content);
    const std::vector<std::string_view> lines = split_lines(content);
    std::vector<CsvLine> read;
    for (int number = 1; number <= std::ssize(lines); ++number) {
        const std::string_view line = lines[number - 1];
        report_progress(number, lines.size());
        if (line.find_first_not_of(" \x1A") == std::string_view::npos || (number == 1 && line.starts_with("sep="))) {
            continue;
        }
        try {
            read.push_back(read_csv_line(line, number, separator));
        } catch (const Error& error) {
            fail_at(text("line {}", number), "{}", error.cause());
        }
        checked_map_size(std::max(read.back().filled.last + 1, 1), std::ssize(read));
    }
    return read;
}

/// In a sheet that leaves empty cells blank, every blank field is a cell. In one that does not, they are only the
/// spreadsheet's margins, and all rows must be of one length.
CellGrid parse_csv(std::string_view content, Warnings& warnings) {
    std::vector<CsvLine> lines = read_csv_lines(content);
    Range filled{max_map_side, -1};
    int fields = 0;
    for (const CsvLine& line : lines) {
        filled = {std::min(filled.first, line.filled.first), std::max(filled.last, line.filled.last)};
        fields = std::max(fields, static_cast<int>(line.row.size()));
    }
    if (filled.count() < 1) {
        fail("it has no tile numbers");
    }
    const auto is_blank_line = [](const CsvLine& line) { return line.filled.last < 0; };
    const bool has_gaps = std::ranges::any_of(lines, [&](const CsvLine& line) {
        const int end = std::min(static_cast<int>(line.row.size()), filled.last + 1);
        return !is_blank_line(line) &&
               std::count(line.row.begin() + filled.first, line.row.begin() + end, blank_field) > 0;
    });
    if (has_gaps) {
        filled = {0, fields - 1};
    } else if (std::erase_if(lines, is_blank_line) > 0 || filled.count() < fields) {
        warnings.emplace_back("blank rows and columns are left out; fill them with -1 if they are part of the map");
    }
    CellGrid cells(checked_map_size(filled.count(), std::ssize(lines)));
    for (int y = 0; y < std::ssize(lines); ++y) {
        if (!has_gaps && lines[y].filled != filled) {
            fail_at(text("line {}", lines[y].number), "it has {}, but the longest row has {}; fill it up with -1",
                    counted(lines[y].filled.count(), "cell"), filled.count());
        }
        std::ranges::replace(lines[y].row, blank_field, Cell{});
        cells.write_row({-filled.first, y}, lines[y].row);
    }
    return cells;
}

bool looks_like_csv(ByteView bytes) {
    const std::vector<std::string_view> lines = split_lines(as_text(bytes).substr(0, 1 << 18));
    const auto commas = [](std::string_view line) {
        return line.find_first_not_of("0123456789,-") == std::string_view::npos ? std::ranges::count(line, ',') : 0;
    };
    return lines.size() > 1 && commas(lines[0]) > 0 && commas(lines[0]) == commas(lines[1]);
}

Project numbered_project(CellGrid cells, Size tile_size) {
    Tileset tileset{.tile_size = tile_size};
    const int count = std::max(highest_tile(cells) + 1, 1);
    check_tile_count(count, tile_size);
    // The darker of the default colours, so that white figures show on them.
    constexpr std::array papers{8, 11, 12, 10, 6, 3, 2, 15};
    for (int number = 0; number < count; ++number) {
        tileset.tiles.push_back(lettered_tile(std::to_string(number), tile_size, 1, papers[number % papers.size()]));
    }
    Palette palette = default_palette(tileset.depth);
    return make_project(std::move(palette), std::move(tileset), std::move(cells));
}

Project read_csv(const ReadRequest& request, Warnings& warnings) {
    CellGrid cells = parse_csv(as_text(request.bytes), warnings);
    if (!request.options.has("sheet")) {
        warnings.emplace_back(
            "a CSV layer has no pictures, so its tiles show their numbers; --sheet FILE gives it some");
        return numbered_project(std::move(cells), request.options.size("tile"));
    }
    Project project =
        open_input(to_path(request.options.text("sheet")), request.options.restricted_to(grab_options()), warnings)
            .project;
    const Layer model = project.maps[0].layers[0];
    project.maps = {};
    add_with_id(project.maps, make_map("main", model.tileset, std::move(cells)));
    project.maps.edit(0).layers[0].colour_offset = model.colour_offset;
    add_missing_tiles(project, warnings);
    return project;
}

Bytes layer_csv(const Project& project, const Layer& layer, Warnings& losses) {
    const Tileset& tileset = project.tileset(layer.tileset);
    CellIds id_of{{~GlobalId{0}}, tileset.tile_size.width == tileset.tile_size.height};
    const std::vector<TilesetPart> parts = parts_of(tileset);
    for (const TilesetPart& part : parts) {
        for (int tile = 0; tile < part.tiles.count(); ++tile) {
            id_of.ids.push_back(tile);
        }
    }
    if (parts.size() > 1) {
        losses.push_back(text("as in Tiled, the CSV of layer \"{}\" does not say which tileset a tile is from; give "
                              "--tileset NAME or --global-ids",
                              layer.name));
    }
    return signed_rows(layer.cells, id_of);
}

std::vector<OutputFile> write_csv(const WriteRequest& request, Warnings& losses) {
    Project project = with_chosen_numbers(request.project, request.options);
    const bool writes_all = request.options.flag("all-layers");
    const Id map_id = chosen_map(project, request.options).id;
    if (writes_all && (request.path == "-" || request.options.has("layer") || request.options.flag("global-ids"))) {
        fail_usage("--all-layers cannot go with --layer, --global-ids or standard output");
    }
    const Layer chosen = chosen_layer(project, request.options);
    const std::vector<Layer> layers = writes_all ? project.map(map_id).layers : std::vector{chosen};
    std::vector<OutputFile> files;
    for (const Layer& layer : layers) {
        const Path path =
            layers.size() == 1 ? request.path : path_beside(request.path, "_" + layer.name, ".csv", files);
        files.push_back({path, layer_csv(project, layer, losses)});
    }
    if (writes_all) {
        project.edit_map(map_id).layers = {chosen};
    }
    report_layer_losses({project, request.path, request.options}, {.flips = true}, losses);
    return files;
}

} // namespace

Format csv_format() {
    return {.name = "csv",
            .description = "CSV layer",
            .extensions = {".csv"},
            .read_options =
                OptionList{path_option("sheet", "The picture in which the tiles of an rpgmap or a CSV layer lie")} +
                grab_options(),
            .write_options = {flag_option("all-layers", "Write a CSV for each layer, as NAME_LAYER.csv"),
                              global_ids_option()},
            .recognise = looks_like_csv,
            .read = read_csv,
            .write = write_csv};
}

} // namespace plonk::tiled
