// export map: a value for each cell of a layer.
#include "export/amiga/hardware.hpp"
#include "export/export_kind.hpp"
#include "export/header.hpp"
#include "formats/raw/cell_values.hpp"
#include "model/choose.hpp"

namespace plonk {
namespace {

OptionList map_options() {
    return cell_value_options() +
           OptionList{integer_option("terminator", {}, std::numeric_limits<std::int32_t>::min(),
                                     std::numeric_limits<std::uint32_t>::max(), "A last value"),
                      choice_option("container", {"ratr0"}, {}, "Add this engine's header, and count tiles from 1")};
}

void check_ratr0_level(const Options& options) {
    if (options.text("cell") != "byte" || options.text("order") != "rows" || endian_of(options) != Endian::big) {
        fail_usage("a RATR0 level is bytes, row after row, with a big-endian header");
    }
}

ExportData make_map_data(const ExportRequest& request, Warnings&) {
    const Options& options = request.options;
    const Layer& layer = chosen_layer(request.project, options);
    const Tileset& tileset = request.project.tileset(layer.tileset);
    const CellValues values(request.project, tileset, options);
    ExportData data(endian_of(options));
    data.define("width", layer.cells.size().width);
    data.define("height", layer.cells.size().height);
    data.define("count", static_cast<std::int64_t>(layer.cells.size().area()));
    data.define("cell size", bytes_in(values.width()));
    data.define("tiles", values.numbering().count());
    data.define("tile width", tileset.tile_size.width);
    data.define("tile height", tileset.tile_size.height);
    data.define("depth", options.optional_integer("depth").value_or(tileset.depth));
    if (layer.parallax_x != 1 || layer.parallax_y != 1) {
        data.define("parallax x", fixed_parallax(layer.parallax_x));
        data.define("parallax y", fixed_parallax(layer.parallax_y));
    }
    for (int tile = 0; tile < tileset.tiles.size(); ++tile) {
        if (const std::string& name = tileset.tiles[tile].name;
            !name.empty() && values.numbering().number_of(tile) >= 0) {
            data.define("tile " + name, values.value_of_number(values.numbering().number_of(tile)));
        }
    }
    if (options.has("container")) {
        check_ratr0_level(options);
        // Version 1, no flags, and a checksum that RATR0 leaves unused.
        data.append(header_from_text("'RATR0LVL' 01 00 {width:word} {height:word} 0000", data, Endian::big));
        data.mark("cells offset");
    }
    data.add_numbers(values.encode(layer.cells), values.width());
    if (options.has("terminator")) {
        data.add_number(options.long_integer("terminator"), values.width(), "the terminator");
    }
    return data;
}

} // namespace

ExportKind map_export() {
    return {.name = "map",
            .summary = "A layer's cells as bytes, words or longs",
            .options = map_options,
            .make = make_map_data,
            .ignores_colours = true};
}

} // namespace plonk
