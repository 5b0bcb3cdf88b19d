// Adds, orders, merges and removes a map's layers.
#pragma once

#include "model/project.hpp"

namespace plonk {

/// An empty layer with the same tileset, just above. Gives its id.
Id add_layer(Project& project, LayerRef below);
Id duplicate_layer(Project& project, LayerRef original);
/// Throws an Error if it is the only one, or locked.
void remove_layer(Project& project, LayerRef where);
/// Up by that many places, or down for a negative number, as far as it can go.
void move_layer(Project& project, LayerRef where, int places);

/// Merges the layer into the one below and gives that one's id. The map looks as it did: where a tile lets the one
/// beneath show through, or comes from another tileset, the picture that they make together becomes a new tile.
/// Throws an Error if the two are not shown in the same colours.
Id merge_layer_down(Project& project, LayerRef upper);

/// The cells keep their numbers. Throws an Error if the tileset lacks any of them.
void set_layer_tileset(Project& project, LayerRef where, Id tileset);

} // namespace plonk
