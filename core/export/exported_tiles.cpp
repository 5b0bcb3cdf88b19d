#include "export/exported_tiles.hpp"

#include "base/limits.hpp"
#include "base/text.hpp"
#include "model/choose.hpp"

namespace plonk {

Option tile_range_option() {
    return labelled("Only tiles", range_option("range", 0, max_tiles * 8, "Only these tiles"));
}

OptionList exported_tiles_options() {
    return OptionList{tile_range_option()} + numbering_options();
}

void check_no_range(const Options& options) {
    if (options.has("range")) {
        fail_usage("--range chooses tiles, but the picture is taken whole; cut it with --tile WxH, or use --crop");
    }
}

ExportedTiles::ExportedTiles(const ExportRequest& request)
    : tileset_(chosen_tileset(request.project, request.options)),
      numbering_(number_tiles(request.project, tileset_, request.options)),
      range_(request.options.has("range") ? request.options.range("range") : Range{0, numbering_.count() - 1}) {
    if (range_.last >= numbering_.count()) {
        fail("the range ends at tile {}, but \"{}\" exports {}, numbered from 0", range_.last, tileset_.name,
             counted(numbering_.count(), "tile"));
    }
}

void ExportedTiles::define_names(ExportData& data) const {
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
