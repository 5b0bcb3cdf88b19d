// export tiles and export masks: tile after tile, or one sheet.
#include "base/limits.hpp"
#include "base/parallel.hpp"
#include "export/exported_tiles.hpp"
#include "export/planes.hpp"
#include "model/choose.hpp"

#include <algorithm>
#include <cstring>

namespace plonk {
namespace {

/// Turns rows of tiles into bytes. A row is one tile long unless they make a sheet.
class TileWriter {
public:
    TileWriter(const ExportedTiles& tiles, const PlaneFormat& format, const Options& options)
        : tiles_(tiles), tileset_(tiles.tileset()), format_(format),
          from_collision_(wants_collision_mask(options, format)) {}

    Bytes one_by_one() const {
        const PlaneLayout layout(format_, tileset_.tile_size);
        Bytes bytes = picture_storage(layout, tiles_.count());
        parallel_for(tiles_.count(), tileset_.tile_size.area(), [&](int first, int end) {
            for (int index = first; index < end; ++index) {
                const Shared<Tile> tile = checked_tile(index);
                layout.write_pixels(tile->pixels, 0, &bytes[index * layout.bytes()]);
                layout.write_mask(mask_of(*tile), 0, &bytes[index * layout.bytes()]);
            }
        });
        return bytes;
    }

    Bytes as_sheet(Size size) const {
        const Size tile_size = tileset_.tile_size;
        const int columns = size.width / tile_size.width;
        const Size strip{size.width, tile_size.height};
        const PlaneLayout layout(format_, size);
        Bytes bytes = picture_storage(layout);
        parallel_for(size.height / tile_size.height, strip.area(), [&](int first, int end) {
            Bytes pixels(strip.area());
            Bytes mask(strip.area());
            for (int row = first; row < end; ++row) {
                for (int column = 0; column < columns; ++column) {
                    const Shared<Tile> tile = checked_tile(row * columns + column);
                    copy_to_strip(tile->pixels, column, pixels);
                    copy_to_strip(mask_of(*tile), column, mask);
                }
                layout.write_pixels(pixels, row * tile_size.height, bytes.data());
                layout.write_mask(mask, row * tile_size.height, bytes.data());
            }
        });
        return bytes;
    }

private:
    Shared<Tile> checked_tile(int index) const {
        Shared<Tile> tile = index < tiles_.count() ? tiles_.tile(index) : blank_tile(tileset_);
        if (format_.depth < tileset_.depth && !format_.mask_only) {
            check_colours_fit(tile->pixels, format_.depth, [&] { return text("tile {}", tiles_.number(index)); });
        }
        return tile;
    }

    Bytes mask_of(const Tile& tile) const {
        if (format_.mask == MaskPlace::none) {
            return {};
        }
        return from_collision_ ? collision_mask(tileset_, tile) : opaque_pixels(tileset_, tile);
    }

    void copy_to_strip(ByteView tile, int column, Bytes& strip) const {
        const std::size_t width = tileset_.tile_size.width;
        const std::size_t strip_width = strip.size() / tileset_.tile_size.height;
        for (std::size_t y = 0; y < tile.size() / width; ++y) {
            std::memcpy(&strip[y * strip_width + column * width], &tile[y * width], width);
        }
    }

    const ExportedTiles& tiles_;
    const Tileset& tileset_;
    PlaneFormat format_;
    bool from_collision_;
};

/// Nothing for tile after tile.
std::optional<int> sheet_columns(const ExportedTiles& tiles, const Options& options) {
    if (options.has("columns") || !options.has("container")) {
        return options.optional_integer("columns");
    }
    return options.text("container") == "ace" ? 1 : std::clamp(tiles.count(), 1, std::max(tiles.tileset().columns, 1));
}

ExportData tile_data(const ExportRequest& request, const PlaneFormat& format) {
    const ExportedTiles tiles(request);
    const Size tile_size = tiles.tileset().tile_size;
    const TileWriter writer(tiles, format, request.options);
    const std::optional<int> columns = sheet_columns(tiles, request.options);
    Sheet sheet{format, tile_size, tile_size, chosen_palette(request.project, request.options)};
    if (columns) {
        sheet.size = {*columns * tile_size.width, ceil_div(tiles.count(), *columns) * tile_size.height};
        check_tile_count(*columns, tile_size);
    }
    ExportData data;
    data.define("width", tile_size.width);
    data.define("height", tile_size.height);
    data.define("count", tiles.count());
    if (columns) {
        data.define("columns", *columns);
        data.define("sheet width", sheet.size.width);
        data.define("sheet height", sheet.size.height);
    } else {
        data.define("tile size", static_cast<std::int64_t>(PlaneLayout(format, tile_size).bytes()));
    }
    data.append(sheet_data(sheet, columns ? writer.as_sheet(sheet.size) : writer.one_by_one(), request.options));
    tiles.define_names(data);
    return data;
}

OptionList tiles_options() {
    return plane_options() +
           OptionList{mask_from_option(),
                      labelled("Sheet columns",
                               integer_option("columns", {}, 1, max_tiles, "Write one sheet this many tiles wide")),
                      container_option()} +
           exported_tiles_options();
}

ExportData make_tiles(const ExportRequest& request, Warnings&) {
    return tile_data(request, plane_format(request.options, chosen_tileset(request.project, request.options).depth));
}

OptionList masks_options() {
    return OptionList{
               choice_option("mask", {"after", "repeated"}, "after", "One plane a tile, or as many as the tile has"),
               choice_option<Layout>("layout", Layout::interleaved, "The layout of a repeated mask")} +
           tiles_options();
}

ExportData make_masks(const ExportRequest& request, Warnings&) {
    const Options& options = request.options;
    PlaneFormat format = plane_format(options, chosen_tileset(request.project, options).depth);
    format.mask_only = true;
    // ACE's mask for an interleaved picture has the picture's depth.
    if (options.text("container") == "ace" && options.given("layout") && format.layout == Layout::interleaved &&
        !options.given("mask")) {
        format.mask = MaskPlace::repeated;
    }
    return tile_data(request, format);
}

} // namespace

ExportKind tiles_export() {
    return {"tiles", "Tiles as bitplanes, with or without masks", tiles_options, make_tiles};
}

ExportKind masks_export() {
    return {"masks", "The tiles' masks alone", masks_options, make_masks};
}

} // namespace plonk
