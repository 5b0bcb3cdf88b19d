// `--bit NAME=N`: which bits of an exported value hold flips, cell flags and tile properties.
#pragma once

#include "base/options.hpp"
#include "formats/raw/numbers.hpp"
#include "model/project.hpp"

#include <string>
#include <vector>

namespace plonk {

struct BitField {
    std::string name;
    int first_bit = 0;
    int bit_count = 0; ///< 0 where only the first bit was given.

    /// 0 unless the name is that of a flip.
    Flips flip() const;
    std::uint32_t mask() const;
    /// A tile's value, moved into place. Throws an Error if the field is too narrow for it.
    std::uint32_t placed(std::int64_t value, int tile) const;
};

Option bit_option();

/// Reads each NAME=N or NAME=A-B.
std::vector<BitField> bit_fields(const Options& options);

/// Throws an Error if fields overlap or lie outside the width.
void check_bit_fields(std::span<const BitField> fields, Width width);

/// The names that the kit declares for tiles, then the others that tiles have.
std::vector<std::string> tile_property_names(const Kit& kit, const Tileset& tileset);

/// As a number: 1 for a flag that is set, the place of a choice, or else the kit's default, or 0.
std::int64_t tile_property(const Kit& kit, const Tileset& tileset, int tile, const std::string& name);

/// The bits that the kit's choices for a tile property need; 1 for any other.
int tile_property_bits(const Kit& kit, const std::string& name);

} // namespace plonk
