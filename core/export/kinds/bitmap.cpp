// export bitmap: a picture uncut, or a map composed.
#include "export/cutout.hpp"
#include "export/export_kind.hpp"
#include "export/planes.hpp"
#include "model/choose.hpp"
#include "picture/compose.hpp"

namespace plonk {
namespace {

OptionList bitmap_options() {
    return plane_options() + OptionList{mask_from_option(),
                                        flag_option("mask-only", "Write the mask without the pixels"),
                                        container_option(), picture_file_option()};
}

ExportData bitmap_data(const Picture& picture, const PlaneFormat& format, ByteView mask, const Options& options) {
    if (format.depth < picture.depth && !format.mask_only) {
        check_colours_fit(picture.indices, format.depth, [] { return "the picture"; });
    }
    ExportData data;
    data.define("width", picture.size.width);
    data.define("height", picture.size.height);
    data.append(sheet_data({format, picture.size, picture.size, picture.palette},
                           picture_bytes(format, picture.size, picture.indices, mask), options));
    return data;
}

ExportData make_picture_bitmap(const Picture& picture, const Options& options, Warnings&) {
    const PlaneFormat format = plane_format(options, picture.depth);
    return bitmap_data(picture, format, format.mask == MaskPlace::none ? Bytes() : picture_mask(picture), options);
}

/// Composes the map from tiles whose pixels are their masks.
Bytes composed_mask(Project project, Map map, bool from_collision) {
    for (int index = 0; index < project.tilesets.size(); ++index) {
        const Tileset original = project.tilesets[index];
        Tileset& tileset = project.tilesets.edit(index);
        tileset.transparent = 0;
        tileset.see_through = SeeThrough::always;
        for (int tile = 0; tile < original.tiles.size(); ++tile) {
            const Tile& art = original.tiles[tile];
            tileset.tiles.set(tile,
                              Tile{from_collision ? collision_mask(original, art) : opaque_pixels(original, art)});
        }
    }
    for (Layer& layer : map.layers) {
        layer.colour_offset = 0;
    }
    return compose_indices(project, map, Rect::of(map.size)).indices;
}

ExportData make_map_bitmap(const ExportRequest& request, Warnings&) {
    const auto& [project, options] = request;
    Map map = chosen_map(project, options);
    if (options.has("layer")) {
        // By itself a layer is its own playfield, whose colours the hardware offsets.
        map.layers = {chosen_layer(project, options)};
        map.layers[0].visible = true;
        map.layers[0].colour_offset = 0;
    }
    const Picture picture = compose_indices(project, map, Rect::of(map.size));
    const PlaneFormat format = plane_format(options, picture.depth);
    const Bytes mask =
        format.mask == MaskPlace::none ? Bytes() : composed_mask(project, map, wants_collision_mask(options, format));
    return bitmap_data(picture, format, mask, options);
}

} // namespace

ExportKind bitmap_export() {
    return {.name = "bitmap",
            .summary = "A whole picture, or a map as one, in bitplanes",
            .options = bitmap_options,
            .make = make_map_bitmap,
            .make_from_picture = make_picture_bitmap,
            .never_cuts = true};
}

} // namespace plonk
