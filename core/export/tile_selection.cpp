#include "export/tile_selection.hpp"

#include "base/limits.hpp"
#include "base/text.hpp"
#include "model/choose.hpp"

namespace plonk {

OptionList tile_selection_options() {
    return OptionList{labelled("Only tiles", range_option("range", 0, max_tiles * 8, "Only these tiles"))} +
           numbering_options();
}

TileSelection::TileSelection(const ExportRequest& request)
    : tileset_(chosen_tileset(request.project, request.options)),
      numbering_(number_tiles(request.project, tileset_, request.options)),
      range_(request.options.has("range") ? request.options.range("range") : Range{0, numbering_.count() - 1}) {
    if (range_.last >= numbering_.count()) {
        fail("the range ends at tile {}, but \"{}\" exports {}, numbered from 0", range_.last, tileset_.name,
             counted(numbering_.count(), "tile"));
    }
}

void TileSelection::define_constants(ExportData& data) const {
    data.define("count", count());
    if (range_.first > 0) {
        data.define("first", range_.first);
    }
    for (int index = 0; index < count(); ++index) {
        if (const auto [tile, flips] = variant(index); flips == 0 && !tileset_.tiles[tile].name.empty()) {
            data.define("tile " + tileset_.tiles[tile].name, number(index));
        }
    }
}

} // namespace plonk
