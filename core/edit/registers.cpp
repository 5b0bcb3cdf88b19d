#include "edit/registers.hpp"

#include "base/error.hpp"
#include "base/json.hpp"
#include "base/limits.hpp"

namespace plonk {

Bytes write_registers(const Registers& registers) {
    Record all;
    for (const auto& [letter, held] : registers) {
        Record square{{"tile", held.cell.tile()}, {"flips", held.cell.flips()}, {"flags", held.cell.flags()}};
        for (const ScriptKind kind : script_kinds) {
            square.set(name_of(kind), Array(held.scripts.of(kind).begin(), held.scripts.of(kind).end()));
        }
        all.append({letter}, std::move(square));
    }
    return json_document(all);
}

Registers read_registers(ByteView bytes) {
    const Value all = parse_json(as_text(bytes));
    Registers registers;
    for (const auto& [name, square] : all.record()) {
        if (name.size() != 1 || name < "a" || name > "z") {
            fail("\"{}\" is not a register; they are a to z", name);
        }
        HeldSquare& held = registers[name[0]];
        held.cell = Cell::of(square["tile"].integer(-1, max_tiles - 1), square["flips"].integer(0, 7),
                             square["flags"].integer(0, (1 << cell_flag_bits) - 1));
        for (const ScriptKind kind : script_kinds) {
            for (const Value& line : square[name_of(kind)].array()) {
                held.scripts.of(kind).push_back(line.text());
            }
        }
    }
    return registers;
}

} // namespace plonk
