#include "rules/cell_flags.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "rules/kit_lookup.hpp"

#include <bit>

namespace plonk {

const CellFlag& cell_flag_named(const Kit& kit, std::string_view name) {
    const CellFlag* flag = find_named(kit.cell_flags, name);
    if (!flag) {
        fail("the {} kit has no cell flag named \"{}\"{}", kit.name, name, choice_of(kit.cell_flags));
    }
    return *flag;
}

int flag_width(const CellFlag& flag) {
    return flag.choices.size() <= 2 ? 1 : static_cast<int>(std::bit_width(flag.choices.size() - 1));
}

unsigned flag_mask(const CellFlag& flag) {
    return ((1U << flag_width(flag)) - 1) << flag.first_bit;
}

int flag_value(Cell cell, const CellFlag& flag) {
    return static_cast<int>((cell.flags() & flag_mask(flag)) >> flag.first_bit);
}

Cell with_flag(Cell cell, const CellFlag& flag, int value) {
    const unsigned mask = flag_mask(flag);
    return cell.with_flags((cell.flags() & ~mask) | (static_cast<unsigned>(value) << flag.first_bit & mask));
}

Cell with_tile_defaults(const Kit& kit, const Tileset& tileset, Cell cell) {
    if (cell.empty() || cell.tile() >= tileset.tiles.size()) {
        return cell;
    }
    for (const CellFlag& flag : kit.cell_flags) {
        if (!flag.from_tile.empty()) {
            const Value& property =
                value_of(kit.tile_properties, tileset.tiles[cell.tile()].properties, flag.from_tile);
            cell = with_flag(cell, flag, static_cast<int>(number_of({.choices = flag.choices}, property).value_or(0)));
        }
    }
    return cell;
}

} // namespace plonk
