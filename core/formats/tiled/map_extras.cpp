#include "formats/tiled/map_extras.hpp"

#include "base/text.hpp"
#include "formats/project/sections.hpp"
#include "model/validate.hpp"

#include <algorithm>
#include <numeric>

namespace plonk::tiled {
namespace {

/// Both directions, for a project of one map.
void describe_map_extras(Fields& fields, Project& project, Map& map) {
    fields.required("name", map.name);
    fields.required("target", project.target);
    fields.optional("wraps", map.wraps);
    fields.optional("dual_playfield", map.dual_playfield);
    fields.optional("copper", map.copper);
    fields.optional("scripts", map.scripts);
    fields.optional("project_properties", project.properties);
    fields.optional("kit", project.kit);
    fields.optional("tables", project.tables);
    fields.optional("recipes", project.recipes);
    fields.optional("stamps", project.stamps);
    Shared<FormatRecord> other = map.origin->format == origin_format ? Shared<FormatRecord>() : map.origin;
    fields.optional("origin", other);
    map.origin = other->format.empty() ? map.origin : other;
}

} // namespace

Record map_extras(const Project& project, const Map& map) {
    FileContext context;
    Fields fields(context);
    Project whole = project;
    Map own = map;
    describe_map_extras(fields, whole, own);
    return fields.finish();
}

void restore_map_extras(Project& project, const Value& extras, Warnings& warnings) {
    Record members = extras.record();
    members.erase("properties");
    members.erase("backdrop");
    FileContext context;
    Fields fields(members, context);
    Map& map = project.maps.edit(0);
    describe_map_extras(fields, project, map);
    fields.finish();
    // The map may have been changed in Tiled since.
    const int stamps = project.stamps.size();
    project.stamps.erase_if([&](const Stamp& stamp) {
        const Tileset* tileset = find_id(project.tilesets, stamp.tileset);
        return !tileset || highest_tile(stamp.cells) >= tileset->tiles.size();
    });
    if (project.stamps.size() < stamps) {
        warnings.emplace_back("stamps whose tiles are no longer there are dropped");
    }
    const auto is_gone = [&](Id tileset) { return tileset != 0 && !find_id(project.tilesets, tileset); };
    if (is_gone(project.kit->tileset) || is_gone(project.kit->art)) {
        warnings.push_back(
            text("the kit \"{}\" is dropped, since its tilesets are no longer there", project.kit->name));
        project.kit = {};
    }
}

Record layer_extras(const Layer& layer, const std::string& tileset_name) {
    Record extras;
    if (layer.colour_offset != 0) {
        extras.set("colour_offset", layer.colour_offset);
    }
    std::uint32_t merged = 0;
    layer.cells.for_each_run(layer.cells.bounds(), [&](Point, std::span<const Cell> run) {
        merged = std::accumulate(run.begin(), run.end(), merged,
                                 [](std::uint32_t bits, Cell cell) { return bits | cell.bits; });
    });
    if (Cell{merged}.empty()) {
        extras.set("tileset", tileset_name);
    }
    if (FileContext context; Cell{merged}.flags() != 0) {
        Stamp flags{.cells = layer.cells};
        flags.cells.change_runs(flags.cells.bounds(), [](Point, std::span<Cell> run) {
            std::ranges::transform(run, run.begin(), [](Cell cell) { return cell.with_tile(-1); });
        });
        extras.set("flags", to_value(flags, context));
    }
    return extras;
}

void restore_layer_extras(Layer& layer, const Value& extras, Warnings& warnings) {
    layer.colour_offset = extras["colour_offset"].is_null() ? 0 : extras["colour_offset"].integer(0, 255);
    if (FileContext context; !extras["flags"].is_null()) {
        const CellGrid flags = from_value<Stamp>(extras["flags"], context).cells;
        if (flags.size() != layer.cells.size()) {
            warnings.push_back(
                text("the map was {} when Plonk wrote the cell flags of layer \"{}\"; check that they still line up",
                     to_text(flags.size()), layer.name));
        }
        layer.cells.change_runs(flags.bounds(), [&](Point at, std::span<Cell> run) {
            for (Cell& cell : run) {
                cell = cell.with_flags(flags.at(at).flags());
                ++at.x;
            }
        });
    }
}

} // namespace plonk::tiled
