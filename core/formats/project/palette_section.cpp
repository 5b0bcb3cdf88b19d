#include "base/limits.hpp"
#include "formats/project/sections.hpp"

namespace plonk {

void describe(Fields& fields, ColourCycle& cycle) {
    fields.number("first", cycle.colours.first, {0, max_colours - 1});
    fields.number("last", cycle.colours.last, {0, max_colours - 1});
    fields.number("rate", cycle.rate, {0, 65535});
    fields.optional("active", cycle.active, true);
    fields.optional("reverse", cycle.reverse);
}

void describe(Fields& fields, Palette& palette) {
    fields.required("id", palette.id);
    fields.required("name", palette.name);
    fields.optional("variant_of", palette.variant_of);
    fields.optional("half_brite", palette.half_brite);
    fields.optional("cycles", palette.cycles);
    const auto write_colours = [&] {
        Record colours;
        for (int index = 0; index < std::ssize(palette.colours); ++index) {
            colours.append(numbered_key(index, max_colours), to_text(palette.colours[index]));
        }
        return colours;
    };
    fields.custom("colours", write_colours, [&](const Value& value) {
        for (const Member* colour : numbered_members(value)) {
            palette.colours.push_back(from_value<Rgb>(colour->value, fields.context()));
        }
    });
}

} // namespace plonk
