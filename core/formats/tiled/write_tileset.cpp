#include "formats/tiled/write_tileset.hpp"

#include "base/text.hpp"
#include "formats/project/sections.hpp"
#include "formats/tiled/collision.hpp"
#include "formats/tiled/wang_sets.hpp"
#include "picture/picture_file.hpp"
#include "picture/sheet.hpp"

#include <algorithm>
#include <map>

namespace plonk::tiled {
namespace {

/// The part as a tileset of its own, with nothing in it that Tiled holds.
Tileset bare_part(const Tileset& whole, const NumberedPart& numbered, bool is_alone) {
    return {.id = whole.id,
            .name = is_alone ? whole.name : numbered.part.name,
            .tile_size = whole.tile_size,
            .depth = whole.depth,
            .transparent = whole.transparent,
            .see_through = whole.see_through,
            .columns = numbered.part.columns,
            .locked = numbered.part.tiles.first == 0 ? whole.locked : std::vector<Range>()};
}

/// Every index is kept, so a stencil shows in Tiled only as far as whole colours can be made clear.
Picture sheet_of(Tileset part, const Tileset& whole, const SheetRequest& request) {
    part.columns = request.part.columns;
    for (int tile = request.part.part.tiles.first; tile <= request.part.part.tiles.last; ++tile) {
        part.tiles.push_back(whole.tiles.shared(tile));
    }
    Picture picture = sheet_picture(part, request.palette);
    picture.transparent = request.see_through ? std::optional(whole.transparent) : std::nullopt;
    picture.opaque = request.see_through ? std::move(picture.opaque) : Bytes();
    return picture;
}

/// A marker is what has a stand-in that shows in other colours.
bool is_marker(const Project& project, const NumberedPart& numbered) {
    return std::ranges::any_of(project.tilesets, [&](const Tileset& other) {
        return other.palette != project.tileset(numbered.tileset).palette &&
               std::ranges::any_of(other.parts, [&](const TilesetPart& part) {
                   return part.stand_in && part.tiles.first > 0 && part.name == numbered.part.name;
               });
    });
}

std::map<int, double> terrain_weights(const Tileset& tileset) {
    std::map<int, double> weights;
    for (const TerrainSet& set : *tileset.terrain_sets) {
        for (const TerrainTile& tile : set.tiles) {
            weights.emplace(tile.tile, tile.weight);
        }
    }
    return weights;
}

Record tile_notes(const Tileset& tileset, int number, Range range, const PropertyTypes& types) {
    const Tile& tile = tileset.tiles[number];
    Record notes{{"id", number - range.first}};
    Record extras;
    if (!tile.name.empty()) {
        notes.set("type", tile.name);
    }
    if (!tile.stencil.empty()) {
        std::string bits;
        std::ranges::transform(tile.stencil, std::back_inserter(bits), [](int bit) { return bit ? '1' : '0'; });
        extras.set("stencil", bits);
    }
    if (tile.overview) {
        extras.set("overview", to_text(*tile.overview));
    }
    write_properties(notes, tile.properties, types, std::move(extras));
    if (!tile.mask.empty()) {
        notes.set("objectgroup", shapes_of_mask(tile.mask, tileset.tile_size));
    }
    Array frames;
    for (const AnimationFrame& frame : tile.animation) {
        if (!range.contains(frame.tile)) {
            fail("the animation of tile {} of \"{}\" shows tile {}, which Tiled has in another tileset; change the "
                 "animation",
                 number, tileset.name, frame.tile);
        }
        frames.emplace_back(Record{{"tileid", frame.tile - range.first}, {"duration", frame.milliseconds}});
    }
    if (!frames.empty()) {
        notes.set("animation", std::move(frames));
    }
    return notes;
}

Array all_tile_notes(const Tileset& tileset, Range range, const PropertyTypes& types) {
    const std::map<int, double> weights = terrain_weights(tileset);
    Array tiles;
    for (int number = range.first; number <= range.last; ++number) {
        Record notes = tile_notes(tileset, number, range, types);
        if (const auto weight = weights.find(number); weight != weights.end() && weight->second != 1) {
            notes.set("probability", weight->second);
        }
        if (notes.size() > 1) {
            tiles.emplace_back(std::move(notes));
        }
    }
    return tiles;
}

} // namespace

Record write_tileset(const SheetRequest& request, const PropertyTypes& types, std::vector<OutputFile>& sheets) {
    if (request.document == "-") {
        fail_usage("a Tiled file needs its pictures beside it, so it cannot go to standard output; name a file");
    }
    const Tileset& whole = request.project.tileset(request.part.tileset);
    const Range range = request.part.part.tiles;
    const Tileset part = bare_part(whole, request.part, range.count() == whole.tiles.size());
    Picture picture = sheet_of(part, whole, request);
    const Size size = picture.size;
    // The ending keeps it from ever being the name of the artist's own picture.
    const Path path = path_beside(request.document, "-" + part.name, ".sheet.png", sheets);
    Warnings kept_in_extras;
    sheets.push_back({path, encode_artwork(std::move(picture), path, kept_in_extras)});

    Record node{{"name", part.name},
                {"tilewidth", part.tile_size.width},
                {"tileheight", part.tile_size.height},
                {"spacing", 0},
                {"margin", 0},
                {"tilecount", size.area() / part.tile_size.area()},
                {"columns", size.width / part.tile_size.width}};
    FileContext context;
    Record extras{{"place", index_of_id(request.project.tilesets, whole.id)},
                  {"count", range.count()},
                  {"tileset", to_value(part, context)},
                  {"palette", to_value(request.palette, context)}};
    if (is_marker(request.project, request.part)) {
        extras.set("marker", true);
    }
    Array wang_sets;
    Array unlisted;
    for (const TerrainSet& set : *whole.terrain_sets) {
        const auto is_here = [&](const TerrainTile& tile) { return range.contains(tile.tile); };
        if (set.tiles.empty() ? range.first == 0 : std::ranges::any_of(set.tiles, is_here)) {
            wang_sets.emplace_back(write_terrain_set(set, range, unlisted));
        }
    }
    if (!unlisted.empty()) {
        extras.set("terrain_sets", std::move(unlisted));
    }
    write_properties(node, range.first == 0 ? whole.properties : Record(), types, std::move(extras));
    node.set("image", to_text(path.filename()));
    node.set("imagewidth", size.width);
    node.set("imageheight", size.height);
    node.set("tiles", all_tile_notes(whole, range, types));
    if (!wang_sets.empty()) {
        node.set("wangsets", std::move(wang_sets));
    }
    return node;
}

} // namespace plonk::tiled
