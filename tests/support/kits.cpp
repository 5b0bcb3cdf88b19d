#include "support/kits.hpp"

#include "formats/kit_file.hpp"
#include "rules/objects.hpp"
#include "support/places.hpp"

namespace plonk::test {

const char* const platform_kit = R"({
  "plonk-kit": 1,
  "name": "burrow",
  "map_size": "12x8",
  "tiles": {"list": [{"name": "sky"}, {"name": "rock", "properties": {"solid": true}}, {"name": "ladder"}]},
  "tile_properties": [{"name": "solid", "type": "flag", "default": false}],
  "map_properties": [{"name": "time", "type": "number", "min": 1, "max": 999, "default": 300}],
  "cell_flags": [
    {"name": "blocked", "bit": 0, "from_tile": "solid"},
    {"name": "wind", "bit": 1, "choices": ["none", "left", "right"]}
  ],
  "object_types": [
    {"name": "beetle",
     "fields": [{"name": "speed", "type": "number", "min": 1, "max": 9, "default": 2},
                {"name": "facing", "type": "direction", "min": 0, "max": 3, "default": 0},
                {"name": "drops", "type": "choice", "choices": ["nothing", "coin", "key"], "default": "coin"}],
     "rules": [{"stands_on": "solid", "below": true}]},
    {"name": "door", "size": "16x32", "limit": 1,
     "fields": [{"name": "locked", "type": "flag", "default": true}, {"name": "to", "type": "text", "default": "cave"}]}
  ]
})";

Project project_of_kit(std::string_view kit_text) {
    const Scratch folder;
    return new_project(open_kit(to_text(folder.write("kit.json", kit_text))));
}

Project bolo_project() {
    return new_project(open_kit("bolo"));
}

Id put_object(Project& project, std::string_view type, Point square, const Record& fields) {
    Object object = make_object(object_type_named(*project.kit, type), square, cell_size(project, project.maps[0]));
    for (const Member& field : fields) {
        object.fields.set(field.name, field.value);
    }
    return add_with_id(project.maps.edit(0).objects, std::move(object));
}

CellGrid& first_cells(Project& project) {
    return project.maps.edit(0).layers[0].cells;
}

} // namespace plonk::test
