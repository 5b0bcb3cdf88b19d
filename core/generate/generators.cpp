#include "base/error.hpp"
#include "base/limits.hpp"
#include "generate/generator.hpp"
#include "rules/kit_lookup.hpp"

namespace plonk {

Generator blob_generator();
Generator city_generator();
Generator island_generator();
Generator maze_generator();
Generator random_map_generator();
Generator starter_generator();
Generator walk_generator();

std::vector<Generator> all_generators() {
    return {
        starter_generator(),    //
        random_map_generator(), //
        island_generator(),     //
        maze_generator(),       //
        city_generator(),       //
        blob_generator(),       //
        walk_generator(),       //
    };
}

Generator generator_named(std::string_view name) {
    const std::vector<Generator> generators = all_generators();
    const Generator* found = find_named(generators, name);
    if (!found) {
        fail("there is no generator named \"{}\"{}", name, choice_of(generators));
    }
    return *found;
}

OptionList options_of(const Generator& generator) {
    OptionList options{integer_option("seed", 1, 0, UINT32_MAX, "The same seed gives the same map")};
    for (const Role& role : generator.roles) {
        options.push_back({.name = role.name,
                           .type = OptionType::tile,
                           .fallback = role.tile,
                           .help = role.help,
                           .min = role_nothing,
                           .max = max_tiles - 1,
                           .value_names = {{"foreground", role_foreground},
                                           {"background", role_background},
                                           {"empty", role_empty},
                                           {"nothing", role_nothing}}});
    }
    return options + generator.options;
}

OptionList options_of(const Generator& generator, const Project& project, LayerRef where) {
    OptionList options = options_of(generator);
    const Value& preset = project.kit->presets[generator.name];
    if (preset.is_null() || !follows_kit(project, layer_of(project, where))) {
        return options;
    }
    try {
        const Options checked(options, preset.record());
        for (Option& option : options) {
            option.fallback = checked.value(option.name);
        }
    } catch (const Error& error) {
        fail_at(text("the kit's preset for {}", generator.name), "{}", error.cause());
    }
    return options;
}

} // namespace plonk
