#include "editor/canvas/cell_window.hpp"

#include "base/parallel.hpp"
#include "rules/appearance.hpp"

#include <algorithm>
#include <cmath>

namespace plonk::editor {

bool CellWindow::Axis::update(ViewAxis wanted) {
    if (std::exchange(view, wanted) == wanted) {
        return false;
    }
    constexpr std::uint32_t on_map = 0x100;
    constexpr std::uint32_t repeated = 0x200;
    const int length = view.cells * view.cell_side;
    std::vector<std::uint32_t> entries(view.pixels);
    std::vector<int> shown;
    for (int at = 0; at < view.pixels; ++at) {
        const double place = std::floor(view.start + (at + 0.5) / view.scale);
        const bool inside = place >= 0 && place < length;
        if (inside || (view.wraps && place >= -length && place < 2.0 * length)) {
            const int pixel = floor_mod(static_cast<int>(place), length);
            shown.push_back(pixel / view.cell_side);
            entries[at] = shown.back() << 16 | (inside ? 0 : repeated) | on_map | pixel % view.cell_side;
        }
    }
    std::ranges::sort(shown);
    shown.erase(std::unique(shown.begin(), shown.end()), shown.end());
    for (std::uint32_t& entry : entries) {
        const auto place = std::ranges::lower_bound(shown, static_cast<int>(entry >> 16)) - shown.begin();
        entry = static_cast<std::uint32_t>(place) << 16 | (entry & 0xFFFF);
    }
    table.assign(entries.size(), TexelFormat::u32, entries.data());
    return std::exchange(cells, shown) != shown;
}

std::pair<int, int> CellWindow::Axis::places_of(int first, int end) const {
    const auto place = [&](int cell) {
        return static_cast<int>(std::ranges::lower_bound(cells, cell) - cells.begin());
    };
    return {place(first), place(end)};
}

void CellWindow::update(const Project& project, const Map& map, const Layer& layer, ViewAxis across, ViewAxis down,
                        bool as_stored) {
    const bool moved = static_cast<int>(across_.update(across)) + static_cast<int>(down_.update(down)) > 0;
    const bool afresh = moved || !kit_.shares(project.kit) || as_stored_ != as_stored || tileset_ != layer.tileset;
    const Size size{static_cast<int>(across_.cells.size()), static_cast<int>(down_.cells.size())};
    if (size != texture_.size()) {
        texture_.assign(size, TexelFormat::u32, nullptr);
    }
    for (Rect area : afresh ? std::vector{layer.cells.bounds()} : layer.cells.changed_since(grid_)) {
        // A cell's picture can depend on its neighbours, across the seam too.
        area = map.wraps ? Rect{0, area.y - 1, map.size.width, area.height + 2} : area.grown(1);
        const auto [left, right] = across_.places_of(area.x, area.right());
        const auto [top, bottom] = down_.places_of(area.y, area.bottom());
        const Rect part{left, top, right - left, bottom - top};
        if (part.empty()) {
            continue;
        }
        const std::span<const int> columns = std::span(across_.cells).subspan(left, part.width);
        const int span = columns.back() - columns.front() + 1;
        staged_.resize(part.size().area());
        parallel_for(part.height, span * sizeof(Cell), [&](int first, int end) {
            std::vector<Cell> row(span);
            for (int y = first; y < end; ++y) {
                const Point start{columns.front(), down_.cells[part.y + y]};
                as_stored ? layer.cells.read_row(start, row) : read_shown_row(project, map, layer, start, row);
                std::ranges::transform(columns, &staged_[part.size().index({0, y})],
                                       [&](int column) { return row[column - start.x]; });
            }
        });
        texture_.update(part, TexelFormat::u32, staged_.data());
    }
    grid_ = layer.cells;
    kit_ = project.kit;
    tileset_ = layer.tileset;
    as_stored_ = as_stored;
}

void CellWindow::bind(int first_unit) const {
    across_.table.bind(first_unit);
    down_.table.bind(first_unit + 1);
    texture_.bind(first_unit + 2);
}

} // namespace plonk::editor
