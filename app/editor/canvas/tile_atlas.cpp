#include "editor/canvas/tile_atlas.hpp"

#include "base/parallel.hpp"
#include "picture/overview.hpp"

#include <algorithm>
#include <numeric>

namespace plonk::editor {
namespace {

void pack_tile(const Tileset& tileset, const Tile& tile, std::span<std::uint16_t> texels) {
    const Bytes opaque = opaque_pixels(tileset, tile);
    const Bytes& solid = tile.mask.empty() ? opaque : tile.mask;
    for (std::size_t at = 0; at < texels.size(); ++at) {
        texels[at] = static_cast<std::uint16_t>(tile.pixels[at] | opaque[at] << 8 | solid[at] << 9);
    }
}

void put_multiplied(std::uint8_t* texel, Rgb colour, int alpha) {
    const auto part = [&](int value) { return static_cast<std::uint8_t>(value * alpha / 255); };
    std::ranges::copy(std::array{part(colour.red), part(colour.green), part(colour.blue), part(255)}, texel);
}

} // namespace

bool TileAtlas::has_layout_of(const Tileset& tileset) const {
    return tileset_.tile_size == tileset.tile_size && tileset_.transparent == tileset.transparent &&
           tileset.tiles.size() < capacity_;
}

bool TileAtlas::holds(const Tileset& tileset) const {
    return has_layout_of(tileset) && tileset_.tiles.shares(tileset.tiles);
}

void TileAtlas::update(const Tileset& tileset) {
    const std::size_t area = tileset.tile_size.area();
    if (!has_layout_of(tileset)) {
        constexpr int room_to_grow = 64;
        capacity_ = tileset.tiles.size() + room_to_grow;
        pixels_.assign(capacity_ * area, TexelFormat::u16, nullptr);
        tileset_.tiles = overview_tiles_ = {};
    }
    animated_.erase(animated_.lower_bound(tileset.tiles.size()), animated_.end());
    std::vector<std::uint16_t> texels(area);
    tileset.tiles.for_each_changed(tileset_.tiles, [&](int number) {
        pack_tile(tileset, tileset.tiles[number], texels);
        pixels_.update(number * area * 2, area * 2, texels.data());
        if (tileset.tiles[number].animation.empty()) {
            animated_.erase(number);
        } else {
            animated_.insert(number);
        }
    });
    tileset_ = tileset;
}

const TexelArray& TileAtlas::frames_at(double seconds) {
    std::vector<std::uint16_t> shown(tileset_.tiles.size());
    std::iota(shown.begin(), shown.end(), 0);
    for (const int number : animated_) {
        shown[number] = static_cast<std::uint16_t>(animated_tile(tileset_, number, seconds));
    }
    frames_.assign(shown.size(), TexelFormat::u16, shown.data());
    return frames_;
}

const TexelArray& TileAtlas::overviews(const ColourTable& colours) {
    if (std::exchange(overview_colours_, colours) != colours) {
        overview_tiles_ = {};
    }
    std::vector<int> stale;
    tileset_.tiles.for_each_changed(overview_tiles_, [&](int number) { stale.push_back(number); });
    overview_tiles_ = tileset_.tiles;
    overview_texels_.resize(tileset_.tiles.size() * std::size_t{8});
    parallel_for(static_cast<int>(stale.size()), tileset_.tile_size.area() * 8, [&](int first, int end) {
        for (const int number : std::span(stale).subspan(first, end - first)) {
            const Overview overview = overview_of(tileset_, tileset_.tiles[number], colours);
            put_multiplied(&overview_texels_[number * std::size_t{8}], overview.whole, 255);
            put_multiplied(&overview_texels_[number * std::size_t{8} + 4], overview.opaque, overview.cover);
        }
    });
    if (!stale.empty()) {
        overviews_.assign(overview_texels_.size() / 4, TexelFormat::rgba, overview_texels_.data());
    }
    return overviews_;
}

void TileAtlases::fetch(const Tileset& tileset, std::shared_ptr<TileAtlas>& atlas) {
    std::erase_if(atlases_, [](const auto& other) { return other.expired(); });
    for (const std::weak_ptr<TileAtlas>& other : atlases_) {
        if (other.lock()->holds(tileset)) {
            atlas = other.lock();
            return;
        }
    }
    if (!atlas) {
        atlases_.push_back(atlas = std::make_shared<TileAtlas>());
    }
    atlas->update(tileset);
}

} // namespace plonk::editor
