#include "rules/appearance.hpp"

namespace plonk {

const Tileset& shown_tileset(const Project& project, const Layer& layer) {
    return project.tileset(layer.tileset);
}

void read_shown_row(const Project&, const Map&, const Layer& layer, Point start, std::span<Cell> cells) {
    layer.cells.read_row(start, cells);
}

} // namespace plonk
