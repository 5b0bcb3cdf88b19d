#include "rules/problems.hpp"

#include "base/error.hpp"
#include "rules/cell_flags.hpp"
#include "rules/kit_lookup.hpp"
#include "rules/objects.hpp"
#include "rules/placement.hpp"

namespace plonk {
namespace {

using Problems = std::vector<Problem>;

/// Adds a problem like `pattern`, whose message names the owner, for each value that does not suit its description.
void check_values(const OptionList& described, const Record& values, const std::function<Problem()>& pattern,
                  Problems& problems) {
    for (const Member& member : values) {
        try {
            if (const Option* option = find_option(described, member.name)) {
                checked_value(*option, member.value);
            }
        } catch (const Error& error) {
            problems.push_back(pattern());
            problems.back().message += error.cause();
        }
    }
}

void check_objects(const Project& project, const Map& map, Problems& problems) {
    const Kit& kit = *project.kit;
    const Size cell = cell_size(project, map);
    PlacementJudge judge(project, map);
    std::map<std::string_view, int> counts;
    for (const Object& object : map.objects) {
        const ObjectType* type = type_of(kit, object);
        const int number = ++counts[object.type];
        const auto about_it = [&] {
            return Problem{Severity::error, map.id, square_of(object, cell), object.id,
                           text("{} {}: ", object.type, number)};
        };
        if (!type) {
            continue;
        }
        check_values(type->fields, object.fields, about_it, problems);
        for (const Violation& violation : judge.violations(object)) {
            problems.push_back(about_it());
            problems.back().severity = violation.breach == Breach::ask ? Severity::warning : Severity::error;
            problems.back().message += violation.message;
        }
        if (type->limit && number == *type->limit + 1) {
            problems.push_back(about_it());
            problems.back().message +=
                text("the map has {}, but may have {}", count_objects(map, type->name), *type->limit);
        }
    }
    for (const ObjectType& type : kit.object_types) {
        if (const int count = counts[type.name]; count < type.least) {
            problems.push_back({Severity::warning,
                                map.id,
                                {},
                                0,
                                text("{}: the map has {}, but needs at least {}", type.name, count, type.least)});
        }
    }
}

/// The cells of `area` that pass a test: how many, and the first in reading order.
struct Tally {
    std::int64_t count = 0;
    std::optional<Point> first;

    template <class Test>
    void add(const CellGrid& cells, Rect area, Test test) {
        cells.for_each_run(area, [&](Point start, std::span<const Cell> run) {
            for (int x = 0; x < std::ssize(run); ++x) {
                if (test(run[x])) {
                    ++count;
                    first = std::min(first.value_or(start + Point{x, 0}), start + Point{x, 0});
                }
            }
        });
    }
};

void check_open_area(const Kit& kit, const Map& map, const Layer& layer, Problems& problems) {
    const Rect open = *kit.open_area;
    Tally strays;
    for (const Rect side :
         {Rect{0, 0, map.size.width, open.y}, Rect{0, open.bottom(), map.size.width, map.size.height},
          Rect{0, open.y, open.x, open.height}, Rect{open.right(), open.y, map.size.width, open.height}}) {
        strays.add(layer.cells, side, [&](Cell cell) { return !cell.empty() && cell.tile() != kit.background; });
    }
    if (strays.first) {
        problems.push_back({Severity::error, map.id, strays.first, 0,
                            text("layer \"{}\" has terrain on {} outside the open area, {} to {}; this is the first",
                                 layer.name, counted(strays.count, "square"), to_text(open.origin()),
                                 to_text(Point{open.right() - 1, open.bottom() - 1}))});
    }
}

void check_choices(const CellFlag& flag, const Map& map, const Layer& layer, Problems& problems) {
    const int count = static_cast<int>(flag.choices.size());
    if (count == 0 || count == 1 << flag_width(flag)) {
        return;
    }
    Tally odd;
    odd.add(layer.cells, layer.cells.bounds(), [&](Cell cell) { return flag_value(cell, flag) >= count; });
    if (odd.first) {
        problems.push_back({Severity::error, map.id, odd.first, 0,
                            text("{} is none of its {} choices on {}; this is the first", flag.name, count,
                                 counted(odd.count, "square"))});
    }
}

void check_map(const Project& project, const Map& map, Problems& problems) {
    const Kit& kit = *project.kit;
    const auto about_it = [&] { return Problem{.map = map.id}; };
    if (kit.fixed_size && map.size != kit.map_size) {
        problems.push_back(about_it());
        problems.back().message = text("the map is {}, but must be {}", to_text(map.size), to_text(kit.map_size));
    }
    check_values(kit.map_properties, map.properties, about_it, problems);
    for (const Layer& layer : map.layers) {
        if (kit.open_area && follows_kit(project, layer)) {
            check_open_area(kit, map, layer, problems);
        }
        for (const CellFlag& flag : kit.cell_flags) {
            check_choices(flag, map, layer, problems);
        }
    }
    check_objects(project, map, problems);
}

void check_art(const Project& project, Problems& problems) {
    const Tileset& art = kit_art(project);
    for (const NeighbourRule& rule : project.kit->neighbour_rules) {
        if (const int last = rule.art + shape_count(rule.shapes) - 1; last >= art.tiles.size()) {
            problems.push_back({.message = text("a neighbour rule draws with tile {} of \"{}\", which has {}", last,
                                                art.name, counted(art.tiles.size(), "tile"))});
        }
    }
}

} // namespace

std::vector<Problem> kit_problems(const Project& project) {
    Problems problems;
    check_art(project, problems);
    for (const Tileset& tileset : project.tilesets) {
        for (int tile = 0; tile < tileset.tiles.size() && !project.kit->tile_properties.empty(); ++tile) {
            const auto about_it = [&] { return Problem{.message = text("tile {} of \"{}\": ", tile, tileset.name)}; };
            check_values(project.kit->tile_properties, tileset.tiles[tile].properties, about_it, problems);
        }
    }
    for (const Map& map : project.maps) {
        check_map(project, map, problems);
    }
    return problems;
}

std::string place_of(const Project& project, const Problem& problem) {
    const Map* map = find_id(project.maps, problem.map);
    return map ? map->name + (problem.square ? " " + to_text(*problem.square) : "") : "";
}

} // namespace plonk
