#include "base/limits.hpp"
#include "base/progress.hpp"
#include "base/text.hpp"
#include "formats/kit_file.hpp"
#include "formats/lettered_tile.hpp"
#include "formats/rpgmap/rpgmap.hpp"
#include "formats/rpgmap/rpgmap_text.hpp"
#include "formats/typed_text.hpp"
#include "picture/grab.hpp"
#include "picture/picture_file.hpp"
#include "rules/cell_flags.hpp"

#include <numeric>

namespace plonk {
namespace {

struct RpgSquare {
    Point source; ///< u and v.
    int line = 0;
    bool blocked = false;
};

struct RpgFile {
    Size size;
    std::vector<RpgSquare> squares; ///< Column by column.
    /// For "header", "X,Y" and "end": the comments and blank lines above that line, and the line if it has a comment.
    Record remarks;
};

void require_fields(const RpgLine& line, int wanted, std::string_view form) {
    if (!line.is_sound) {
        fail("\"{}\" is not a whole number from 0 up; {}", line.fault, form);
    }
    if (line.count != wanted) {
        fail("the line has {}; {}", counted(line.count, "number"), form);
    }
}

void add_square(RpgFile& file, const RpgLine& line, int number) {
    require_fields(line, 3, "a square is u,v,blocked");
    if (line.numbers[2] > 1) {
        fail("blocked is {}, but must be 0 or 1", line.numbers[2]);
    }
    if (file.squares.size() == file.size.area()) {
        fail("this is a square too many: the header makes the map {}, which is {}", to_text(file.size),
             counted(std::ssize(file.squares), "square"));
    }
    file.squares.push_back({{line.numbers[0], line.numbers[1]}, number, line.numbers[2] == 1});
}

void check_complete(const RpgFile& file) {
    if (file.size.empty()) {
        fail("the header is missing: a line with the highest x and y, such as 2,2");
    }
    const Size as_sizes{file.size.width - 1, file.size.height - 1};
    if (file.squares.size() < file.size.area()) {
        fail("the file ends after {}, but its header makes the map {}, which needs {}{}",
             counted(std::ssize(file.squares), "square"), to_text(file.size), file.size.area(),
             as_sizes.empty() || as_sizes.area() != file.squares.size()
                 ? ""
                 : text("; the header gives the highest x and y, so write {},{}", as_sizes.width - 1,
                        as_sizes.height - 1));
    }
}

RpgFile parse_rpgmap(std::string_view content) {
    const std::vector<std::string_view> lines = split_lines(content);
    RpgFile file;
    Array remarks;
    int number = 0;
    try {
        for (const std::string_view typed : lines) {
            if (++number % 65536 == 0) {
                report_progress(number, lines.size());
            }
            const RpgLine line = parse_rpg_line(typed);
            if (line.count == 0 || !line.comment.empty()) {
                remarks.emplace_back(typed);
            }
            if (line.count == 0) {
                continue;
            }
            const int index = static_cast<int>(file.squares.size());
            if (!remarks.empty()) {
                const int height = file.size.height;
                file.remarks.append(height == 0 ? "header" : to_text(Point{index / height, index % height}),
                                    std::exchange(remarks, {}));
            }
            if (file.size.empty()) {
                require_fields(line, 2, "the header is the highest x and y, such as 2,2");
                file.size = checked_map_size(line.numbers[0] + 1, line.numbers[1] + 1);
                file.squares.reserve(std::min(file.size.area(), lines.size()));
            } else {
                add_square(file, line, number);
            }
        }
        check_complete(file);
    } catch (const Error& error) {
        fail_at(text("line {}", std::max(number, 1)), "{}", error.cause());
    }
    if (!remarks.empty()) {
        file.remarks.append("end", std::move(remarks));
    }
    return file;
}

/// The largest square that every position is a multiple of, or the usual size where the positions do not tell.
int likely_tile_side(const RpgFile& file, const Options& options) {
    int step = 0;
    for (const RpgSquare& square : file.squares) {
        for (const int position : {square.source.x, square.source.y}) {
            step = std::gcd(step, position - options.integer("margin"));
        }
    }
    // A map that happens to use only every other tile is likelier than one of such large tiles.
    while (step > 64 && step % 2 == 0 && options.integer("spacing") == 0) {
        step /= 2;
    }
    const int side = step - options.integer("spacing");
    return side < 4 || side > max_tile_side ? options.size("tile").width : side;
}

/// The column and row of each square's tile in the sheet.
std::vector<Point> sheet_places(const RpgFile& file, const SheetGrid& grid, bool has_sheet) {
    const Size step{grid.tile_size.width + grid.spacing, grid.tile_size.height + grid.spacing};
    const Size cells = has_sheet ? grid.cells() : Size{};
    std::vector<Point> places;
    places.reserve(file.squares.size());
    for (const RpgSquare& square : file.squares) {
        const Point from = square.source - Point{grid.margin, grid.margin};
        places.push_back({from.x / step.width, from.y / step.height});
        if (from.x < 0 || from.y < 0 || from.x % step.width != 0 || from.y % step.height != 0) {
            fail_at(text("line {}", square.line),
                    "{} is not the corner of a tile of {}; correct it, or give --tile WxH", to_text(square.source),
                    to_text(grid.tile_size));
        }
        if (has_sheet && !cells.contains(places.back())) {
            fail_at(text("line {}", square.line), "{} lies outside the sheet, which is {}", to_text(square.source),
                    to_text(grid.area.size()));
        }
    }
    return places;
}

Project placeholder_project(const std::vector<Point>& places, Size tile_size) {
    Rect used;
    for (const Point place : places) {
        used = used.united(Rect::spanning({}, place));
    }
    check_tile_count(static_cast<std::int64_t>(used.size().area()), tile_size);
    Tileset tileset{.tile_size = tile_size, .columns = used.width};
    Palette palette;
    for (const std::uint32_t colour : {0x000, 0xFFF, 0x475, 0x457, 0x754, 0x646, 0x366, 0x663, 0x556}) {
        palette.colours.push_back(from_rgb4(colour));
    }
    for (int number = 0; number < used.width * used.height; ++number) {
        tileset.tiles.push_back(lettered_tile(std::to_string(number), tile_size, 1, 2 + number % 7));
    }
    return make_project(std::move(palette), std::move(tileset), CellGrid({1, 1}));
}

OptionList sheet_options() {
    OptionList options = grab_options();
    const std::array unsuited{"unique", "flips", "max-tiles", "frames", "crop"};
    std::erase_if(options, [&](const Option& option) { return std::ranges::contains(unsuited, option.name); });
    return options;
}

bool looks_like_rpgmap(ByteView bytes) {
    const std::string_view start = as_text(bytes).substr(0, 1 << 14);
    std::vector<RpgLine> lines;
    for (const std::string_view typed : split_lines(start)) {
        if (const RpgLine line = parse_rpg_line(typed); line.count > 0) {
            lines.push_back(line);
        }
    }
    if (lines.size() < 2 || lines[0].count != 2) {
        return false;
    }
    // A table's first row may also end in an empty cell, but its third column is rarely all 0 and 1.
    const auto is_square = [](const RpgLine& line) { return line.holds(3) && line.numbers[2] <= 1; };
    const auto squares = std::ranges::count_if(lines, is_square);
    if (!lines[0].is_sound || (!lines[0].ends_in_separator && lines[1].count != 3)) {
        return 2 * squares > std::ssize(lines);
    }
    const bool count_agrees = squares == (lines[0].numbers[0] + std::int64_t{1}) * (lines[0].numbers[1] + 1);
    return !lines[0].ends_in_separator || count_agrees || squares > 500;
}

} // namespace

Project read_rpgmap(const ReadRequest& request, Warnings& warnings) {
    Record record;
    store_habits(read_habits(as_text(request.bytes)), record);
    RpgFile file = parse_rpgmap(as_text(request.bytes));

    Record values = request.options.restricted_to(sheet_options()).values();
    const bool has_sheet = request.options.has("sheet");
    if (!values.contains("tile")) {
        const int side = likely_tile_side(file, request.options);
        values.set("tile", to_text(Size{side, side}));
        if (has_sheet) {
            warnings.push_back(text("the sheet is taken to have tiles of {0}x{0}; give --tile WxH to be sure", side));
        }
    }
    const Options options(grab_options(), values);
    const Path sheet = to_path(request.options.text("sheet"));
    std::vector<Picture> frames(1, has_sheet ? open_picture(sheet, warnings) : Picture{.size = {1 << 30, 1 << 30}});
    const SheetGrid grid = grid_for(frames[0].size, options);
    const std::vector<Point> places = sheet_places(file, grid, has_sheet);
    Project project = !has_sheet ? placeholder_project(places, grid.tile_size) : in_file(to_text(sheet), [&] {
        return grabbed_project(grab(std::move(frames), options, warnings), sheet, options);
    });
    project.kit = open_kit("rpg").kit;
    project.kit.edit().tileset = project.tilesets[0].id;

    const int columns = project.tilesets[0].columns;
    const unsigned blocked = flag_mask(cell_flag_named(*project.kit, "blocked"));
    std::vector<Cell> cells(file.size.area());
    for (int x = 0, index = 0; x < file.size.width; ++x) {
        for (int y = 0; y < file.size.height; ++y, ++index) {
            cells[file.size.index({x, y})] =
                Cell::of(places[index].y * columns + places[index].x, 0, file.squares[index].blocked ? blocked : 0);
        }
    }
    for (const char* name : {"margin", "spacing"}) {
        if (options.integer(name) != 0) {
            record.set(name, options.integer(name));
        }
    }
    if (!file.remarks.empty()) {
        record.set("remarks", std::move(file.remarks));
    }
    Map& map = project.maps.edit(0);
    map.size = file.size;
    map.layers[0].cells = CellGrid(file.size, cells);
    map.origin = FormatRecord{"rpgmap", std::move(record)};
    return project;
}

Format rpgmap_format() {
    return {.name = "rpgmap",
            .description = "RPG text map",
            .extensions = {".txt"},
            .read_options =
                OptionList{path_option("sheet", "The picture in which the tiles of an rpgmap or a CSV layer lie")} +
                sheet_options(),
            .recognise = looks_like_rpgmap,
            .read = read_rpgmap,
            .write = write_rpgmap};
}

} // namespace plonk
