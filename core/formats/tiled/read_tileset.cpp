#include "formats/tiled/read_tileset.hpp"

#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/project/sections.hpp"
#include "formats/tiled/collision.hpp"
#include "formats/tiled/colouring.hpp"
#include "formats/tiled/wang_sets.hpp"
#include "model/choose.hpp"
#include "picture/sheet.hpp"

#include <algorithm>

namespace plonk::tiled {
namespace {

bool has_clear_pixels(const Sheet& sheet) {
    return std::ranges::any_of(sheet.pictures,
                               [](const Picture& picture) { return picture.transparent || !picture.opaque.empty(); });
}

/// Tiled draws every pixel of a picture without transparency. It cannot show an IFF, so one of those keeps the Amiga's
/// way, where colour 0 lets lower layers through.
SeeThrough see_through_of(std::span<const Sheet> sheets) {
    const std::string extension = extension_of(to_path(Node(sheets[0].node).words("image")));
    const bool is_amiga = extension == ".iff" || extension == ".ilbm" || extension == ".lbm";
    return std::ranges::any_of(sheets, has_clear_pixels) ? SeeThrough::always
           : is_amiga                                    ? SeeThrough::over_layers
                                                         : SeeThrough::never;
}

/// All that a tileset is besides its tiles, as Plonk left it or else as the pictures have it.
Tileset empty_tileset(std::span<const Sheet> sheets, const Options& options) {
    const Sheet& lead = sheets[0];
    Tileset tileset{.transparent = lead.pictures[0].transparent.value_or(0),
                    .see_through = see_through_of(sheets),
                    .columns = lead.columns};
    if (FileContext context; !lead.extras["tileset"].is_null()) {
        const int columns = tileset.columns;
        tileset = from_value<Tileset>(lead.extras["tileset"], context);
        tileset.columns = ceil_div(std::ssize(lead.tiles), columns) > 1 ? columns : tileset.columns;
    }
    tileset.tile_size = lead.tile_size;
    const bool keeps_depth = !lead.extras["tileset"].is_null() && !options.has("depth");
    tileset.depth = keeps_depth ? tileset.depth : 1;
    for (const Sheet& sheet : sheets) {
        for (const Picture& picture : sheet.pictures) {
            tileset.depth =
                std::max(tileset.depth, keeps_depth ? depth_for(highest_index(picture.indices) + 1) : picture.depth);
        }
    }
    tileset.transparent = tileset.transparent < 1 << tileset.depth ? tileset.transparent : 0;
    return tileset;
}

/// The palette as Plonk had it, with what a PNG cannot hold, as long as nobody has changed the colours since.
Palette restored_palette(Palette palette, const Value& stored) {
    if (FileContext context; !stored.is_null()) {
        const auto former = from_value<Palette>(stored, context);
        const ColourTable shown = shown_colours(former, Target::aga);
        const bool is_unchanged = std::equal(palette.colours.begin(), palette.colours.end(), shown.begin());
        palette = {.name = former.name,
                   .colours = is_unchanged ? former.colours : palette.colours,
                   .half_brite = is_unchanged && former.half_brite,
                   .cycles = former.cycles};
    }
    return palette;
}

Id add_palette(Project& project, Palette palette, const std::string& user) {
    for (const Palette& known : project.palettes) {
        if (known.colours == palette.colours && known.cycles == palette.cycles &&
            known.half_brite == palette.half_brite) {
            return known.id;
        }
    }
    palette.name = unused_name(project.palettes, !palette.name.empty()      ? palette.name
                                                 : project.palettes.empty() ? "palette"
                                                                            : user);
    return add_with_id(project.palettes, std::move(palette));
}

void add_tile_notes(Node notes, const TilesetPart& part, Tileset& tileset, PropertyTypes& types) {
    Tile& tile = tileset.tiles.edit(part.tiles.first + notes.number("id"));
    tile.name = notes.class_name().empty() ? tile.name : notes.class_name();
    read_properties(notes, tile.properties, types);
    for (const Node frame : notes.list("animation")) {
        const int shown = part.tiles.first + frame.number("tileid");
        if (!part.tiles.contains(shown)) {
            fail("its animation shows tile {}, which does not exist", frame.number("tileid"));
        }
        tile.animation.push_back({shown, std::max(frame.number("duration"), 0)});
    }
    if (notes.has("objectgroup")) {
        tile.mask = mask_of_shapes(notes["objectgroup"], tileset.tile_size);
    }
    const Value extras = read_extras(notes);
    if (const std::string bits = extras["stencil"].display(); bits.size() == tile.pixels.size()) {
        tile.stencil.resize(bits.size());
        std::ranges::transform(bits, tile.stencil.begin(), [](char bit) { return bit == '1'; });
    }
    tile.overview = parse_colour(extras["overview"].display());
}

void add_part(Sheet& sheet, Tileset& tileset, PropertyTypes& types, Warnings& warnings) {
    const int first = tileset.tiles.size();
    const int count = std::max(static_cast<int>(sheet.tiles.size()), sheet.highest_used + 1);
    check_tile_count(std::int64_t{first} + count, tileset.tile_size);
    if (count > std::ssize(sheet.tiles)) {
        warn_once(warnings, text("{} has {}, but the map uses tile {}; blank tiles stand in for the rest",
                                 sheet.place(), counted(std::ssize(sheet.tiles), "tile"), count - 1));
    }
    TilesetPart part{sheet.name, {first, first + count - 1}, sheet.first_id, sheet.columns};
    const bool is_own = !sheet.extras["tileset"].is_null();
    for (Picture& picture : sheet.pictures) {
        part.depth = std::max(part.depth, picture.depth < tileset.depth ? picture.depth : 0);
        if (is_own) {
            picture.opaque.clear();
            picture.transparent.reset();
        } else if (tileset.see_through == SeeThrough::always && !picture.transparent && picture.opaque.empty()) {
            picture.opaque.assign(picture.size.area(), 1);
        }
    }
    tileset.tiles.resize(first + count, blank_tile(tileset));
    for (int number = 0; number < std::ssize(sheet.tiles); ++number) {
        if (const TilePlace place = sheet.tiles[number]; place.picture >= 0) {
            cut_tile(sheet.pictures[place.picture], place.origin, tileset, tileset.tiles.edit(first + number));
        }
    }
    for (const Node notes : Node(sheet.node).list("tiles")) {
        if (const int number = notes.number("id"); number >= 0 && number < count) {
            within(text("tile {}", number), [&] { add_tile_notes(notes, part, tileset, types); });
        }
    }
    for (TerrainSet& set : read_terrain_sets(sheet.node, sheet.extras)) {
        std::erase_if(set.tiles, [&](const TerrainTile& tile) { return tile.tile < 0 || tile.tile >= count; });
        std::ranges::for_each(set.tiles, [&](TerrainTile& tile) { tile.tile += first; });
        tileset.terrain_sets.edit().push_back(std::move(set));
    }
    read_properties(sheet.node, tileset.properties, types);
    tileset.parts.push_back(std::move(part));
}

} // namespace

Tileset join_sheets(std::vector<Sheet> sheets, Project& project, PropertyTypes& types, const Options& options,
                    Warnings& warnings) {
    const Palette* shared = project.palettes.empty() ? nullptr : &project.palettes[0];
    Palette palette = settle_palette(sheets, shared, options, warnings);
    Tileset tileset = within(sheets[0].place(), [&] { return empty_tileset(sheets, options); });
    palette.colours.resize(std::max<std::size_t>(palette.colours.size(), 1U << tileset.depth));
    std::vector<std::string> names;
    for (Sheet& sheet : sheets) {
        within(sheet.place(), [&] { add_part(sheet, tileset, types, warnings); });
        names.push_back(sheet.name);
    }
    tileset.name = unused_name(project.tilesets, join(names, "+"));
    tileset.palette =
        add_palette(project, restored_palette(std::move(palette), sheets[0].extras["palette"]), tileset.name);
    return tileset;
}

Target fitting_target(const Project& project) {
    Target target = Target::ocs;
    for (const Layer& layer : project.maps[0].layers) {
        const Tileset& tileset = project.tileset(layer.tileset);
        target = std::max(target, plonk::fitting_target(project.palette(tileset.palette), tileset.depth));
    }
    return target;
}

Project read_tileset_document(const Value& document, const Path& path, const Options& options, Warnings& warnings) {
    Sheet sheet = open_sheet(document, path.parent_path());
    load_pictures(sheet, path.parent_path(), {16, 16}, warnings);
    if (!sheet.misfits.empty()) {
        fail("tile {} is not {}; Plonk takes only image collections of one size", sheet.misfits[0],
             to_text(sheet.tile_size));
    }
    Project project;
    PropertyTypes types;
    Tileset tileset = join_sheets({std::move(sheet)}, project, types, options, warnings);
    const int columns = std::min(tileset.columns, max_map_side);
    CellGrid cells(checked_map_size(columns, ceil_div(tileset.tiles.size(), columns)));
    for (int number = 0; number < tileset.tiles.size(); ++number) {
        cells.set({number % columns, number / columns}, Cell::of(number));
    }
    const Id id = add_with_id(project.tilesets, std::move(tileset));
    add_with_id(project.maps, make_map("main", id, std::move(cells)));
    project.target = fitting_target(project);
    return project;
}

} // namespace plonk::tiled
