#include "edit/kit_drawing.hpp"

#include "base/error.hpp"
#include "rules/cell_flags.hpp"
#include "rules/kit_lookup.hpp"
#include "rules/new_map.hpp"
#include "rules/objects.hpp"
#include "rules/placement.hpp"

#include <set>

namespace plonk {
namespace {

bool can_be_drawn_away(const ObjectType& type) {
    return std::ranges::contains(type.rules, Breach::remove, &Placement::breach);
}

void remove_drawn_over(Project& project, LayerRef where, const CellGrid& before, const Region& touched) {
    const Map& map = project.map(where.map);
    const CellGrid& cells = map.layer(where.layer).cells;
    const Size cell = cell_size(project, map);
    const auto changed = [&](Point at) { return touched.contains(at) && before.at(at).tile() != cells.at(at).tile(); };
    PlacementJudge judge(project, map);
    std::set<Id> gone;
    for (const Object& object : map.objects) {
        const Point square = square_of(object, cell);
        const ObjectType* type = touched.bounds().grown(1).contains(square) ? type_of(*project.kit, object) : nullptr;
        const auto is_affected = [&](const Placement& rule) {
            return rule.breach == Breach::remove && changed(square + Point{0, rule.below ? 1 : 0});
        };
        if (type && std::ranges::any_of(type->rules, is_affected) &&
            std::ranges::contains(judge.violations(object), Breach::remove, &Violation::breach)) {
            gone.insert(object.id);
        }
    }
    if (!gone.empty()) {
        project.edit_map(where.map).objects.erase_if([&](const Object& object) { return gone.contains(object.id); });
    }
}

Ink table_ink(const std::vector<int>& from, const std::vector<int>& to) {
    // Both are one up, so that the empty cell has a place.
    std::vector<int> table(from.empty() ? 0 : std::ranges::max(from) + 2, -1);
    for (std::size_t index = 0; index < from.size(); ++index) {
        table[from[index] + 1] = to[index] + 1;
    }
    return [table](CellGrid& cells, const InkJob& job) {
        const Tileset& tileset = kit_tileset(job.project);
        if (!follows_kit(job.project, layer_of(job.project, job.where))) {
            return Region();
        }
        change_cells(cells, job.region, [&](Point, Cell cell) {
            const int entry = cell.tile() + 1 < std::ssize(table) ? table[cell.tile() + 1] : -1;
            if (entry > tileset.tiles.size()) {
                fail("the kit's remap needs tile {}, which \"{}\" lacks", entry - 1, tileset.name);
            }
            return entry < 0 ? cell : cell.with_tile(entry - 1);
        });
        return job.region;
    };
}

} // namespace

void enforce_kit_rules(Project& project, LayerRef where, const CellGrid& before, const Region& touched) {
    const Shared<Kit> kit = project.kit;
    if (!follows_kit(project, layer_of(project, where))) {
        return;
    }
    const Cell background = background_cell(project, project.map(where.map), layer_of(project, where));
    if (!background.empty()) {
        change_cells(edit_layer(project, where).cells, touched,
                     [&](Point, Cell cell) { return cell.empty() ? background : cell; });
    }
    if (kit->open_area) {
        // Erasing stays possible out there, for maps that came with stray terrain.
        change_cells(edit_layer(project, where).cells, touched - Region(*kit->open_area), [&](Point at, Cell cell) {
            return cell.empty() || cell.tile() == kit->background ? cell : before.at(at);
        });
    }
    if (std::ranges::any_of(kit->object_types, can_be_drawn_away)) {
        remove_drawn_over(project, where, before, touched);
    }
}

SpecialInk remap_ink(const Remap& remap) {
    return {remap.name, table_ink(remap.from, remap.to), table_ink(remap.to, remap.from)};
}

SpecialInk flag_ink(const CellFlag& flag, int value) {
    return {flag.choices.empty() ? flag.name : text("{}: {}", flag.name, flag.choices.at(value)),
            change_ink([=](Cell cell) { return with_flag(cell, flag, value); }),
            change_ink([=](Cell cell) { return with_flag(cell, flag, 0); })};
}

} // namespace plonk
