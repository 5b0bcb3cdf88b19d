#include "edit/clipboard.hpp"

#include "base/limits.hpp"
#include "base/text.hpp"
#include "edit/tile_references.hpp"
#include "picture/compose.hpp"
#include "picture/nearest_colour.hpp"

#include <unordered_map>

namespace plonk {
namespace {

/// A tileset with the colours in which one layer shows it.
struct ShownTiles {
    const Tileset& tileset;
    std::vector<Rgb> colours;

    ShownTiles(const Project& project, const Map& map, const Layer& layer) : tileset(project.tileset(layer.tileset)) {
        const ColourTable table = shown_colours(palette_of(project, map, tileset), project.target);
        for (int index = 0; index < 1 << tileset.depth; ++index) {
            colours.push_back(table[(index + layer.colour_offset) & 255]);
        }
    }
};

/// Gives each tile of one tileset a number in another.
class TileCarrier {
public:
    TileCarrier(ShownTiles from, const ShownTiles& to, ClipSource origin)
        : from_(std::move(from)), to_(to.tileset), colours_(to.colours),
          is_same_tileset_((origin == ClipSource::this_project && from_.tileset.id == to_.id) ||
                           from_.tileset.tiles == to_.tiles),
          numbers_(from_.tileset.tiles.size()) {
        for (int index = 0; index < std::ssize(from_.colours); ++index) {
            indices_[index] =
                static_cast<std::uint8_t>(is_same_tileset_ && index < std::ssize(colours_) ? index : index_for(index));
        }
    }

    /// The tileset with the tiles that have been added.
    const Tileset& tileset() const { return to_; }
    int recoloured() const { return recoloured_; }

    int carry(int number) {
        if (!numbers_[number]) {
            find_or_add(number);
        }
        return *numbers_[number];
    }

private:
    int index_for(int index) const {
        if (index == from_.tileset.transparent) {
            return to_.transparent;
        }
        // Of equal colours the same index is best, and the transparent one would make a hole.
        const auto cost = [&](int other) {
            return std::tuple(other == to_.transparent, colour_distance(from_.colours[index], colours_[other]),
                              other != index);
        };
        int best = 0;
        for (int other = 1; other < std::ssize(colours_); ++other) {
            best = cost(other) < cost(best) ? other : best;
        }
        return best;
    }

    static std::size_t hash_of(const Tile& tile) { return std::hash<std::string_view>{}(as_text(tile.pixels)); }

    /// -1 if the tileset has no such tile.
    int find(const Tile& tile, int number) {
        const auto looks_same = [&](int other) {
            return to_.tiles[other].pixels == tile.pixels &&
                   collision_mask(to_, to_.tiles[other]) == collision_mask(to_, tile);
        };
        // Tiles of one picture may mean different things to the game.
        const auto unlikeness = [&](int other) {
            return std::tuple(to_.tiles[other].properties != tile.properties, other != number, other);
        };
        if (number < to_.tiles.size() && looks_same(number) && (is_same_tileset_ || !std::get<0>(unlikeness(number)))) {
            return number;
        }
        for (int next = static_cast<int>(by_pixels_.size()); next < to_.tiles.size(); ++next) {
            by_pixels_.emplace(hash_of(to_.tiles[next]), next);
        }
        int best = -1;
        for (auto [entry, end] = by_pixels_.equal_range(hash_of(tile)); entry != end; ++entry) {
            const int other = entry->second;
            best = looks_same(other) && (best < 0 || unlikeness(other) < unlikeness(best)) ? other : best;
        }
        return best;
    }

    void find_or_add(int number) {
        Tile tile = from_.tileset.tiles[number];
        bool is_recoloured = false;
        for (std::uint8_t& pixel : tile.pixels) {
            is_recoloured |= pixel != from_.tileset.transparent && from_.colours[pixel] != colours_[indices_[pixel]];
            pixel = indices_[pixel];
        }
        const bool is_repainted =
            is_same_tileset_ && number < to_.tiles.size() && from_.tileset.tiles.size() <= to_.tiles.size();
        const int found = find(tile, number);
        if (found >= 0 || is_repainted) {
            numbers_[number] = found >= 0 ? found : number;
            return;
        }
        const int added = to_.tiles.size();
        check_tile_count(added + 1, to_.tile_size);
        numbers_[number] = added;
        recoloured_ += is_recoloured ? 1 : 0;
        to_.tiles.push_back(std::move(tile));
    }

    ShownTiles from_;
    Tileset to_;
    std::vector<Rgb> colours_;
    bool is_same_tileset_; ///< Though perhaps in other colours, or repainted.
    std::array<std::uint8_t, max_colours> indices_{};
    std::vector<std::optional<int>> numbers_;
    std::unordered_multimap<std::size_t, int> by_pixels_;
    int recoloured_ = 0;
};

/// For each tile of the source that the cells use, its cell in `target`'s tileset.
std::vector<Cell> carry_tiles(Project& project, LayerRef target, const Project& source, const Layer& layer,
                              ClipSource origin, Warnings& news) {
    const ShownTiles to(project, project.map(target.map), layer_of(project, target));
    const int count_before = to.tileset.tiles.size();
    TileCarrier carrier(ShownTiles(source, source.maps.front(), layer), to, origin);
    std::vector<Cell> becomes(source.tileset(layer.tileset).tiles.size());
    Bytes used(becomes.size() + 1);
    layer.cells.for_each_run(layer.cells.bounds(), [&](Point, std::span<const Cell> run) {
        std::ranges::for_each(run, [&](Cell cell) { used[cell.tile() + 1] = 1; });
    });
    for (int tile = 0; tile < std::ssize(becomes); ++tile) {
        becomes[tile] = used[tile + 1] != 0 ? Cell::of(carrier.carry(tile)) : Cell{};
    }
    // The frames of an added tile come too, and may add more.
    std::vector<std::vector<AnimationFrame>> animations;
    for (int tile = count_before; tile < carrier.tileset().tiles.size(); ++tile) {
        for (AnimationFrame& frame : animations.emplace_back(carrier.tileset().tiles[tile].animation)) {
            frame.tile = carrier.carry(frame.tile);
        }
    }
    if (!animations.empty()) {
        Tileset& tileset = project.edit_tileset(to.tileset.id) = carrier.tileset();
        for (int added = 0; added < std::ssize(animations); ++added) {
            tileset.tiles.edit(count_before + added).animation = animations[added];
        }
        news.push_back(text("added {} to \"{}\"", counted(std::ssize(animations), "tile"), tileset.name));
    }
    if (carrier.recoloured() > 0) {
        news.push_back(text("{} had colours that the palette lacks, and got the nearest",
                            counted(carrier.recoloured(), "added tile")));
    }
    return becomes;
}

void drop_foreign_flags(CellGrid& cells, Warnings& news) {
    const CellGrid before = cells;
    change_cells(cells, cells.bounds(), [](Point, Cell cell) { return cell.with_flags(0); });
    if (!cells.shares(before)) {
        news.emplace_back("the cell flags were left out, as this kit has other ones");
    }
}

} // namespace

Project clip_project(const Project& project, const Clip& clip) {
    Project result{
        .target = project.target, .kit = project.kit, .palettes = project.palettes, .tilesets = project.tilesets};
    result.maps.push_back(clip.map);
    return result;
}

Picture selection_picture(const Project& project, Id map_id, const Region& selection) {
    const Map& map = project.map(map_id);
    const Rect bounds = selection.bounds();
    Picture picture = render_map(project, map, bounds);
    const Region outside = (Region(bounds) - selection).moved(Point{} - bounds.origin());
    if (!outside.empty() && picture.is_indexed() && picture.opaque.empty()) {
        picture.opaque.resize(picture.indices.size());
        std::ranges::transform(picture.indices, picture.opaque.begin(),
                               [&](int index) { return index != picture.transparent; });
        picture.transparent.reset();
    }
    const Size cell = cell_size(project, map);
    for (const Span& span : outside.spans()) {
        for (int y = span.y * cell.height; y < (span.y + 1) * cell.height; ++y) {
            const std::size_t first = picture.size.index({span.left * cell.width, y});
            const int count = span.width() * cell.width;
            picture.is_indexed() ? std::fill_n(&picture.opaque[first], count, 0)
                                 : std::fill_n(&picture.rgba[4 * first], 4 * count, 0);
        }
    }
    return picture;
}

Clip adopt_clip(Project& project, LayerRef where, const Project& source, ClipSource origin, Warnings& news) {
    const Map& given = source.maps.front();
    const Size cell = cell_size(project, project.map(where.map));
    if (cell_size(source, given) != cell) {
        fail("the copied tiles are {}, but this map's are {}", to_text(cell_size(source, given)), to_text(cell));
    }
    Clip clip{{.size = given.size, .objects = given.objects, .scripts = given.scripts}};
    for (Layer layer : given.layers) {
        const Layer* namesake =
            given.layers.size() > 1 ? find_named(project.map(where.map).layers, layer.name) : nullptr;
        const LayerRef target{where.map, namesake ? namesake->id : where.layer};
        redirect_cells(layer.cells, cell, carry_tiles(project, target, source, layer, origin, news));
        if (source.kit->cell_flags != project.kit->cell_flags) {
            drop_foreign_flags(layer.cells, news);
        }
        clip.region = clip.region | cells_in_use(layer.cells);
        layer.id = target.layer;
        layer.tileset = layer_of(project, target).tileset;
        clip.map.layers.push_back(std::move(layer));
    }
    if (clip.region.empty()) {
        clip.region = Rect::of(given.size);
    }
    return clip;
}

} // namespace plonk
