// Everything that a user saves. A plain value, whose copies share all that they have in common.
#pragma once

#include "base/shared.hpp"
#include "model/kit.hpp"
#include "model/map.hpp"
#include "model/palette.hpp"
#include "model/recipe.hpp"
#include "model/stamp.hpp"
#include "model/tileset.hpp"

#include <string>

namespace plonk {

/// It has at least one palette, tileset and map. The look-ups throw std::out_of_range for an unknown id.
struct Project {
    Target target = Target::ocs;
    Shared<Kit> kit;
    Record properties;
    SharedList<Palette> palettes;
    SharedList<Tileset> tilesets;
    SharedList<Map> maps;
    SharedList<Stamp> stamps;
    SharedList<Recipe> recipes;
    Record budget; ///< What the memory budget assumes, as options.
    Shared<ScriptTables> tables;

    bool operator==(const Project& other) const;

    const Palette& palette(Id id) const;
    const Tileset& tileset(Id id) const;
    const Map& map(Id id) const;
    Palette& edit_palette(Id id);
    Tileset& edit_tileset(Id id);
    Map& edit_map(Id id);
};

/// Names one layer of one map.
struct LayerRef {
    Id map = 0;
    Id layer = 0;

    bool operator==(const LayerRef&) const = default;
};

const Layer& layer_of(const Project& project, LayerRef where);
Layer& edit_layer(Project& project, LayerRef where);

/// The size of the map's cells in pixels.
Size cell_size(const Project& project, const Map& map);
const Palette& palette_of(const Project& project, const Map& map, const Tileset& tileset);

/// A map of one layer, which has id 1.
Map make_map(std::string name, Id tileset, CellGrid cells);

/// A project of one palette, tileset and map, each with id 1, aimed at the plainest machine that shows it.
Project make_project(Palette palette, Tileset tileset, CellGrid cells);

/// A project whose only tile is blank, and fills the map.
Project blank_project(Size map_size, Size tile_size, int depth);

} // namespace plonk
