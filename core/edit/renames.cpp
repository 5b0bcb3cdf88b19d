#include "edit/renames.hpp"

#include <algorithm>
#include <map>

namespace plonk {
namespace {

/// By the id of the owner, if there is one, and the thing's own.
using NamesById = std::map<std::pair<Id, Id>, std::string_view>;

/// Of all that a recipe's option could choose.
NamesById names_for(const Project& project, std::string_view option, const Value& only_map) {
    NamesById names;
    const auto add = [&](Id owner, const auto& items) {
        for (const auto& item : items) {
            names[{owner, item.id}] = item.name;
        }
    };
    if (option == "map") {
        add(0, project.maps);
    } else if (option == "tileset") {
        add(0, project.tilesets);
    } else if (option == "palette-name") {
        add(0, project.palettes);
    } else {
        for (const Map& map : project.maps) {
            if (only_map.is_null() || only_map.display() == map.name) {
                add(map.id, map.layers);
            }
        }
    }
    return names;
}

} // namespace

void follow_renames(Project& project, const Project& before) {
    for (int index = 0; index < project.recipes.size(); ++index) {
        const Record old = project.recipes[index].options;
        for (const char* option : {"map", "layer", "tileset", "palette-name"}) {
            if (!old.contains(option)) {
                continue;
            }
            const std::string name = old[option].display();
            const auto has_name = [&](const auto& entry) { return entry.second == name; };
            const NamesById earlier = names_for(before, option, old["map"]);
            const NamesById now = names_for(project, option, project.recipes[index].options["map"]);
            const auto named = std::ranges::find_if(earlier, has_name);
            if (named != earlier.end() && now.contains(named->first) && std::ranges::none_of(now, has_name)) {
                project.recipes.edit(index).options.set(option, now.at(named->first));
            }
        }
    }
}

} // namespace plonk
