// Adds, copies, removes and resizes whole maps.
#pragma once

#include "model/project.hpp"

namespace plonk {

/// A new map as the kit starts one, drawing from the same tileset as `like`. Each gives the new map's id.
Id add_map(Project& project, LayerRef like, const std::string& name, Size size);
Id duplicate_map(Project& project, Id map_id);
/// Throws an Error if it is the only one.
void remove_map(Project& project, Id map_id);
/// Along the list. Here and in removing, the exits in scripts follow the maps' new numbers.
void move_map(Project& project, Id map_id, int places);

/// Which part of a map stays put when it is resized: 0, 1 or 2 for left, middle or right, and likewise downwards.
struct Anchor {
    int x = 0;
    int y = 0;

    bool operator==(const Anchor&) const = default;
};

/// How far the old cells move.
Point anchor_shift(Size from, Size to, Anchor anchor);

/// Objects, scripts and copper stops move with the cells; objects and scripts that fall outside are removed. New cells
/// are empty on upper layers, and on the lowest are as in a new map.
void resize_map(Project& project, Id map_id, Size size, Anchor anchor);

enum class TileResizing { crop_or_pad, scale };

/// Of pixels or a mask; empty gives empty.
Bytes resized_pixels(const Bytes& pixels, Size from, Size to, TileResizing how, int filler);

/// Changes the tileset and all that must have the same tile size, since they share a map. Objects keep their squares.
void set_tile_size(Project& project, Id tileset, Size size, TileResizing how);

/// Throws an Error if a tileset has more planes than the target shows.
void set_target(Project& project, Target target);

} // namespace plonk
