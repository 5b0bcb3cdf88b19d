#include "formats/raw/bit_fields.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <algorithm>
#include <bit>
#include <set>

namespace plonk {

Flips BitField::flip() const {
    return name == "flip-x" ? flip_x : name == "flip-y" ? flip_y : name == "flip-diagonal" ? flip_diagonal : 0;
}

std::uint32_t BitField::mask() const {
    return static_cast<std::uint32_t>(((std::uint64_t{1} << bit_count) - 1) << first_bit);
}

std::uint32_t BitField::placed(std::int64_t value, int tile) const {
    if (value < 0 || value >> bit_count != 0) {
        fail("{} of tile {} is {}, which does not fit in {}; give it more, as in --bit {}=0-7", name, tile, value,
             counted(bit_count, "bit"), name);
    }
    return static_cast<std::uint32_t>(value) << first_bit;
}

Option bit_option() {
    return labelled("Bits", repeatable(text_option("bit", "NAME=N or NAME=A-B: put a flag, a property, flip-x, flip-y "
                                                          "or flip-diagonal there. Flips with no bit become tiles")));
}

std::vector<BitField> bit_fields(const Options& options) {
    std::vector<BitField> fields;
    for (const std::string& typed : options.texts("bit")) {
        const std::size_t sign = typed.rfind('=');
        const std::string_view name = trim(std::string_view(typed).substr(0, sign));
        const auto bits = sign == std::string::npos ? std::nullopt : parse_range(typed.substr(sign + 1));
        if (!bits || name.empty()) {
            fail_usage("bit is \"{}\", but must be a name and a bit or range of bits: flip-x=15 or slope=4-6", typed);
        }
        if (bits->first < 0 || bits->last > 31) {
            fail_usage("bit is \"{}\", but bits are numbered from 0 to 31", typed);
        }
        fields.push_back({std::string(name), bits->first, bits->count() > 1 ? bits->count() : 0});
    }
    return fields;
}

void check_bit_fields(std::span<const BitField> fields, Width width) {
    for (std::size_t index = 0; index < fields.size(); ++index) {
        const BitField& field = fields[index];
        if (field.first_bit + field.bit_count > bits_in(width)) {
            fail_usage("{} needs bit {}, but a {} has bits 0 to {}; choose a lower bit or a wider --cell", field.name,
                       field.first_bit + field.bit_count - 1, name_of(width), bits_in(width) - 1);
        }
        for (const BitField& earlier : fields.first(index)) {
            if (const std::uint32_t both = earlier.mask() & field.mask()) {
                fail_usage("{} and {} both use bit {}", earlier.name, field.name, std::countr_zero(both));
            }
        }
    }
}

std::vector<std::string> tile_property_names(const Kit& kit, const Tileset& tileset) {
    std::set<std::string> others;
    for (const Tile& tile : tileset.tiles) {
        for (const Member& property : tile.properties) {
            others.insert(property.name);
        }
    }
    std::vector<std::string> names;
    for (const Option& property : kit.tile_properties) {
        names.push_back(property.name);
        others.erase(property.name);
    }
    names.insert(names.end(), others.begin(), others.end());
    return names;
}

std::int64_t tile_property(const Kit& kit, const Tileset& tileset, int tile, const std::string& name) {
    const Option* declared = find_option(kit.tile_properties, name);
    const Value& own = tileset.tiles[tile].properties[name];
    const Value& value = own.is_null() && declared ? declared->fallback : own;
    if (value.is_null() || value.is_flag()) {
        return value == Value(true);
    }
    if (declared) {
        if (const auto choice = std::ranges::find(declared->choices, value.display());
            choice != declared->choices.end()) {
            return choice - declared->choices.begin();
        }
    }
    const auto number = parse_integer(value.display());
    if (!number) {
        fail("{} of tile {} is \"{}\", but only flags, whole numbers and the kit's choices can be exported", name, tile,
             value.display());
    }
    return *number;
}

int tile_property_bits(const Kit& kit, const std::string& name) {
    const Option* declared = find_option(kit.tile_properties, name);
    return declared && declared->choices.size() > 2 ? static_cast<int>(std::bit_width(declared->choices.size() - 1))
                                                    : 1;
}

} // namespace plonk
