// The number that each cell of a layer becomes in a raw map.
#pragma once

#include "formats/raw/bit_fields.hpp"
#include "formats/raw/numbers.hpp"
#include "formats/raw/tile_numbering.hpp"

#include <optional>

namespace plonk {

enum class CellOrder { rows, columns };

constexpr auto names_of(CellOrder) {
    return std::array{"rows", "columns"};
}

/// Where the cell at `at` comes in a map of this size.
inline std::size_t cell_place(Point at, Size size, CellOrder order) {
    return order == CellOrder::rows ? size.index(at) : Size{size.height, size.width}.index({at.y, at.x});
}

/// `cell`, `order`, `base`, `multiply`, `offsets`, `depth`, `signed`, `empty`, `endian` and the numbering options.
OptionList cell_value_options();

class CellValues {
public:
    /// The project must outlive this.
    CellValues(const Project& project, const Tileset& tileset, const Options& options);
    CellValues(const Kit& kit, const Tileset& tileset, TileNumbering numbering, const Options& options);

    const TileNumbering& numbering() const { return numbering_; }
    Width width() const { return width_; }
    CellOrder order() const { return order_; }

    /// Before any bits are added, and unchecked.
    std::int64_t value_of_number(int number) const;

    /// How many tiles, counting from 0, have values that fit.
    int capacity() const;

    /// A value for every cell. Throws an Error that names a cell whose value does not fit.
    Bytes encode(const CellGrid& cells) const;

private:
    struct CellFlagField {
        BitField field;
        CellFlag flag;
    };

    void sort_fields(const Options& options);
    std::uint32_t tile_value(Cell cell) const;
    std::uint32_t flag_bits(Cell cell) const;
    /// Why the value cannot be stored, to follow its name; empty if it can.
    std::string misfit(std::int64_t value) const;

    const Kit& kit_;
    const Tileset& tileset_;
    TileNumbering numbering_;
    Width width_;
    CellOrder order_;
    Endian endian_;
    bool signed_;
    std::int64_t base_;
    std::int64_t multiply_;
    std::optional<int> sheet_columns_;
    int sheet_depth_;
    std::optional<std::int64_t> empty_;
    std::vector<BitField> fields_;      ///< All of them.
    std::vector<BitField> tile_fields_; ///< Flips and tile properties.
    std::vector<CellFlagField> flag_fields_;
};

} // namespace plonk
