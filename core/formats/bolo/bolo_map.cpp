#include "formats/bolo/bolo_map.hpp"

#include "base/text.hpp"
#include "formats/kit_file.hpp"
#include "formats/losses.hpp"
#include "model/choose.hpp"
#include "rules/kit_lookup.hpp"
#include "rules/objects.hpp"
#include "rules/problems.hpp"

namespace plonk::bolo {
namespace {

constexpr int most_of_a_kind = 16;

Project empty_project() {
    return new_project(open_kit("bolo"));
}

void warn_of_odd_values(const Project& project, Warnings& warnings) {
    std::vector<Problem> errors = kit_problems(project);
    std::erase_if(errors, [](const Problem& problem) { return problem.severity != Severity::error; });
    if (!errors.empty()) {
        warnings.push_back(text("the map bends Bolo's rules in {}, and is kept as it is (the first is at {}: {})",
                                counted(std::ssize(errors), "place"), to_text(errors[0].square.value_or(Point{})),
                                errors[0].message));
    }
}

Bytes ground_of(const Layer& layer, Point corner) {
    Bytes ground(world.area(), deep_sea);
    layer.cells.for_each_run(layer.cells.bounds(), [&](Point start, std::span<const Cell> run) {
        for (int x = 0; x < std::ssize(run); ++x) {
            const Point at = start + Point{x, 0};
            if (run[x].tile() > deep_sea) {
                fail_at("square " + to_text(at), "tile {} is no Bolo terrain; those are 0 to 15, and 16 for deep sea",
                        run[x].tile());
            }
            ground[world.index(at + corner)] = run[x].empty() ? int{deep_sea} : run[x].tile();
        }
    });
    return ground;
}

Entry entry_of(const Kind& kind, const Record& fields, Point square) {
    const auto byte = [&](std::string_view name, const Value& value) {
        if (!value.is_integer() || value.integer() < 0 || value.integer() > 255) {
            fail_at(text("the {} at {}", kind.type, to_text(square)), "{} is \"{}\", but must be from 0 to 255", name,
                    value.display());
        }
        return static_cast<std::uint8_t>(value.integer());
    };
    Entry entry{byte("x", square.x), byte("y", square.y)};
    for (const std::string_view name : kind.fields) {
        entry.push_back(byte(name, fields[name]));
    }
    return entry;
}

bool looks_as_built(const Project& project, const Project& built_in) {
    return kit_tileset(project).tiles == kit_tileset(built_in).tiles &&
           kit_art(project).tiles == kit_art(built_in).tiles && project.palettes == built_in.palettes &&
           project.kit == built_in.kit;
}

} // namespace

const std::array<Kind, 3>& kinds() {
    static const std::array<Kind, 3> all{{{"pillbox", {"owner", "armour", "interval"}},
                                          {"base", {"owner", "armour", "shells", "mines"}},
                                          {"start", {"direction"}}}};
    return all;
}

Project to_project(const BoloMap& map, Warnings& warnings) {
    Project project = empty_project();
    const Size cell = kit_tileset(project).tile_size;
    std::vector<Cell> cells(world.area());
    std::ranges::transform(map.ground, cells.begin(), [](int ground) { return Cell::of(ground); });
    Map& made = project.maps.edit(0);
    made.layers.front().cells = CellGrid(world, cells);
    for (std::size_t index = 0; index < kinds().size(); ++index) {
        const Kind& kind = kinds()[index];
        for (const Entry& entry : map.objects[index]) {
            Object object = make_object(object_type_named(*project.kit, kind.type), {entry[0], entry[1]}, cell);
            for (std::size_t field = 2; field < entry.size(); ++field) {
                object.fields.set(kind.fields[field - 2], entry[field]);
            }
            object.id = made.objects.size() + 1;
            made.objects.push_back(std::move(object));
        }
    }
    warn_of_odd_values(project, warnings);
    return project;
}

BoloMap from_project(const WriteRequest& request, Warnings& losses) {
    const Project& project = request.project;
    const Project built_in = empty_project();
    const Map& map = chosen_map(project, request.options);
    if (map.size.width > world.width || map.size.height > world.height) {
        fail("the map is {}, but a Bolo map is {}; crop it", to_text(map.size), to_text(world));
    }
    const Point corner{(world.width - map.size.width) / 2, (world.height - map.size.height) / 2};
    if (map.size != world) {
        losses.push_back(
            text("the map's size is not kept: it lies at {} in Bolo's {} sea", to_text(corner), to_text(world)));
    }
    BoloMap result{ground_of(chosen_layer(project, request.options), corner)};
    bool has_extras = false;
    for (const Object& object : map.objects) {
        const auto kind = std::ranges::find(kinds(), object.type, &Kind::type);
        if (kind == kinds().end()) {
            continue;
        }
        std::vector<Entry>& entries = result.objects[kind - kinds().begin()];
        if (entries.size() == most_of_a_kind) {
            fail("the map has {} objects of type {}, but a Bolo map holds {}; remove some",
                 count_objects(map, object.type), object.type, most_of_a_kind);
        }
        const Record fields = fields_of(type_of(*project.kit, object) ? *project.kit : *built_in.kit, object);
        has_extras |= !object.name.empty() || fields.size() > kind->fields.size();
        entries.push_back(entry_of(*kind, fields, square_of(object, cell_size(project, map)) + corner));
    }
    LayerFormatHolds holds;
    std::ranges::transform(kinds(), std::back_inserter(holds.object_types),
                           [](const Kind& kind) { return std::string(kind.type); });
    report_layer_losses(request, holds, losses);
    if (has_extras) {
        losses.push_back("the format does not hold objects' names, or fields besides Bolo's own");
    }
    if (!looks_as_built(project, built_in)) {
        losses.push_back("the format does not hold tile pictures, colours or changes to the kit");
    }
    return result;
}

} // namespace plonk::bolo
