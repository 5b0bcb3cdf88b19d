#include "edit/brush.hpp"

#include "base/limits.hpp"

#include <map>

namespace plonk {
namespace {

/// The weight of each cell, by its bits.
using Choices = std::map<std::uint32_t, int>;

Choices choices_of(const Brush& brush) {
    Choices choices;
    const std::vector<Cell> cells = brush.cells.read(brush.cells.bounds());
    for (std::size_t index = 0; index < cells.size(); ++index) {
        if (!cells[index].empty()) {
            choices[cells[index].bits] += brush.is_random() ? brush.weights[index] : 1;
        }
    }
    return choices;
}

Brush set_of(const Choices& choices) {
    // A kept set is a grid like any other, so it may be no wider than a map.
    const int count = static_cast<int>(choices.size());
    const Size size{std::min(count, max_map_side), ceil_div(count, max_map_side)};
    std::vector<Cell> cells;
    std::vector<int> weights;
    for (const auto& [bits, weight] : choices) {
        cells.push_back({bits});
        weights.push_back(weight);
    }
    cells.resize(size.area());
    weights.resize(size.area());
    return {CellGrid(size, cells), std::move(weights)};
}

} // namespace

Brush brush_from_sheet(const Tileset& tileset, int columns, Rect block) {
    Brush brush{CellGrid(block.size())};
    brush.cells.change_runs(brush.cells.bounds(), [&](Point start, std::span<Cell> run) {
        int tile = (block.y + start.y) * columns + block.x + start.x;
        for (Cell& cell : run) {
            cell = tile < tileset.tiles.size() ? Cell::of(tile) : Cell{};
            ++tile;
        }
    });
    return brush;
}

Brush random_set_of(const Brush& brush) {
    const Choices choices = choices_of(brush);
    return choices.empty() ? brush : set_of(choices);
}

Brush with_choice(const Brush& brush, Cell cell) {
    Choices choices = choices_of(brush);
    ++choices[cell.bits];
    return set_of(choices);
}

Brush without_choice(const Brush& brush, int index) {
    Choices choices = choices_of(brush);
    choices.erase(brush.cells.read(brush.cells.bounds()).at(index).bits);
    return choices.empty() ? brush : set_of(choices);
}

} // namespace plonk
