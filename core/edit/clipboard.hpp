// Takes a clip from one map or project to another, with the tiles that it needs.
#pragma once

#include "base/error.hpp"
#include "edit/clip.hpp"
#include "picture/picture.hpp"

namespace plonk {

/// A project whose only map is the clip, so that it can be saved, shown or sent like any other.
Project clip_project(const Project& project, const Clip& clip);

/// The clip as the canvas shows it; what is outside the selection is transparent.
Picture selection_picture(const Project& project, Id map, const Region& selection);

enum class ClipSource {
    elsewhere,
    /// It was copied from this very project, so a tile that has been repainted since is still the same tile.
    this_project,
};

/// The first map of `source` as a clip for the map at `where`. One layer goes to the current layer; of several, each
/// goes to the layer of its name, or else to the current one. A tile keeps its number if the tileset has the same
/// picture there, is found by its picture if not, and is otherwise added, in the nearest colours. `news` says what was
/// added or could not be kept. Throws an Error if the tiles are of another size.
Clip adopt_clip(Project& project, LayerRef where, const Project& source, ClipSource origin, Warnings& news);

} // namespace plonk
