#include "rules/kit_faults.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"
#include "rules/cell_flags.hpp"
#include "rules/kit_lookup.hpp"
#include "rules/objects.hpp"

#include <set>

namespace plonk {
namespace {

template <class Item>
void check_names(const std::vector<Item>& items, std::string_view noun) {
    std::set<std::string_view> seen;
    for (const Item& item : items) {
        if (trim(item.name).empty()) {
            fail("every {} needs a name", noun);
        }
        if (!seen.insert(item.name).second) {
            fail("the name \"{}\" is given to more than one {}; rename one", item.name, noun);
        }
    }
}

void check_fields(const OptionList& fields, std::string_view noun) {
    check_names(fields, noun);
    for (const Option& field : fields) {
        if (field.min > field.max) {
            fail("{} \"{}\" goes from {} to {}; its min may not be above its max", noun, field.name, field.min,
                 field.max);
        }
        if (field.type == OptionType::choice && field.choices.empty()) {
            fail("{} \"{}\" is a choice, so it needs some choices", noun, field.name);
        }
        try {
            if (!field.fallback.is_null()) {
                checked_value(field, field.fallback);
            }
        } catch (const Error& error) {
            fail("the default of {}", error.cause());
        }
        if (field.type == OptionType::direction && (field.min < 0 || field.max - field.min >= 65536)) {
            fail("{} \"{}\" is a direction, so it needs a min and a max, such as 0 and 7", noun, field.name);
        }
    }
}

void check_class(const Kit& kit, const std::string& name, const std::string& user) {
    const Option* property = find_option(kit.tile_properties, name);
    if (!name.empty() && !find_named(kit.classes, name) && !(property && property->type == OptionType::flag)) {
        fail("{} names \"{}\", which is neither a class nor a tile flag{}", user, name, choice_of(kit.classes));
    }
}

void check_cell_flags(const Kit& kit) {
    check_names(kit.cell_flags, "cell flag");
    unsigned used = 0;
    for (const CellFlag& flag : kit.cell_flags) {
        if (flag.first_bit + flag_width(flag) > cell_flag_bits) {
            fail("cell flag \"{}\" does not fit the {} bits that a cell has for flags", flag.name, cell_flag_bits);
        }
        if (used & flag_mask(flag)) {
            fail("cell flag \"{}\" shares a bit with an earlier flag; give it another", flag.name);
        }
        used |= flag_mask(flag);
        if (!flag.from_tile.empty() && !find_option(kit.tile_properties, flag.from_tile)) {
            fail("cell flag \"{}\" follows \"{}\", which is no tile property{}", flag.name, flag.from_tile,
                 choice_of(kit.tile_properties));
        }
    }
    if (!kit.right_button_flag.empty()) {
        cell_flag_named(kit, kit.right_button_flag);
    }
}

void check_object_type(const Kit& kit, const ObjectType& type) {
    const std::string user = text("object type \"{}\"", type.name);
    check_fields(type.fields, "field");
    check_class(kit, type.scatter_on, user);
    if (type.size && (type.size->empty() || std::max(type.size->width, type.size->height) > max_picture_side)) {
        fail("{} is {}; each side may be from 1 to {} pixels", user, to_text(*type.size), max_picture_side);
    }
    if (!type.icon_field.empty() && !find_option(type.fields, type.icon_field)) {
        fail("the icon of {} follows \"{}\", which is none of its fields{}", user, type.icon_field,
             choice_of(type.fields));
    }
    for (const Placement& rule : type.rules) {
        check_class(kit, rule.stands_on, user);
        for (const std::string& other : rule.apart_from) {
            object_type_named(kit, other);
        }
    }
}

void check_neighbour_rule(const Kit& kit, const NeighbourRule& rule) {
    if (rule.shapes != ShapeSet::single && rule.joins.empty()) {
        fail("a neighbour rule with {} shapes must say which class it joins", name_of(rule.shapes));
    }
    check_class(kit, rule.joins, "a neighbour rule");
    for (const NeighbourTest& test : rule.tests) {
        check_class(kit, test.tile_class, "a neighbour rule");
    }
}

} // namespace

void validate_kit(const Kit& kit) {
    checked_map_size(kit.map_size.width, kit.map_size.height);
    check_fields(kit.map_properties, "map property");
    check_fields(kit.tile_properties, "tile property");
    check_cell_flags(kit);
    check_names(kit.classes, "class");
    check_names(kit.remaps, "remap");
    check_names(kit.object_types, "object type");
    for (const Remap& remap : kit.remaps) {
        if (remap.from.size() != remap.to.size()) {
            fail("remap \"{}\" turns {} into {}; the two lists must be as long", remap.name,
                 counted(std::ssize(remap.from), "tile"), remap.to.size());
        }
    }
    for (const ObjectType& type : kit.object_types) {
        check_object_type(kit, type);
    }
    for (const NeighbourRule& rule : kit.neighbour_rules) {
        check_neighbour_rule(kit, rule);
    }
    for (const Member& preset : kit.presets) {
        if (!preset.value.is_record()) {
            fail("the preset for \"{}\" must be a record of its options", preset.name);
        }
    }
}

} // namespace plonk
