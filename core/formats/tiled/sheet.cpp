#include "formats/tiled/sheet.hpp"

#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/tiled/layer_data.hpp"
#include "formats/tiled/properties.hpp"
#include "picture/picture_file.hpp"
#include "picture/sheet.hpp"

#include <algorithm>
#include <map>

namespace plonk::tiled {
namespace {

void apply_colour_key(Picture& picture, Rgb key) {
    for (std::size_t at = 0; at < picture.rgba.size(); at += 4) {
        if (Rgb{picture.rgba[at], picture.rgba[at + 1], picture.rgba[at + 2]} == key) {
            picture.rgba[at + 3] = 0;
        }
    }
    const ColourTable colours = shown_colours(picture.palette, Target::aga);
    const auto first = static_cast<int>(std::ranges::find(colours, key) - colours.begin());
    if (!picture.is_indexed() || first >= 1 << picture.depth) {
        return;
    }
    picture.opaque = opaque_pixels(picture);
    picture.opaque.resize(picture.indices.size(), 1);
    for (std::size_t at = 0; at < picture.indices.size(); ++at) {
        picture.opaque[at] &= colours[picture.indices[at]] == key ? 0 : 1;
    }
    picture.transparent = picture.transparent.value_or(first);
}

Picture load_image(Node owner, const Path& folder, Warnings& warnings) {
    Picture picture = owner.has("imagedata") ? read_picture(decode_base64(owner.words("imagedata")), warnings)
                                             : open_picture(owner.file("image", folder), warnings);
    if (const std::string key = owner.words("transparentcolor"); !key.empty()) {
        // Any alpha comes first, and plays no part.
        const std::optional<Rgb> colour = parse_colour(key.substr(key.size() > 6 ? key.size() - 6 : 0));
        if (!colour) {
            fail("its transparent colour is \"{}\", but must be such as FF00FF", key);
        }
        apply_colour_key(picture, *colour);
    }
    return picture;
}

bool has_image(Node owner) {
    return owner.has("imagedata") || !owner.words("image").empty();
}

void load_single_picture(Sheet& sheet, const Path& folder, Warnings& warnings) {
    const Node node = sheet.node;
    const Size tile = sheet.tile_size = checked_tile_size(node.number("tilewidth"), node.number("tileheight"));
    const int margin = node.number("margin");
    const int spacing = node.number("spacing");
    if (margin < 0 || spacing < 0) {
        fail("its margin and spacing must not be negative");
    }
    Picture picture = load_image(node, folder, warnings);
    // Tiled takes only whole tiles, and counts them in the picture as it now is.
    const Size cells{(picture.size.width - margin + spacing) / (tile.width + spacing),
                     (picture.size.height - margin + spacing) / (tile.height + spacing)};
    if (cells.empty()) {
        fail("its picture of {} holds no whole tile of {}", to_text(picture.size), to_text(tile));
    }
    if (const int stated = node.number("columns"); stated > 0 && stated != cells.width) {
        warnings.push_back(text("its picture has {} of tiles, but had {} when the tileset was saved, so tile numbers "
                                "may have moved; open the map in Tiled to adjust them",
                                counted(cells.width, "column"), stated));
    }
    // Plonk fills the last row of a sheet up with blanks.
    const int own_count = Node(sheet.extras).number("count");
    const bool is_filled_up = ceil_div(own_count, cells.width) == cells.height && sheet.highest_used < own_count;
    const std::int64_t count = is_filled_up ? own_count : static_cast<std::int64_t>(cells.area());
    check_tile_count(count, tile);
    const Rect area{0, 0, margin + cells.width * (tile.width + spacing) - spacing,
                    margin + cells.height * (tile.height + spacing) - spacing};
    sheet.pictures.push_back(closed_up(std::move(picture), {area, tile, margin, spacing}));
    sheet.columns = cells.width;
    for (int number = 0; number < count; ++number) {
        sheet.tiles.push_back({0, {number % cells.width * tile.width, number / cells.width * tile.height}});
    }
}

void load_collection(Sheet& sheet, const Path& folder, Size wanted, Warnings& warnings) {
    const Node node = sheet.node;
    sheet.tile_size = sheet.uses > 0 || node.size("tile").empty() ? wanted : node.size("tile");
    checked_tile_size(sheet.tile_size.width, sheet.tile_size.height);
    sheet.columns = node.number("columns") > 0 ? std::min(node.number("columns"), max_tiles) : 8;
    // Many tiles may be parts of one picture.
    std::map<std::string, Picture> shared;
    for (const Node tile : node.list("tiles")) {
        const int number = tile.number("id");
        if (!has_image(tile) || number < 0) {
            continue;
        }
        check_tile_count(number + 1, sheet.tile_size);
        sheet.tiles.resize(std::max<std::size_t>(sheet.tiles.size(), number + 1));
        if (tile.has("imagedata") || !shared.contains(tile.words("image"))) {
            shared = {{tile.words("image"), load_image(tile, folder, warnings)}};
        }
        const Picture& picture = shared.begin()->second;
        const Rect area{tile.number("x"), tile.number("y"), tile.number("width", picture.size.width),
                        tile.number("height", picture.size.height)};
        if (area.size() != sheet.tile_size || area.intersected(Rect::of(picture.size)) != area) {
            sheet.misfits.push_back(number);
            continue;
        }
        sheet.tiles[number].picture = static_cast<int>(sheet.pictures.size());
        sheet.pictures.push_back(closed_up(picture, {area, area.size()}));
    }
    if (sheet.pictures.empty()) {
        fail("it has no picture of {}", to_text(sheet.tile_size));
    }
}

} // namespace

Sheet open_sheet(Node reference, const Path& folder) {
    Sheet sheet{.node = reference.value(), .first_id = reference.number("firstgid", 1)};
    if (sheet.first_id < 1) {
        fail("firstgid is {}, but global ids start at 1", sheet.first_id);
    }
    if (reference.has("source")) {
        sheet.file = reference.file("source", folder);
        try {
            sheet.node = in_file(to_text(sheet.file), [&] {
                Value document = parse_document(read_file(sheet.file));
                if (document["type"] != "tileset") {
                    fail("it is not a Tiled tileset");
                }
                return document;
            });
        } catch (const Error& error) {
            sheet.fault = error.what();
            sheet.node = Record{{"name", to_text(sheet.file.stem())}};
        }
    }
    sheet.name = Node(sheet.node).words("name").empty() ? "tiles" : Node(sheet.node).words("name");
    sheet.extras = within(sheet.place(), [&] { return read_extras(sheet.node); });
    return sheet;
}

void load_pictures(Sheet& sheet, const Path& folder, Size wanted, Warnings& warnings) {
    if (!sheet.fault.empty()) {
        fail("{}", sheet.fault);
    }
    const Path own_folder = sheet.file.empty() ? folder : sheet.file.parent_path();
    if (has_image(sheet.node)) {
        load_single_picture(sheet, own_folder, warnings);
    } else {
        load_collection(sheet, own_folder, wanted, warnings);
    }
    sheet.is_loaded = true;
}

} // namespace plonk::tiled
