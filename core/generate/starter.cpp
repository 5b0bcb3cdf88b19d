// The starter map: a plain field to begin from.
#include "generate/whole_map.hpp"
#include "shapes/shapes.hpp"

namespace plonk {
namespace {

Generated generate_starter(GeneratorJob& job) {
    const Region room = land_room(job);
    PlannedObjects objects(job);
    objects.surround(room);
    return {{{"sea", job.area}, {"land", room}, {"shallows", frame(room, job.options.integer("shallows-width"))}},
            objects};
}

} // namespace

Generator starter_generator() {
    return {"starter",
            "A plain field framed with shallow water, with starts spaced evenly around it",
            {{"sea", role_background, {34, 68, 153}, "What the area is first cleared to"},
             {"land", role_foreground, {85, 170, 68}, "What the field is filled with"},
             {"shallows", 2, {68, 136, 204}, "What it is framed with"}},
            whole_map_options() + OptionList{integer_option("shallows-width", 1, 1, 64, "In cells")},
            generate_starter};
}

} // namespace plonk
