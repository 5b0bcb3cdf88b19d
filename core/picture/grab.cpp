#include "picture/grab.hpp"

#include "base/limits.hpp"
#include "base/progress.hpp"
#include "base/text.hpp"
#include "picture/art_index.hpp"
#include "picture/tile_budget.hpp"

#include <algorithm>
#include <cstring>

namespace plonk {
namespace {

/// Spells out the halves, for a depth at which the hardware does not make them.
void drop_half_brite(Palette& palette) {
    const ColourTable colours = shown_colours(palette, Target::aga);
    std::copy_n(colours.begin(), palette.colours.size(), palette.colours.begin());
    palette.half_brite = false;
}

/// Colour 0 stays 0: it is the backdrop of either playfield.
void subtract_base(Picture& picture, int base, Warnings& warnings) {
    const auto shows = [&](int index) {
        return index != picture.transparent && std::memchr(picture.indices.data(), index, picture.indices.size());
    };
    if (shows(0) && picture.palette.at(0) != picture.palette.at(base)) {
        if (shows(base)) {
            warnings.push_back(text("colours 0 and {} both became 0 in the tiles, and show alike", base));
        } else if (!picture.transparent && picture.opaque.empty()) {
            // The layer would add its offset and show another colour, where the hardware shows what lies behind.
            picture.transparent = 0;
        }
    }
    const auto is_below = [=](int index) { return index > 0 && index < base; };
    const Bytes opaque = opaque_pixels(picture);
    for (std::size_t at = 0; at < picture.indices.size(); ++at) {
        std::uint8_t& index = picture.indices[at];
        if (is_below(index) && (opaque.empty() || opaque[at])) {
            fail("the picture uses colour {}, which is below the colour base of {}", index, base);
        }
        index = static_cast<std::uint8_t>(std::max(index - base, 0));
    }
    if (picture.transparent) {
        picture.transparent = std::max(*picture.transparent - base, 0);
    }
}

void set_depth(Picture& picture, int depth, int base) {
    if (const int highest = depth < picture.depth ? highest_index(picture.indices) : 0; highest >= 1 << depth) {
        fail("colour {} does not fit {}; choose --depth {}, or --reduce to merge colours", highest + base,
             counted(depth, "plane"), depth_for(highest + 1));
    }
    if (picture.transparent >= 1 << depth) {
        picture.opaque = opaque_pixels(picture);
        picture.transparent.reset();
    }
    Palette& palette = picture.palette;
    if (palette.half_brite && depth != max_depth_of(Target::ehb)) {
        drop_half_brite(palette);
    }
    const int count = std::min(base + (1 << depth), max_colours);
    palette.colours.resize(base > 0 ? std::min(count, 1 << picture.depth) : count);
    palette.colours.resize(std::max<std::size_t>(palette.colours.size(), 1U << depth));
    std::erase_if(palette.cycles,
                  [&](const ColourCycle& cycle) { return cycle.colours.last >= std::ssize(palette.colours); });
    picture.depth = depth;
}

bool has_own_indices(const std::vector<Picture>& frames) {
    return std::ranges::all_of(frames, &Picture::is_indexed);
}

void settle_colours(std::vector<Picture>& frames, const Options& options, const std::optional<Indexing>& colours,
                    Warnings& warnings) {
    Indexing how = indexing_for(options, warnings);
    const int base = options.integer("colour-base");
    const int room = base + (1 << how.depth);
    const auto too_deep = [&](const Picture& frame) { return highest_index(frame.indices) >= room; };
    if (!frames[0].is_indexed() && !frames[0].indices.empty()) {
        warnings.emplace_back("the picture is HAM or changes its palette by the line, which tiles cannot do; its "
                              "colours were numbered afresh, and `export palette` gives those only with --tile WxH");
    }
    if (options.flag("stored-colours")) {
        std::ranges::for_each(frames, [](Picture& frame) { frame.palette.half_brite = false; });
    }
    if (colours || how.palette || !has_own_indices(frames) || (how.reduce && std::ranges::any_of(frames, too_deep))) {
        Indexing own = how;
        if (how.palette) {
            // Only a reduction may pass over the entries that the depth cannot reach.
            own.palette->colours.resize(
                std::min<std::size_t>(how.palette->colours.size(), how.reduce ? room : max_colours));
            own.depth = max_depth;
        }
        index_pictures(frames, colours.value_or(own), warnings);
    } else if (!std::ranges::all_of(frames, [&](const Picture& frame) { return frame.palette == frames[0].palette; })) {
        warnings.emplace_back("the palette changes between frames; the tiles have that of the first");
    }
    const bool fits_target = options.has("target") && how.reduce;
    const int depth = options.optional_integer("depth").value_or(fits_target ? std::min(frames[0].depth, how.depth)
                                                                             : frames[0].depth);
    if (options.has("target") && depth > max_depth_of(how.target)) {
        fail("the picture has {} planes, but {} shows at most {}; choose --reduce, a lower --depth or another target",
             depth, upper_case(name_of(how.target)), max_depth_of(how.target));
    }
    for (Picture& frame : frames) {
        if (base > 0) {
            subtract_base(frame, base, warnings);
        }
        set_depth(frame, depth, base);
    }
}

void warn_of_cut_cells(Size picture, Size tile, Warnings& warnings) {
    if (picture.width % tile.width != 0 || picture.height % tile.height != 0) {
        const char* edges = picture.width % tile.width == 0     ? "bottom edge"
                            : picture.height % tile.height == 0 ? "right edge"
                                                                : "right and bottom edges";
        warnings.push_back(text("cells of {} are cut off at the {} and were padded with colour 0; check the tile size, "
                                "margin and spacing",
                                to_text(tile), edges));
    }
}

std::vector<PlacedTile> cut_cells(const std::vector<Picture>& frames, Size size, const Options& options,
                                  Tileset& tileset) {
    const bool unique = stores_once(options);
    const Size tile_size = tileset.tile_size;
    // A budget brings the count back within the limit.
    const int most = options.has("max-tiles") ? most_tiles_to_merge : max_tiles;
    const int rows_each = size.height / static_cast<int>(frames.size());
    ArtIndex index(tile_size, options.flag("flips"));
    std::vector<PlacedTile> cells;
    cells.reserve(size.area());
    Tile tile;
    for (int y = 0; y < size.height; ++y) {
        report_progress(y, size.height);
        for (int x = 0; x < size.width; ++x) {
            cut_tile(frames[y / rows_each], {x * tile_size.width, y % rows_each * tile_size.height}, tileset, tile);
            const std::optional<PlacedTile> known = unique ? index.find(tile) : std::nullopt;
            cells.push_back(known.value_or(PlacedTile{tileset.tiles.size()}));
            if (known) {
                continue;
            }
            if (tileset.tiles.size() == most) {
                fail("the picture has more than {} different tiles, which is the limit; choose larger tiles{}", most,
                     most == max_tiles ? ", --crop or --max-tiles" : " or --crop");
            }
            if (unique) {
                index.add(tile, tileset.tiles.size());
            }
            tileset.tiles.push_back(tile);
        }
    }
    return cells;
}

} // namespace

bool stores_once(const Options& options) {
    return options.flag("unique") || options.flag("flips") || options.has("max-tiles");
}

ColourTable offset_colours(const Palette& palette, int offset) {
    ColourTable colours = shown_colours(palette, Target::aga);
    std::ranges::rotate(colours, colours.begin() + floor_mod(offset, max_colours));
    return colours;
}

CellGrid cell_grid(Size size, std::span<const PlacedTile> cells) {
    CellGrid grid(size);
    grid.change_runs(grid.bounds(), [&](Point start, std::span<Cell> run) {
        std::ranges::transform(cells.subspan(size.index(start), run.size()), run.begin(),
                               [](PlacedTile placed) { return Cell::of(placed.tile, placed.flips); });
    });
    return grid;
}

Picture indexed_picture(Picture picture, const Options& options, Warnings& warnings) {
    const Options own = options.restricted_to(picture_options());
    const SheetGrid grid = grid_for(picture.size, own);
    std::vector<Picture> frames;
    frames.push_back(closed_up(std::move(picture), grid));
    settle_colours(frames, own, {}, warnings);
    return std::move(frames[0]);
}

Grabbed grab(std::vector<Picture> frames, const Options& options, Warnings& warnings,
             const std::optional<Indexing>& colours) {
    const SheetGrid grid = grid_for(frames.at(0).size, options);
    const Size size = checked_map_size(grid.cells().width, grid.cells().height * std::ssize(frames));
    if (!stores_once(options) && size.area() > max_tiles) {
        fail("{} cells make too many tiles; the limit is {} in a tileset, so choose --unique, larger tiles or --crop",
             size.area(), max_tiles);
    }
    check_tile_count(stores_once(options) ? 1 : static_cast<std::int64_t>(size.area()), grid.tile_size);
    for (Picture& frame : frames) {
        frame = closed_up(std::move(frame), grid);
    }
    Grabbed grabbed{.colour_offset = options.integer("colour-base")};
    settle_colours(frames, options, colours, warnings);
    const Picture& first = frames[0];
    warn_of_cut_cells(first.size, grid.tile_size, warnings);
    grabbed.palette = first.palette;
    grabbed.tileset = {.tile_size = grid.tile_size,
                       .depth = first.depth,
                       .transparent = first.transparent.value_or(0),
                       .see_through =
                           first.transparent || !first.opaque.empty() ? SeeThrough::always : SeeThrough::over_layers};
    std::vector<PlacedTile> cells = cut_cells(frames, size, options, grabbed.tileset);
    if (options.has("max-tiles")) {
        grabbed.merged = meet_budget(grabbed.tileset, offset_colours(grabbed.palette, grabbed.colour_offset), cells,
                                     {.tiles = options.integer("max-tiles"), .flips = options.flag("flips")});
    }
    check_tile_count(grabbed.tileset.tiles.size(), grid.tile_size);
    grabbed.cells = cell_grid(size, cells);
    if (!stores_once(options) && (size.width > 1 || frames.size() == 1)) {
        grabbed.tileset.columns = size.width;
    }
    return grabbed;
}

TileSource source_of(const Grabbed& grabbed, const Path& path, const Options& options) {
    TileSource source{.picture = path.empty() ? path : std::filesystem::absolute(path).lexically_normal(),
                      .options = options.restricted_to(grab_options()).values(),
                      .sheet = grabbed.cells.size(),
                      .palette = grabbed.palette};
    if (options.has("palette")) {
        source.palette_file = std::filesystem::absolute(to_path(options.text("palette"))).lexically_normal();
        source.options.erase("palette");
    }
    for (const Tile& tile : grabbed.tileset.tiles) {
        source.tiles.push_back(fingerprint(tile));
    }
    if (stores_once(options)) {
        source.layout = fingerprint(grabbed.cells.read(grabbed.cells.bounds()));
    }
    return source;
}

Project grabbed_project(Grabbed grabbed, const Path& path, const Options& options) {
    grabbed.tileset.source = std::optional(source_of(grabbed, path, options));
    const int colours = static_cast<int>(grabbed.palette.colours.size());
    Project project = make_project(std::move(grabbed.palette), std::move(grabbed.tileset), std::move(grabbed.cells));
    project.target = options.has("target") ? options.choice<Target>("target")
                                           : fitting_target(project.palettes[0], depth_for(colours));
    project.maps.edit(0).layers[0].colour_offset = grabbed.colour_offset;
    return project;
}

} // namespace plonk
