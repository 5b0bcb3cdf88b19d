#include "edit/strokes.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "generate/blob.hpp"
#include "generate/walk.hpp"
#include "rules/kit_lookup.hpp"
#include "shapes/drag.hpp"
#include "shapes/flood.hpp"

namespace plonk {
namespace {

RowTest holds_tile_of(const CellGrid& cells, Point at) {
    return [&cells, tile = cells.at(at).tile()](Point start, int count) {
        RowBits bits = 0;
        cells.for_each_run({start.x, start.y, count, 1}, [&](Point from, std::span<const Cell> run) {
            bits |= bits_where(static_cast<int>(run.size()), [&](int x) { return run[x].tile() == tile; })
                    << (from.x - start.x);
        });
        return bits;
    };
}

std::vector<std::string> characters_of(std::string_view words) {
    std::vector<std::string> characters;
    while (!words.empty()) {
        characters.emplace_back(words.substr(0, std::max<std::size_t>(utf8_length(words), 1)));
        words.remove_prefix(characters.back().size());
    }
    return characters;
}

/// The top left tile of each glyph that the tileset holds whole.
std::map<std::string, int> glyph_tiles(const Tileset& tileset, const FontSheet& sheet) {
    std::vector<std::string> characters = characters_of(sheet.characters);
    for (char letter = ' '; sheet.characters.empty() && letter <= '~'; ++letter) {
        characters.emplace_back(1, letter);
    }
    const int columns = std::max(tileset.columns, sheet.glyph.width);
    std::map<std::string, int> tiles;
    Point at{sheet.first_tile % columns, sheet.first_tile / columns};
    for (const std::string& character : characters) {
        if (at.x + sheet.glyph.width > columns) {
            at = {0, at.y + sheet.glyph.height};
        }
        if ((at.y + sheet.glyph.height - 1) * columns + at.x + sheet.glyph.width <= tileset.tiles.size()) {
            tiles.emplace(character, at.y * columns + at.x);
        }
        at.x += sheet.glyph.width;
    }
    return tiles;
}

/// -1 for a space that has no glyph.
int glyph_tile(const std::map<std::string, int>& tiles, const std::string& character) {
    for (const std::string& form : {character, upper_case(character), lower_case(character)}) {
        if (const auto found = tiles.find(form); found != tiles.end()) {
            return found->second;
        }
    }
    if (character != " ") {
        fail("the font sheet has no \"{}\"; check its first tile and its characters", character);
    }
    return -1;
}

} // namespace

bool draws_block(const Drawing& drawing) {
    return !drawing.special && drawing.brush.size() != Size{1, 1};
}

Pencil::Pencil(const Drawing& drawing, Tip tip, int width, Point start) : drawing_(drawing), tip_(tip), start_(start) {
    const bool is_block = tip == Tip::brush && draws_block(drawing);
    size_ = is_block ? drawing.brush.size() : Size{width, width};
    const Size least = is_block ? size_ : Size{1, 1};
    const Size snap = drawing.snap;
    stride_ = {ceil_div(least.width, snap.width) * snap.width, ceil_div(least.height, snap.height) * snap.height};
    const Point middle{(size_.width - 1) / 2, (size_.height - 1) / 2};
    origin_ = snapped(start - middle, snap);
    start_ = origin_ + middle;
}

Rect Pencil::dab_at(Point step) const {
    return Rect::at(origin_ + Point{step.x * stride_.width, step.y * stride_.height}, size_);
}

void Pencil::drag_to(Project& project, LayerRef where, Point cell, Through through) {
    const Point offset = snapped(cell - start_, stride_);
    const Point target{offset.x / stride_.width, offset.y / stride_.height};
    const auto ink_at = [&](Point origin) {
        return tip_ == Tip::brush ? foreground_ink(drawing_, origin) : erasing_ink(drawing_);
    };
    const bool are_apart = stride_ != size_ && tip_ == Tip::brush && draws_block(drawing_);
    std::vector<Point> corners;
    for (const Point step : line_points(std::exchange(step_, target), target, drawing_.joins)) {
        corners.push_back(dab_at(step).origin());
        if (are_apart) {
            draw(project, where, drawing_, dab_at(step), ink_at(corners.back()), through);
        }
    }
    if (!are_apart) {
        draw(project, where, drawing_, swept(Region::of(corners), Rect::of(size_)), ink_at(origin_), through);
    }
}

Joins joins_for(const Project& project, LayerRef where, const Drawing& drawing) {
    const bool is_traversable = !drawing.special && follows_kit(project, layer_of(project, where)) &&
                                is_in_class(project, drawing.brush.first().tile(), "traversable");
    return is_traversable ? Joins::sides : drawing.joins;
}

void draw_line(Project& project, LayerRef where, const Drawing& drawing, Point from, Point to) {
    if (draws_block(drawing)) {
        return Pencil(drawing, Pencil::Tip::brush, 1, from).drag_to(project, where, to, {});
    }
    const Region shape = line(from, to, drawing.line_width, joins_for(project, where, drawing));
    draw(project, where, drawing, shape, foreground_ink(drawing));
}

void draw_walk(Project& project, LayerRef where, const Drawing& drawing, Point from, Point to) {
    Random random(drawing.seed);
    const Region path = random_walk(from, to, working_area(drawing, project.map(where.map)), usual_wander, random);
    draw(project, where, drawing, path, foreground_ink(drawing, from));
}

Region blob_at(const Project& project, LayerRef where, const Drawing& drawing, Point at, int cells) {
    Random random(drawing.seed);
    return blob(layer_of(project, where).cells, at, working_area(drawing, project.map(where.map)), cells, random);
}

void draw_blob(Project& project, LayerRef where, const Drawing& drawing, Point at, int cells) {
    draw(project, where, drawing, blob_at(project, where, drawing, at, cells), foreground_ink(drawing, at),
         {.pattern = false});
}

Region joined_cells(const Map& map, const Layer& layer, Point at, const Region& within) {
    const RowTest holds_tile = holds_tile_of(layer.cells, at);
    const auto is_open = [&](Point start, int count) {
        return holds_tile(start, count) & (within.empty() ? ~RowBits{0} : within.bits_at(start));
    };
    return map.size.contains(at) ? flood(map.size, at, is_open, map.wraps ? Edges::wrap : Edges::closed) : Region{};
}

Region same_tile_cells(const Layer& layer, Point at) {
    const CellGrid& cells = layer.cells;
    return cells.size().contains(at) ? region_where(cells.bounds(), holds_tile_of(cells, at)) : Region{};
}

Brush lettering_from_sheet(const Tileset& tileset, const FontSheet& sheet, std::string_view words) {
    const std::map<std::string, int> tiles = glyph_tiles(tileset, sheet);
    std::vector<std::vector<std::string>> lines;
    std::int64_t longest = 1;
    for (const std::string_view line : split_lines(words)) {
        longest = std::max(longest, std::ssize(lines.emplace_back(characters_of(line))));
    }
    CellGrid cells(checked_map_size(longest * sheet.glyph.width,
                                    std::max<std::int64_t>(std::ssize(lines), 1) * sheet.glyph.height));
    for (int row = 0; row < std::ssize(lines); ++row) {
        for (int column = 0; column < std::ssize(lines[row]); ++column) {
            const int tile = glyph_tile(tiles, lines[row][column]);
            const Point corner{column * sheet.glyph.width, row * sheet.glyph.height};
            Region(tile < 0 ? Rect{} : Rect::of(sheet.glyph)).for_each_point([&](Point part) {
                cells.set(corner + part,
                          Cell::of(tile + part.y * std::max(tileset.columns, sheet.glyph.width) + part.x));
            });
        }
    }
    return {cells};
}

} // namespace plonk
