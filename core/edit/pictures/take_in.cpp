#include "edit/pictures/take_in.hpp"

#include "base/limits.hpp"
#include "base/text.hpp"
#include "edit/clip.hpp"
#include "edit/colours/family.hpp"
#include "edit/colours/reorder.hpp"
#include "model/choose.hpp"
#include "picture/nearest_colour.hpp"
#include "picture/overview.hpp"
#include "picture/tile_budget.hpp"

namespace plonk {
namespace {

/// Where a picture's tiles are to go, and in which colours they will show.
struct Destination {
    Id tileset = 0;
    Id palette = 0;
    int colour_offset = 0;
    bool clear_is_empty = false;
};

/// Other entries may be meant for sprites or text, though no tile uses them.
std::vector<int> unused_black_entries(const Project& project, const Destination& to) {
    const Palette& palette = project.palette(to.palette);
    if (to.colour_offset != 0 || is_half_brite(palette, project.target)) {
        return {};
    }
    const ColourFamily family = colour_family(project, to.palette);
    const ColourCounts uses = count_colour_uses(project, family);
    const std::set<int> changing = changing_colours(project, family);
    std::vector<int> spare;
    for (int index = (1 << project.tileset(to.tileset).depth) - 1;
         index > 0 && palette.at(index) == Rgb{} && uses[index] == 0 && !changing.contains(index); --index) {
        spare.insert(spare.begin(), index);
    }
    return spare;
}

Indexing indexing_into(const Project& project, const Destination& to, const Options& options) {
    const Tileset& tileset = project.tileset(to.tileset);
    Palette palette = project.palette(to.palette);
    palette.half_brite = is_half_brite(palette, project.target);
    const ColourTable colours = offset_colours(palette, to.colour_offset);
    return {.depth = tileset.depth,
            .target = project.target,
            .reduce = options.flag("reduce"),
            .dither = options.choice<Dither>("dither"),
            .palette = Palette{.colours = {colours.begin(), colours.begin() + (1 << tileset.depth)},
                               .half_brite = palette.half_brite && to.colour_offset == 0 && tileset.depth == 6},
            .spare = unused_black_entries(project, to),
            .transparent = tileset.transparent};
}

/// Finds a tileset's tiles by how they look: a true-colour picture cannot say which of two equal colours it means.
class TileFinder {
public:
    TileFinder(const Tileset& tileset, const ColourTable& colours, bool keeps_transparent, bool flips)
        : exact_(tileset.tile_size, flips), by_look_(tileset.tile_size, flips),
          ignores_stencils_(tileset.see_through != SeeThrough::always) {
        for (int index = 0; index < max_colours; ++index) {
            const auto is_same = [&](int other) {
                const bool is_special =
                    keeps_transparent && (index == tileset.transparent || other == tileset.transparent);
                return other == index || (colours[other] == colours[index] && !is_special);
            };
            while (!is_same(first_equal_[index])) {
                ++first_equal_[index];
            }
        }
        for (int number = 0; number < tileset.tiles.size(); ++number) {
            exact_.add(tileset.tiles[number], number);
            by_look_.add(look_of(tileset.tiles[number]), number);
        }
    }

    std::optional<PlacedTile> find(const Tile& tile, bool by_look) const {
        const std::optional<PlacedTile> found = exact_.find(tile);
        return found || !by_look ? found : by_look_.find(look_of(tile));
    }

private:
    Tile look_of(const Tile& tile) const {
        Tile look{tile.pixels, ignores_stencils_ ? Bytes() : tile.stencil};
        std::ranges::transform(tile.pixels, look.pixels.begin(), [&](int index) { return first_equal_[index]; });
        return look;
    }

    ArtIndex exact_;
    ArtIndex by_look_;
    bool ignores_stencils_;
    ColourNumbers first_equal_{};
};

Grabbed grab_for(Project& project, const Destination& to, std::vector<Picture> frames, const Options& options,
                 Warnings& warnings) {
    const Size tile_size = project.tileset(to.tileset).tile_size;
    if (options.given("tile") && options.size("tile") != tile_size) {
        fail("the tiles of \"{}\" are {}, not {}", project.tileset(to.tileset).name, to_text(tile_size),
             options.text("tile"));
    }
    Record values = options.restricted_to(adding_options()).restricted_to(grab_options()).values();
    values.set("tile", to_text(tile_size));
    values.set("depth", project.tileset(to.tileset).depth);
    values.set("unique", stores_once(options));
    values.erase("max-tiles");
    if (options.flag("keep-indices") || options.integer("colour-base") > 0) {
        if (!frames[0].is_indexed()) {
            fail("the picture is in true colour, so it has no indices to keep");
        }
        values.erase("reduce");
        return grab(std::move(frames), {grab_options(), values}, warnings);
    }
    const Indexing colours = indexing_into(project, to, options);
    Grabbed grabbed = grab(std::move(frames), {grab_options(), values}, warnings, colours);
    for (const int index : *colours.spare) {
        if (grabbed.palette.at(index) != Rgb{}) {
            std::vector<Rgb>& own = project.edit_palette(to.palette).colours;
            own.resize(std::max<std::size_t>(own.size(), index + 1));
            own[index] = grabbed.palette.at(index);
        }
    }
    return grabbed;
}

AddedTiles add_tiles(Project& project, const Destination& to, std::vector<Picture> frames, const Options& options,
                     Warnings& warnings) {
    const bool by_look = !frames.at(0).is_indexed();
    const Grabbed grabbed = grab_for(project, to, std::move(frames), options, warnings);
    const bool has_transparency = grabbed.tileset.see_through == SeeThrough::always;
    const ColourTable colours = offset_colours(project.palette(to.palette), to.colour_offset);
    Tileset tileset = project.tileset(to.tileset);
    const int count_before = tileset.tiles.size();
    const TileFinder finder(tileset, colours, has_transparency && tileset.see_through == SeeThrough::always,
                            options.flag("flips"));
    std::vector<PlacedTile> places;
    for (const Tile& art : grabbed.tileset.tiles) {
        Tile tile;
        take_art(tile, tileset, art, grabbed.tileset);
        const bool is_empty = to.clear_is_empty && has_transparency && is_blank(grabbed.tileset, art);
        const auto known = is_empty ? PlacedTile{-1} : stores_once(options) ? finder.find(tile, by_look) : std::nullopt;
        places.push_back(known.value_or(PlacedTile{tileset.tiles.size()}));
        if (!known) {
            tileset.tiles.push_back(std::move(tile));
        }
    }
    std::vector<PlacedTile> cells;
    for (const Cell cell : grabbed.cells.read(grabbed.cells.bounds())) {
        const PlacedTile place = places[cell.tile()];
        cells.push_back({place.tile, place.tile < 0 ? 0 : place.flips ^ cell.flips()});
    }
    AddedTiles added;
    if (options.has("max-tiles")) {
        added.merged =
            meet_budget(tileset, colours, cells, {options.integer("max-tiles"), count_before, options.flag("flips")});
    }
    check_tile_count(tileset.tiles.size(), tileset.tile_size);
    added.cells = cell_grid(grabbed.cells.size(), cells);
    added.count = tileset.tiles.size() - count_before;
    project.edit_tileset(to.tileset) = std::move(tileset);
    return added;
}

CellGrid cells_by_colour(const Project& project, const Destination& to, const Picture& picture) {
    const Size size = checked_map_size(picture.size.width, picture.size.height);
    const Tileset& tileset = project.tileset(to.tileset);
    const ColourTable colours = offset_colours(project.palette(to.palette), to.colour_offset);
    std::vector<Rgb> overviews;
    for (const Tile& tile : tileset.tiles) {
        overviews.push_back(overview_of(tileset, tile, colours).whole);
    }
    if (overviews.empty()) {
        fail("tileset \"{}\" has no tiles to stand for the picture's colours", tileset.name);
    }
    const NearestColour nearest(overviews);
    const Bytes rgba = to_rgba(picture);
    CellGrid cells(size);
    cells.change_runs(cells.bounds(), [&](Point start, std::span<Cell> run) {
        const std::uint8_t* pixel = &rgba[size.index(start) * 4];
        for (Cell& cell : run) {
            cell = pixel[3] < opaque_alpha ? Cell{} : Cell::of(nearest({pixel[0], pixel[1], pixel[2]}));
            pixel += 4;
        }
    });
    return cells;
}

} // namespace

int colour_offset_of(const Project& project, Id tileset) {
    for (const Map& map : project.maps) {
        if (const auto layer = std::ranges::find(map.layers, tileset, &Layer::tileset); layer != map.layers.end()) {
            return layer->colour_offset;
        }
    }
    return 0;
}

OptionList adding_options() {
    OptionList options = grab_options();
    std::erase_if(options, [](const Option& option) {
        return std::ranges::contains(std::array{"depth", "palette", "target"}, option.name);
    });
    options.push_back(
        flag_option("keep-indices", "When adding tiles, take the picture's indices whatever its colours"));
    return options;
}

AddedTiles add_picture_tiles(Project& project, Id tileset, std::vector<Picture> frames, const Options& options,
                             Warnings& warnings) {
    return add_tiles(project, {tileset, project.tileset(tileset).palette, colour_offset_of(project, tileset)},
                     std::move(frames), options, warnings);
}

Id add_picture_map(Project& project, Id tileset, const std::string& name, CellGrid cells) {
    Map map = make_map(unused_name(project.maps, name), tileset, std::move(cells));
    map.layers[0].colour_offset = colour_offset_of(project, tileset);
    return add_with_id(project.maps, std::move(map));
}

void take_art(Tile& tile, const Tileset& to, const Tile& art, const Tileset& from) {
    tile.pixels = art.pixels;
    const bool differs = from.see_through == SeeThrough::always && from.transparent != to.transparent;
    tile.stencil = differs ? opaque_pixels(from, art) : art.stencil;
    drop_needless_stencil(tile, to.transparent);
}

CellGrid picture_cells(Project& project, LayerRef where, Picture picture, PictureFit fit, Warnings& news) {
    const Layer& layer = layer_of(project, where);
    const Destination to{layer.tileset, palette_of(project, project.map(where.map), project.tileset(layer.tileset)).id,
                         layer.colour_offset, true};
    if (fit == PictureFit::pixels) {
        return cells_by_colour(project, to, picture);
    }
    const Options options(adding_options(),
                          {{"unique", true}, {"flips", can_flip_tiles(project, layer)}, {"reduce", true}});
    AddedTiles added = add_tiles(project, to, {std::move(picture)}, options, news);
    if (added.count > 0) {
        news.push_back(text("added {} to \"{}\"", counted(added.count, "tile"), project.tileset(to.tileset).name));
    }
    return std::move(added.cells);
}

} // namespace plonk
