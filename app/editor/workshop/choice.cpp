#include "editor/workshop/choice.hpp"

#include "base/limits.hpp"
#include "edit/colours/mixing.hpp"
#include "edit/tiles/holding.hpp"
#include "edit/tiles/tracing.hpp"
#include "edit/tiles/use_counter.hpp"
#include "model/validate.hpp"

namespace plonk::editor {
namespace {

struct ChosenTiles {
    CellGrid brush;
    int tile_count = -1;
    std::vector<int> tiles;
};

/// Takes back the stamp that was lent to the project last.
CellGrid take_last_stamp(Project& project) {
    CellGrid cells = project.stamps.back().cells;
    project.stamps.pop_back();
    return cells;
}

} // namespace

int current_tile(const Document& document) {
    const int tile = document.drawing.brush.first().tile();
    return tile < document.tileset().tiles.size() ? tile : -1;
}

bool has_current_tile(const Editor& editor) {
    return current_tile(editor.document()) >= 0;
}

const std::vector<int>& chosen_tiles(const Document& document) {
    ChosenTiles& cached = document.state<ChosenTiles>();
    const CellGrid& brush = document.drawing.brush.cells;
    const int count = document.tileset().tiles.size();
    if (!cached.brush.shares(brush) || cached.tile_count != count) {
        cached = {brush, count, tiles_among(brush, count)};
    }
    return cached.tiles;
}

void choose_tiles(Document& document, std::span<const int> tiles) {
    std::vector<Cell> cells(tiles.size());
    std::ranges::transform(tiles, cells.begin(), [](int tile) { return Cell::of(tile); });
    if (!cells.empty()) {
        document.drawing.use({CellGrid({static_cast<int>(cells.size()), 1}, cells),
                              std::vector<int>(cells.size() > 1 ? cells.size() : 0, 1)});
    }
}

void step_off_blank_tile(Document& document) {
    const Tileset& tileset = document.tileset();
    const int tile = current_tile(document);
    if (tile >= 0 && tile + 1 < tileset.tiles.size() && tileset.tiles[tile].pixels == blank_tile(tileset).pixels) {
        choose_tiles(document, std::array{tile + 1});
    }
}

void rearrange_tiles(Document& document, std::string label, const Change& change) {
    const Tileset& tileset = document.tileset();
    const auto existing = [&](CellGrid cells) {
        return highest_tile(cells) < tileset.tiles.size() ? cells : CellGrid(cells.size());
    };
    const int old_tile = current_tile(document);
    CellGrid brush = existing(document.drawing.brush.cells);
    CellGrid background = existing(CellGrid({1, 1}, document.drawing.background));
    document.edit(std::move(label), [&](Project& project) {
        project.stamps.push_back(Stamp{.tileset = tileset.id, .cells = background});
        project.stamps.push_back(Stamp{.tileset = tileset.id, .cells = brush});
        change(project);
        brush = take_last_stamp(project);
        background = take_last_stamp(project);
    });
    document.drawing.brush.cells = brush;
    document.drawing.background = background.at({});
    if (current_tile(document) < 0) {
        document.drawing.use(Brush::of(Cell::of(std::min(std::max(old_tile, 0), document.tileset().tiles.size() - 1))));
    }
}

void keeping_brush(Document& document, const std::function<void()>& action) {
    const Tileset before = document.tileset();
    action();
    if (const Tileset& after = document.tileset(); after.id == before.id && !after.tiles.shares(before.tiles)) {
        Drawing& drawing = document.drawing;
        drawing.brush.cells = traced_cells(drawing.brush.cells, before, after);
        drawing.background = traced_cells(CellGrid({1, 1}, drawing.background), before, after).at({});
    }
}

std::span<const std::int64_t> tile_uses(const Document& document) {
    return document.state<TileUseCounter>().count(document.project(), document.tileset().id);
}

int shown_colour_count(const Document& document) {
    const int stored = static_cast<int>(document.palette().colours.size());
    const int reachable = document.layer().colour_offset + (1 << document.tileset().depth);
    return std::min(std::max(std::min(stored, 1 << max_depth_of(document.project().target)), reachable), max_colours);
}

ColourChoice& colour_choice(const Document& document) {
    ColourChoice& choice = document.state<ColourChoice>();
    const int last = shown_colour_count(document) - 1;
    choice = {std::clamp(choice.current, 0, last), std::clamp(choice.anchor, 0, last)};
    return choice;
}

ImU32 ink_on(Rgb colour) {
    return brightness_of(colour) > brightness_of({128, 128, 128}) ? IM_COL32_BLACK : IM_COL32_WHITE;
}

} // namespace plonk::editor
