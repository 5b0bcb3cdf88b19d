// The numbers that tiles have in exported files. The blitter cannot mirror, so flips that are given no bit are baked:
// each flipped variant in use follows the last tile. Tiles, masks, attributes and maps all count through this.
#pragma once

#include "base/options.hpp"
#include "model/project.hpp"

#include <vector>

namespace plonk {

struct TileVariant {
    int tile = 0;
    Flips flips = 0;

    auto operator<=>(const TileVariant&) const = default;
};

/// For each tile, bit f is set if some cell shows it with flips f.
using FlipUses = Bytes;

class TileNumbering {
public:
    struct Rules {
        Flips in_bits = 0;        ///< The flips that the engine does itself.
        bool drop_unused = false; ///< Locked tiles, and all before them, stay even so.
        bool bake_frames = false; ///< A flipped tile that is animated brings its frames, flipped alike.
    };

    TileNumbering(const Tileset& tileset, FlipUses uses, Rules rules);

    int count() const { return static_cast<int>(variants_.size()); }
    int baked_count() const { return count() - plain_count_; }
    TileVariant variant(int number) const { return variants_[number]; }
    /// The number of the tile as it shows with these flips; -1 if it is not exported.
    int number_of(int tile, Flips flips = 0) const { return number_of_variant({tile, baked_part(flips)}); }
    int number_of_variant(TileVariant wanted) const;
    /// The part of a cell's flips that has to be baked, so that the engine's own flips complete it.
    Flips baked_part(Flips flips) const;

private:
    Rules rules_;
    bool square_;
    std::vector<TileVariant> variants_; ///< The plain ones in order, then the baked ones in order.
    int plain_count_ = 0;
};

/// `bit`, `with`, `drop-unused` and `bake-frames`.
OptionList numbering_options();
TileNumbering::Rules numbering_rules(const Options& options);

/// Reads the files that `with` names.
TileNumbering number_tiles(const Project& project, const Tileset& tileset, const Options& options);

/// The tile's pixels and masks as they are exported.
Shared<Tile> variant_tile(const Tileset& tileset, TileVariant variant);

} // namespace plonk
