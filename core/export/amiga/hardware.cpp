#include "export/amiga/hardware.hpp"

#include "base/limits.hpp"
#include "base/text.hpp"

#include <algorithm>
#include <cmath>

namespace plonk {

std::int64_t fixed_parallax(double parallax) {
    return std::llround(std::ceil(parallax * unit_parallax));
}

Option chip_ram_option() {
    return labelled("Chip RAM", choice_option("chip-ram", {"512K", "1M", "2M"}, {}, "By default 512K, or 2M for AGA"));
}

int kilobytes_in(std::string_view memory) {
    const auto number = static_cast<int>(parse_integer(memory.substr(0, memory.size() - 1)).value_or(0));
    return memory.ends_with('M') ? number * 1024 : number;
}

int chip_kilobytes(const Project& project) {
    const Value& planned = project.budget["chip-ram"];
    if (planned.is_null()) {
        return project.target == Target::aga ? 2048 : 512;
    }
    return kilobytes_in(checked_value(chip_ram_option(), planned).text());
}

int colour_registers(Target target) {
    return target == Target::aga ? max_colours : colour_bank_size;
}

void add_copper_instruction(ExportData& data, int first_word, int second_word) {
    data.add_number(first_word, Width::word);
    data.add_number(second_word, Width::word);
}

void add_colour_moves(ExportData& data, std::span<const RegisterColour> colours, Target target, int bplcon3) {
    constexpr int first_colour_register = 0x180;
    constexpr int low_nibbles_follow = 0x200;
    const auto add_nibbles = [&](std::span<const RegisterColour> bank, bool low) {
        for (const auto& [index, colour] : bank) {
            add_copper_instruction(data, first_colour_register + index % colour_bank_size * 2,
                                   to_rgb4(low ? from_rgb8((to_rgb8(colour) & 0x0F0F0F) << 4) : colour));
        }
    };
    if (target != Target::aga) {
        return add_nibbles(colours, false);
    }
    for (auto first = colours.begin(); first != colours.end();) {
        const int bank = first->index / colour_bank_size;
        const auto end = std::find_if(first, colours.end(),
                                      [&](const RegisterColour& one) { return one.index / colour_bank_size != bank; });
        for (const bool low : {false, true}) {
            add_copper_instruction(data, bplcon3_register, bplcon3 | bank << 13 | (low ? low_nibbles_follow : 0));
            add_nibbles({first, end}, low);
        }
        first = end;
    }
}

} // namespace plonk
