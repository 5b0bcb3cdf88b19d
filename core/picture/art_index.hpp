// Finds tiles by their art: their pixels, and which of those are opaque.
#pragma once

#include "model/tileset.hpp"

#include <memory_resource>
#include <optional>
#include <unordered_map>

namespace plonk {

/// The same on every machine, since projects store it.
std::uint64_t fingerprint(const Tile& tile);
std::uint64_t fingerprint(std::span<const Cell> cells);

/// A tile as it is drawn. Unlike a cell, it can name tiles past the limit of a tileset.
struct PlacedTile {
    int tile = 0;
    Flips flips = 0;

    bool operator==(const PlacedTile&) const = default;
};

class ArtIndex {
public:
    /// With `flips`, a tile is also found by its mirror images.
    ArtIndex(Size tile_size, bool flips) : tile_size_(tile_size), flips_(flips) {}

    /// What shows this art: of equal tiles the first, and unflipped if possible.
    std::optional<PlacedTile> find(const Tile& tile) const;
    void add(const Tile& tile, int number);

private:
    /// 128 bits of hash, so wide that equal keys are equal art.
    struct Key {
        std::uint64_t low = 0;
        std::uint64_t high = 0;

        bool operator==(const Key&) const = default;
    };

    struct KeyHash {
        std::size_t operator()(const Key& key) const noexcept { return key.low; }
    };

    static Key key_of(ByteView pixels, ByteView stencil);

    Size tile_size_;
    bool flips_;
    std::pmr::monotonic_buffer_resource nodes_;
    std::pmr::unordered_map<Key, PlacedTile, KeyHash> known_{&nodes_};
};

} // namespace plonk
