// The pictures of a keymap's tiles: files that their graphics stems name, or else built-in art, or else a character.
//
// For the stem "gun", gun.png is the picture; gun-1.png, gun-2.png and so on are an animation; and gun-damaged.png or
// gun-damaged-1.png and so on are its damaged variants. Further frames and variants are tiles of those names, with no
// character, after all the others.
#pragma once

#include "base/error.hpp"
#include "base/files.hpp"
#include "model/project.hpp"

namespace plonk {

/// A project of the side-view kit, with a map of one square, and a tile for each entry of a key.
Project key_project(const std::vector<Record>& entries, const Path& folder, Warnings& warnings);

/// Gives each tile the pictures that its stem names in `folder`, or in a folder there named graphics, gfx or images.
/// The other tiles keep theirs, at the new size. Returns how many tiles had files.
int load_stem_pictures(Project& project, Id tileset, const Path& folder, Warnings& warnings);

/// For each tile, whether it is only a further frame or a damaged variant of another.
std::vector<bool> extra_pictures(const Tileset& tileset);

/// For each tile, the tiles that show it damaged.
std::vector<std::vector<int>> damaged_variants(const Tileset& tileset);

/// With each tile that has damaged variants looking like the one of that number, from 0, or else like its last.
Tileset as_damaged(Tileset tileset, int variant);

} // namespace plonk
