// A tileset on the GPU. Only the tiles that have changed are sent again.
#pragma once

#include "editor/platform/gl.hpp"
#include "model/tileset.hpp"

#include <memory>
#include <set>

namespace plonk::editor {

class TileAtlas {
public:
    bool holds(const Tileset& tileset) const;
    void update(const Tileset& tileset);

    const TexelArray& pixels() const { return pixels_; }
    bool is_animated() const { return !animated_.empty(); }
    const TexelArray& frames_at(double seconds);
    /// Two colours a tile: as it looks on the lowest layer, and over others.
    const TexelArray& overviews(const ColourTable& colours);

private:
    bool has_layout_of(const Tileset& tileset) const;

    Tileset tileset_;
    int capacity_ = 0;
    TexelArray pixels_;
    std::set<int> animated_;
    TexelArray frames_;
    SharedList<Tile> overview_tiles_;
    ColourTable overview_colours_;
    Bytes overview_texels_;
    TexelArray overviews_;
};

/// Lets the canvas, the minimap and the tileset browser share one copy of a tileset.
class TileAtlases {
public:
    /// Makes `atlas` one that holds the tileset.
    void fetch(const Tileset& tileset, std::shared_ptr<TileAtlas>& atlas);

private:
    std::vector<std::weak_ptr<TileAtlas>> atlases_;
};

} // namespace plonk::editor
