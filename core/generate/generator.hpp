// Seeded generators. Each gives a region for each of its roles ("wall", "path"); `paint_generated` in edit/ then paints
// each role with what its option names. The one list of them is in generators.cpp.
#pragma once

#include "base/options.hpp"
#include "base/random.hpp"
#include "model/project.hpp"
#include "shapes/region.hpp"

#include <functional>
#include <string>
#include <vector>

namespace plonk {

/// What a role's option may be besides a tile number.
inline constexpr int role_empty = -1;
inline constexpr int role_foreground = -2; ///< The brush, or the ink that stands in for it.
inline constexpr int role_background = -3;
inline constexpr int role_nothing = -4; ///< The role is left out.

struct Role {
    std::string name;
    int tile = role_foreground; ///< Unless the kit's preset or the user says otherwise.
    Rgb colour;                 ///< Of the plain tile that it gets in a new project that has no tiles.
    std::string help;
};

struct GeneratorJob {
    const Project& project;
    LayerRef where;
    const Region& area; ///< Inside the map, and not empty.
    const Options& options;
    Random random;             ///< From the `seed` option.
    bool is_selection = false; ///< The user chose the area.
};

struct Coat {
    std::string role;
    Region region;
};

struct Generated {
    std::vector<Coat> coats; ///< Painted in this order, and only within the area.
    /// If not null, it runs when they have been painted: to place objects, say.
    std::function<void(Project& project)> finish;
};

struct Generator {
    std::string name; ///< As after `plonk generate`.
    std::string summary;
    std::vector<Role> roles;
    OptionList options; ///< Besides the roles and the seed.
    /// Throws an Error if the area will not do.
    Generated (*generate)(GeneratorJob& job) = nullptr;
};

std::vector<Generator> all_generators();
Generator generator_named(std::string_view name);

/// `seed`, a tile option for each role, and its own options.
OptionList options_of(const Generator& generator);
/// The same, with the kit's preset for it as their defaults where the layer follows the kit.
OptionList options_of(const Generator& generator, const Project& project, LayerRef where);

} // namespace plonk
