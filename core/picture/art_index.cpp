#include "picture/art_index.hpp"

#include <xxhash.h>

namespace plonk {
namespace {

std::uint64_t stencil_seed(ByteView stencil) {
    return stencil.empty() ? 0 : XXH3_64bits(stencil.data(), stencil.size());
}

} // namespace

std::uint64_t fingerprint(const Tile& tile) {
    return XXH3_64bits_withSeed(tile.pixels.data(), tile.pixels.size(), stencil_seed(tile.stencil));
}

std::uint64_t fingerprint(std::span<const Cell> cells) {
    std::uint64_t hash = cells.size();
    for (const Cell cell : cells) {
        hash = (hash ^ hash >> 29 ^ cell.bits) * 0x9E3779B97F4A7C15U;
    }
    return hash | 1;
}

ArtIndex::Key ArtIndex::key_of(ByteView pixels, ByteView stencil) {
    const XXH128_hash_t hash = XXH3_128bits_withSeed(pixels.data(), pixels.size(), stencil_seed(stencil));
    return {hash.low64, hash.high64};
}

std::optional<PlacedTile> ArtIndex::find(const Tile& tile) const {
    const auto found = known_.find(key_of(tile.pixels, tile.stencil));
    return found == known_.end() ? std::nullopt : std::optional(found->second);
}

void ArtIndex::add(const Tile& tile, int number) {
    PlacedTile& plain = known_.try_emplace(key_of(tile.pixels, tile.stencil), PlacedTile{number}).first->second;
    if (plain.flips != 0) {
        plain = {number};
    }
    for (Flips flips = flip_x; flips_ && flips <= (flip_x | flip_y); ++flips) {
        known_.try_emplace(key_of(flipped(tile.pixels, tile_size_, flips), flipped(tile.stencil, tile_size_, flips)),
                           PlacedTile{number, flips});
    }
}

} // namespace plonk
