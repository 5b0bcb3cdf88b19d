// Kit files, the built-in ones from assets/kits and users' own, and the projects that start from them.
//
// A kit file is the "kit" section of a project, with `"plonk-kit": 1` and up to two sheets of tiles:
//
//     "tiles": {"name": "walls", "sheet": "walls.png", "tile_size": "16x16", "count": 40,
//               "list": [{"name": "floor"}, {"name": "brick", "properties": {"solid": true}, "overview": "AA5533"}]},
//     "art":   {"sheet": "pictures.png"}
#pragma once

#include "base/error.hpp"
#include "base/files.hpp"
#include "model/project.hpp"

#include <optional>
#include <string>
#include <vector>

namespace plonk {

/// Tiles with the colours that they were painted in.
struct KitSheet {
    Tileset tileset;
    Palette palette;
};

struct KitFile {
    Kit kit;
    std::optional<KitSheet> tiles;
    std::optional<KitSheet> art;
};

/// The default kit first.
std::vector<std::string> built_in_kit_names();
/// A built-in kit by its name, or else the kit file at that path.
KitFile open_kit(std::string_view name_or_path);

/// The project's kit as a kit file at `path`, then the sheets that go beside it.
std::vector<OutputFile> encode_kit(const Project& project, const Path& path);

/// A project of one new map: by default of the kit's size. A kit without tiles gives one blank tile.
Project new_project(const KitFile& file, std::optional<Size> map_size = {});

/// Gives the project this kit in place of its own. Its tiles keep their pictures and numbers; they gain the kit's names
/// and properties where they have none, and any further tiles of the kit follow them. The kit's art is added.
void apply_kit(Project& project, const KitFile& file);

} // namespace plonk
