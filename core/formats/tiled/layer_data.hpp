// The cells of a Tiled layer, in each of its encodings.
#pragma once

#include "formats/tiled/document.hpp"
#include "model/cell_grid.hpp"

namespace plonk::tiled {

/// A global id counts through all of a map's tilesets from 1, with flips in its top bits. 0 is an empty cell.
using GlobalId = std::uint32_t;

/// Bit 28 turns hexagons, and means nothing elsewhere.
inline constexpr GlobalId id_bits = 0x0FFFFFFF;

constexpr Flips flips_of(GlobalId id) {
    return (id >> 31) | (id >> 29 & flip_y) | (id >> 27 & flip_diagonal);
}

constexpr GlobalId flip_bits(Flips flips) {
    return (flips & flip_x) << 31 | (flips & flip_y) << 29 | (flips & flip_diagonal) << 27;
}

Bytes decode_base64(std::string_view characters);

/// The ids in `data`, row by row, which is encoded as `layer` says.
std::vector<GlobalId> decode_cells(Node layer, const std::string& data, Size size);

/// What to write for each cell: `ids` has an id for each tile, after one for the empty cell.
struct CellIds {
    std::vector<GlobalId> ids;
    bool square = true; ///< Other tiles ignore the diagonal flip here, and would not in Tiled.

    GlobalId operator()(Cell cell) const {
        return ids[cell.tile() + 1] | (cell.empty() ? 0 : flip_bits(cell.flips() & (square ? ~0U : ~flip_diagonal)));
    }
};

/// A line for each row, as Tiled exports a layer: with the ids as signed numbers.
Bytes signed_rows(const CellGrid& cells, const CellIds& id_of);

/// Gives `layer` its data: numbers between commas, or else compressed and in base64.
void encode_cells(Record& layer, const CellGrid& cells, const CellIds& id_of, bool compressed);

} // namespace plonk::tiled
