// The tiles that an export takes: those of the chosen tileset, with baked flips, within `range`.
#pragma once

#include "export/export_kind.hpp"
#include "formats/raw/tile_numbering.hpp"

namespace plonk {

Option tile_range_option();
/// `range` and the numbering options.
OptionList exported_tiles_options();
/// For a picture that is taken whole, and so has no tiles to choose from.
void check_no_range(const Options& options);

class ExportedTiles {
public:
    explicit ExportedTiles(const ExportRequest& request);

    const Tileset& tileset() const { return tileset_; }
    const TileNumbering& numbering() const { return numbering_; }
    int count() const { return range_.count(); }
    /// These count from the start of the range.
    int number(int index) const { return range_.first + index; }
    TileVariant variant(int index) const { return numbering_.variant(number(index)); }
    Shared<Tile> tile(int index) const { return variant_tile(tileset_, variant(index)); }

    /// FIRST where the range starts after 0, and TILE_NAME for each tile that has a name.
    void define_names(ExportData& data) const;

private:
    const Tileset& tileset_;
    TileNumbering numbering_;
    Range range_;
};

} // namespace plonk
