#include "formats/project/sections.hpp"

namespace plonk {

void describe(Fields& fields, CellFlag& flag) {
    fields.required("name", flag.name);
    fields.number("bit", flag.first_bit, {0, cell_flag_bits - 1});
    fields.optional("choices", flag.choices);
}

void describe(Fields& fields, Kit& kit) {
    fields.required("name", kit.name);
    fields.optional("format", kit.format);
    fields.optional("cell_flags", kit.cell_flags);
    fields.optional("map_properties", kit.map_properties);
    fields.optional("tile_properties", kit.tile_properties);
}

} // namespace plonk
