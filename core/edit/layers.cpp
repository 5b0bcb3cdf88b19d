#include "edit/layers.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "edit/drawing.hpp"
#include "model/choose.hpp"
#include "model/validate.hpp"

#include <algorithm>
#include <map>
#include <unordered_map>

namespace plonk {
namespace {

Id insert_layer_above(Map& map, Id below, Layer layer) {
    check_layer_count(std::ssize(map.layers) + 1);
    const Id id = layer.id = next_id(map.layers);
    map.layers.insert(map.layers.begin() + index_of_id(map.layers, below) + 1, std::move(layer));
    return id;
}

/// Finds or makes the lower tileset's tile that looks like one cell over another.
class TileStacker {
public:
    TileStacker(const Tileset& upper, Tileset& lower) : upper_(upper), lower_(lower) {}

    Cell stack(Cell top, Cell bottom) {
        const unsigned flags = top.flags() | bottom.flags();
        if (top.empty()) {
            return bottom.with_flags(flags);
        }
        const std::uint64_t pair = std::uint64_t{top.with_flags(0).bits} << 32 | bottom.with_flags(0).bits;
        const auto [known, is_new] = stacked_.try_emplace(pair);
        if (is_new) {
            known->second = work_out(top, bottom);
        }
        return known->second.with_flags(flags);
    }

private:
    Cell work_out(Cell top, Cell bottom) {
        const Size size = lower_.tile_size;
        const Tile over = flipped(upper_.tiles[top.tile()], size, top.flips());
        const Bytes covers =
            upper_.see_through == SeeThrough::never ? Bytes(size.area(), 1) : opaque_pixels(upper_, over);
        if (upper_.id == lower_.id && (bottom.empty() || !std::ranges::contains(covers, 0))) {
            return top;
        }
        if (!std::ranges::contains(covers, 1)) {
            return bottom;
        }
        const Tile under =
            bottom.empty() ? blank_tile(lower_) : flipped(lower_.tiles[bottom.tile()], size, bottom.flips());
        Tile both{
            .pixels = under.pixels, .stencil = opaque_pixels(lower_, under), .mask = collision_mask(lower_, under)};
        const Bytes solid = collision_mask(upper_, over);
        for (std::size_t at = 0; at < covers.size(); ++at) {
            both.pixels[at] = covers[at] ? over.pixels[at] : both.pixels[at];
            both.stencil[at] |= covers[at];
            both.mask[at] |= solid[at];
        }
        both.mask = both.mask == both.stencil ? Bytes() : both.mask;
        both.stencil = both.stencil == opaque_pixels(lower_, {both.pixels}) ? Bytes() : both.stencil;
        const auto [made, is_new] = made_.try_emplace({both.pixels, both.stencil, both.mask}, lower_.tiles.size());
        if (is_new) {
            check_tile_count(lower_.tiles.size() + 1, size);
            lower_.tiles.push_back(std::move(both));
        }
        return Cell::of(made->second);
    }

    const Tileset& upper_;
    Tileset& lower_;
    std::unordered_map<std::uint64_t, Cell> stacked_;
    std::map<std::array<Bytes, 3>, int> made_;
};

void check_mergeable(const Project& project, const Map& map, const Layer& upper, const Layer& lower) {
    require_unlocked(upper);
    require_unlocked(lower);
    const Tileset& from = project.tileset(upper.tileset);
    const Tileset& into = project.tileset(lower.tileset);
    if (palette_of(project, map, from).colours != palette_of(project, map, into).colours ||
        upper.colour_offset != lower.colour_offset) {
        fail("\"{}\" and \"{}\" are shown in different colours; give them one palette and colour offset first",
             upper.name, lower.name);
    }
    if (from.depth > into.depth) {
        fail("\"{}\" has {} planes and \"{}\" only {}; raise that tileset's depth first", from.name, from.depth,
             into.name, into.depth);
    }
}

} // namespace

Id add_layer(Project& project, LayerRef below) {
    Map& map = project.edit_map(below.map);
    return insert_layer_above(map, below.layer,
                              {.name = unused_name(map.layers, "layer"),
                               .tileset = map.layer(below.layer).tileset,
                               .cells = CellGrid(map.size)});
}

Id duplicate_layer(Project& project, LayerRef original) {
    Map& map = project.edit_map(original.map);
    Layer copy = map.layer(original.layer);
    copy.name = unused_name(map.layers, copy.name);
    return insert_layer_above(map, original.layer, std::move(copy));
}

void remove_layer(Project& project, LayerRef where) {
    require_unlocked(layer_of(project, where));
    Map& map = project.edit_map(where.map);
    if (map.layers.size() == 1) {
        fail("a map needs at least one layer");
    }
    map.layers.erase(map.layers.begin() + index_of_id(map.layers, where.layer));
}

void move_layer(Project& project, LayerRef where, int places) {
    std::vector<Layer>& layers = project.edit_map(where.map).layers;
    const int from = index_of_id(layers, where.layer);
    Layer moved = std::move(layers[from]);
    layers.erase(layers.begin() + from);
    layers.insert(layers.begin() + std::clamp(from + places, 0, static_cast<int>(layers.size())), std::move(moved));
}

Id merge_layer_down(Project& project, LayerRef upper) {
    const Project before = project;
    const Map& map = before.map(upper.map);
    const int index = index_of_id(map.layers, upper.layer);
    if (index == 0) {
        fail("there is no layer below \"{}\" to merge it into", map.layers[0].name);
    }
    const Layer& top = map.layers[index];
    const Layer& bottom = map.layers[index - 1];
    check_mergeable(before, map, top, bottom);

    TileStacker stacker(before.tileset(top.tileset), project.edit_tileset(bottom.tileset));
    std::array<Cell, CellGrid::chunk_side> above;
    edit_layer(project, {map.id, bottom.id})
        .cells.change_runs(bottom.cells.bounds(), [&](Point start, std::span<Cell> run) {
            top.cells.read_row(start, std::span(above).first(run.size()));
            for (std::size_t at = 0; at < run.size(); ++at) {
                run[at] = stacker.stack(above[at], run[at]);
            }
        });
    remove_layer(project, upper);
    return bottom.id;
}

void set_layer_tileset(Project& project, LayerRef where, Id tileset) {
    const Tileset& wanted = project.tileset(tileset);
    if (const int highest = highest_tile(layer_of(project, where).cells); highest >= wanted.tiles.size()) {
        fail("the layer uses tile {}, but \"{}\" has only {}; clear those cells, or add a layer for this tileset",
             highest, wanted.name, counted(wanted.tiles.size(), "tile"));
    }
    edit_layer(project, where).tileset = tileset;
}

} // namespace plonk
