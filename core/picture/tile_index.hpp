// Finds tiles by their art: their pixels, and which of those are opaque.
#pragma once

#include "model/tileset.hpp"

#include <optional>
#include <unordered_map>

namespace plonk {

/// The same on every machine, since projects store it.
std::uint64_t fingerprint(const Tile& tile);
std::uint64_t fingerprint(std::span<const Cell> cells);

class TileIndex {
public:
    /// With `flips`, a tile is also found by its mirror images.
    TileIndex(Size tile_size, bool flips) : tile_size_(tile_size), flips_(flips) {}
    /// Of all the tileset's tiles.
    TileIndex(const Tileset& tileset, bool flips);

    /// A cell that shows this art: of equal tiles the first, and unflipped if possible.
    std::optional<Cell> find(const Tile& tile) const;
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
    std::unordered_map<Key, Cell, KeyHash> cells_;
};

} // namespace plonk
