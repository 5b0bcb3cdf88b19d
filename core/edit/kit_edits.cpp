#include "edit/kit_edits.hpp"

#include "rules/cell_flags.hpp"

namespace plonk {
namespace {

/// Makes whatever holds the old name hold the new.
struct Renaming {
    std::string from;
    std::string to;

    void operator()(std::string& name) const { name = name == from ? to : name; }

    template <class Item>
    void operator()(std::vector<Item>& items) const {
        require_new_name(items, to);
        for (Item& item : items) {
            (*this)(item.name);
        }
    }

    void operator()(Record& values) const {
        Record renamed;
        for (const Member& member : values) {
            if (member.name != to || !values.contains(from)) {
                renamed.append(member.name == from ? to : member.name, member.value);
            }
        }
        values = std::move(renamed);
    }
};

template <class Change>
void change_objects_of_type(Project& project, const std::string& type, Change change) {
    for (int map = 0; map < project.maps.size(); ++map) {
        for (int index = 0; index < project.maps[map].objects.size(); ++index) {
            if (project.maps[map].objects[index].type == type) {
                change(project.maps.edit(map).objects.edit(index));
            }
        }
    }
}

void rename_class_uses(Kit& kit, const Renaming& rename) {
    for (ObjectType& type : kit.object_types) {
        rename(type.scatter_on);
        for (Placement& rule : type.rules) {
            rename(rule.stands_on);
        }
    }
    for (NeighbourRule& rule : kit.neighbour_rules) {
        rename(rule.joins);
        for (NeighbourTest& test : rule.tests) {
            rename(test.tile_class);
        }
    }
}

template <class Change>
void change_every_cell(Project& project, Change change) {
    const auto change_grid = [&](CellGrid& cells) {
        cells.change_runs(cells.bounds(),
                          [&](Point, std::span<Cell> run) { std::ranges::transform(run, run.begin(), change); });
    };
    for (int map = 0; map < project.maps.size(); ++map) {
        for (Layer& layer : project.maps.edit(map).layers) {
            change_grid(layer.cells);
        }
    }
    for (int stamp = 0; stamp < project.stamps.size(); ++stamp) {
        change_grid(project.stamps.edit(stamp).cells);
    }
}

/// It stays where it is if it still fits there.
void find_bits_for(CellFlag& flag, const Kit& kit) {
    unsigned used = 0;
    for (const CellFlag& other : kit.cell_flags) {
        used |= other.name == flag.name ? 0 : flag_mask(other);
    }
    const auto fits = [&] {
        return flag.first_bit + flag_width(flag) <= cell_flag_bits && (flag_mask(flag) & used) == 0;
    };
    for (int bit = 0; !fits(); ++bit) {
        if (bit == cell_flag_bits) {
            fail("a cell has {} bits for flags, and no room is left for the {} of \"{}\"", cell_flag_bits,
                 flag_width(flag), flag.name);
        }
        flag.first_bit = bit;
    }
}

} // namespace

void rename_object_type(Project& project, const std::string& from, const std::string& to) {
    const Renaming rename{from, to};
    Kit& kit = project.kit.edit();
    rename(kit.object_types);
    for (ObjectType& type : kit.object_types) {
        for (Placement& rule : type.rules) {
            std::ranges::for_each(rule.apart_from, rename);
        }
    }
    change_objects_of_type(project, rename.from, [&](Object& object) { object.type = rename.to; });
}

void rename_object_field(Project& project, const std::string& type, const std::string& from, const std::string& to) {
    const Renaming rename{from, to};
    ObjectType& changed = *std::ranges::find(project.kit.edit().object_types, type, &ObjectType::name);
    rename(changed.fields);
    rename(changed.icon_field);
    change_objects_of_type(project, type, [&](Object& object) { rename(object.fields); });
}

void rename_map_property(Project& project, const std::string& from, const std::string& to) {
    const Renaming rename{from, to};
    rename(project.kit.edit().map_properties);
    for (int map = 0; map < project.maps.size(); ++map) {
        rename(project.maps.edit(map).properties);
    }
}

void rename_tile_property(Project& project, const std::string& from, const std::string& to) {
    const Renaming rename{from, to};
    Kit& kit = project.kit.edit();
    rename(kit.tile_properties);
    for (CellFlag& flag : kit.cell_flags) {
        rename(flag.from_tile);
    }
    if (!find_named(kit.classes, rename.from)) {
        rename_class_uses(kit, rename);
    }
    for (int tileset = 0; tileset < project.tilesets.size(); ++tileset) {
        for (int tile = 0; tile < project.tilesets[tileset].tiles.size(); ++tile) {
            if (project.tilesets[tileset].tiles[tile].properties.contains(rename.from)) {
                rename(project.tilesets.edit(tileset).tiles.edit(tile).properties);
            }
        }
    }
}

void rename_class(Project& project, const std::string& from, const std::string& to) {
    const Renaming rename{from, to};
    rename(project.kit.edit().classes);
    rename_class_uses(project.kit.edit(), rename);
}

void rename_cell_flag(Project& project, const std::string& from, const std::string& to) {
    const Renaming rename{from, to};
    rename(project.kit.edit().cell_flags);
    rename(project.kit.edit().right_button_flag);
}

void define_cell_flag(Project& project, const std::string& name, std::vector<std::string> choices) {
    const CellFlag* existing = find_named(project.kit->cell_flags, name);
    const CellFlag old = existing ? *existing : CellFlag{name};
    CellFlag flag = old;
    flag.choices = std::move(choices);
    find_bits_for(flag, *project.kit);
    if (!existing) {
        project.kit.edit().cell_flags.push_back(flag);
        return;
    }
    // A choice is followed by its name. One whose name has gone was renamed if a new name has its place.
    std::vector<int> values(std::size_t{1} << flag_width(old));
    for (int value = 0; value < std::ssize(values); ++value) {
        const auto named =
            value < std::ssize(old.choices) ? std::ranges::find(flag.choices, old.choices[value]) : flag.choices.end();
        const bool keeps_place = flag.choices.empty() ? value < 2
                                                      : value < std::ssize(flag.choices) &&
                                                            !std::ranges::contains(old.choices, flag.choices[value]);
        values[value] = named != flag.choices.end() ? static_cast<int>(named - flag.choices.begin())
                        : keeps_place               ? value
                                                    : 0;
    }
    change_every_cell(
        project, [&](Cell cell) { return with_flag(with_flag(cell, old, 0), flag, values[flag_value(cell, old)]); });
    *std::ranges::find(project.kit.edit().cell_flags, flag.name, &CellFlag::name) = flag;
}

void remove_cell_flag(Project& project, const std::string& name) {
    const CellFlag flag = cell_flag_named(*project.kit, name);
    change_every_cell(project, [&](Cell cell) { return with_flag(cell, flag, 0); });
    Kit& kit = project.kit.edit();
    std::erase(kit.cell_flags, flag);
    Renaming{flag.name, ""}(kit.right_button_flag);
}

void remove_object_type(Project& project, std::string name) {
    std::vector<ObjectType>& types = project.kit.edit().object_types;
    std::erase_if(types, [&](const ObjectType& type) { return type.name == name; });
    for (ObjectType& type : types) {
        for (Placement& rule : type.rules) {
            std::erase(rule.apart_from, name);
        }
    }
}

} // namespace plonk
