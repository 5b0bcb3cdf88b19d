#include "support/cell_art.hpp"

#include "support/random_project.hpp"

namespace plonk::test {

Art art_of(const Region& region) {
    const Rect bounds = region.bounds();
    Art art(bounds.height, std::string(bounds.width, '.'));
    region.for_each_point([&](Point at) { art[at.y - bounds.y][at.x - bounds.x] = '#'; });
    return art;
}

Art art_of(const CellGrid& cells) {
    Art art(cells.size().height, std::string(cells.size().width, '.'));
    Region(cells.bounds()).for_each_point([&](Point at) {
        art[at.y][at.x] = cells.at(at).empty() ? '.' : static_cast<char>('0' + cells.at(at).tile());
    });
    return art;
}

Art art_of(const Project& project) {
    return art_of(project.maps.front().layers.front().cells);
}

Region cells_holding(const Project& project, int tile) {
    const CellGrid& cells = project.maps.front().layers.front().cells;
    return region_where(cells.bounds(), [&](Point start, int count) {
        return bits_where(count, [&](int x) { return cells.at(start + Point{x, 0}).tile() == tile; });
    });
}

CellGrid cells_of(const Art& art) {
    CellGrid cells({static_cast<int>(art.front().size()), static_cast<int>(art.size())});
    Region(cells.bounds()).for_each_point([&](Point at) {
        cells.set(at, art[at.y][at.x] == '.' ? Cell{} : Cell::of(art[at.y][at.x] - '0'));
    });
    return cells;
}

Project project_of(const Art& art) {
    Random random(1);
    const CellGrid cells = cells_of(art);
    Project project = random_project(random, {.map_size = cells.size(), .tiles = 10});
    edit_layer(project, first_layer).cells = cells;
    return project;
}

} // namespace plonk::test
