#include "edit/tiles/described_tiles.hpp"

#include "base/limits.hpp"
#include "generate/generator.hpp"
#include "rules/kit_lookup.hpp"

namespace plonk {
namespace {

using TileFollower = std::function<int(int tile)>;

Value followed_value(const Option& option, const Value& value, const TileFollower& change, const Value& gone = {}) {
    if (option.type != OptionType::tile || !value.is_integer() || value.integer() < 0 || value.integer() >= max_tiles) {
        return value;
    }
    const int tile = change(static_cast<int>(value.integer()));
    return tile < 0 ? gone : Value(tile);
}

/// Nothing if no value changes.
std::optional<Record> followed_record(const Record& values, const OptionList& described, const TileFollower& change,
                                      const Value& gone = {}) {
    std::optional<Record> changed;
    for (const Option& option : described) {
        if (const Value value = followed_value(option, values[option.name], change, gone);
            value != values[option.name]) {
            changed = changed.value_or(values);
            value.is_null() ? changed->erase(option.name) : void(changed->set(option.name, value));
        }
    }
    return changed;
}

Kit followed_kit(Kit kit, const TileFollower& change) {
    const auto follow_defaults = [&](OptionList& options) {
        for (Option& option : options) {
            option.fallback = followed_value(option, option.fallback, change);
        }
    };
    follow_defaults(kit.map_properties);
    follow_defaults(kit.tile_properties);
    for (ObjectType& type : kit.object_types) {
        follow_defaults(type.fields);
    }
    for (const Generator& generator : all_generators()) {
        if (const Value& preset = kit.presets[generator.name]; preset.is_record()) {
            kit.presets.set(
                generator.name,
                followed_record(preset.record(), options_of(generator), change, "nothing").value_or(preset.record()));
        }
    }
    return kit;
}

} // namespace

void change_described_tiles(Project& project, const TileFollower& change) {
    const Project old = project;
    if (Kit kit = followed_kit(*old.kit, change); kit != *old.kit) {
        project.kit = std::move(kit);
    }
    for (const Map& map : old.maps) {
        if (const auto values = followed_record(map.properties, old.kit->map_properties, change)) {
            project.edit_map(map.id).properties = *values;
        }
        for (int index = 0; index < map.objects.size(); ++index) {
            const Object& object = map.objects[index];
            const ObjectType* type = find_named(old.kit->object_types, object.type);
            if (const auto values = type ? followed_record(object.fields, type->fields, change) : std::nullopt) {
                project.edit_map(map.id).objects.edit(index).fields = *values;
            }
        }
    }
    const Tileset& tileset = kit_tileset(old);
    for (int tile = 0; tile < tileset.tiles.size(); ++tile) {
        if (const auto values = followed_record(tileset.tiles[tile].properties, old.kit->tile_properties, change)) {
            project.edit_tileset(tileset.id).tiles.edit(tile).properties = *values;
        }
    }
}

} // namespace plonk
