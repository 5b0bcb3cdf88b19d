#include "export/amiga/playfield.hpp"

#include "base/limits.hpp"
#include "base/progress.hpp"
#include "base/text.hpp"
#include "export/export.hpp"
#include "formats/raw/tile_numbering.hpp"
#include "picture/compose.hpp"
#include "rules/appearance.hpp"

#include <algorithm>
#include <unordered_map>

namespace plonk {
namespace {

/// No Amiga has more chip RAM, so composing stops here.
constexpr std::int64_t max_chip_bytes = 2 << 20;

/// Makes a tile for each different stack of cells, as the render draws it.
class StackComposer {
public:
    StackComposer(const Project& project, const Map& map, const PlayfieldRequest& request)
        : request_(request), plain_(project),
          cell_{
              .size = {1, 1}, .palette = map.palette, .dual_playfield = map.dual_playfield, .layers = request.layers} {
        // The stacks already hold what the kit shows.
        plain_.kit = {};
        for (Layer& layer : cell_.layers) {
            layer.tileset = shown_tileset(project, layer).id;
            layer.cells = CellGrid(cell_.size);
        }
        tileset_.tile_size = plain_.tileset(cell_.layers[0].tileset).tile_size;
        tileset_.depth = request.depth;
    }

    const Tileset& tileset() const { return tileset_; }

    int tile_for(std::span<const Cell> stack) {
        key_.assign(reinterpret_cast<const char*>(stack.data()), stack.size_bytes());
        const auto known = by_stack_.find(key_);
        return known != by_stack_.end() ? known->second : by_stack_[key_] = number_of(composed(stack));
    }

private:
    Tile composed(std::span<const Cell> stack) {
        Bytes mask(tileset_.tile_size.area());
        for (std::size_t index = 0; index < stack.size(); ++index) {
            Layer& layer = cell_.layers[index];
            layer.cells.set({}, stack[index]);
            if (!stack[index].empty() && std::ranges::contains(request_.solid, layer.id)) {
                const Tileset& tileset = plain_.tileset(layer.tileset);
                const Bytes solid = flipped(collision_mask(tileset, tileset.tiles[stack[index].tile()]),
                                            tileset.tile_size, stack[index].flips());
                std::ranges::transform(mask, solid, mask.begin(), std::bit_or{});
            }
        }
        return {.pixels = compose_indices(plain_, cell_, Rect::of(cell_.size)).indices, .mask = std::move(mask)};
    }

    int number_of(Tile tile) {
        const int count = tileset_.tiles.size();
        const auto [found, is_new] =
            by_look_.emplace(std::string(as_text(tile.pixels)).append(as_text(tile.mask)), count);
        if (is_new && (count == max_tiles || std::ssize(tile.pixels) * request_.depth / 8 * count > max_chip_bytes)) {
            fail("the map shows more than {} different tiles of {} in {}, which no Amiga's chip RAM holds; hide a "
                 "layer, or use a smaller map",
                 count, to_text(tileset_.tile_size), counted(request_.depth, "plane"));
        }
        if (is_new) {
            tileset_.tiles.push_back(std::move(tile));
        }
        return found->second;
    }

    const PlayfieldRequest& request_;
    Project plain_;
    Map cell_;
    Tileset tileset_;
    std::string key_;
    std::unordered_map<std::string, int> by_stack_;
    std::unordered_map<std::string, int> by_look_;
};

Project composed_project(const Project& project, const Map& map, const PlayfieldRequest& request) {
    StackComposer composer(project, map, request);
    const std::size_t layers = request.layers.size();
    CellGrid cells(request.cells);
    std::vector<Cell> row(request.cells.width);
    std::vector<Cell> stacks(row.size() * layers);
    for (int y = 0; y < request.cells.height; ++y) {
        report_progress(y, request.cells.height);
        for (std::size_t layer = 0; layer < layers; ++layer) {
            std::ranges::fill(row, Cell{});
            if (y < map.size.height) {
                read_shown_row(project, map, request.layers[layer], {0, y}, std::span(row).first(map.size.width));
            }
            for (std::size_t x = 0; x < row.size(); ++x) {
                stacks[x * layers + layer] = row[x].with_flags(0);
            }
        }
        for (std::size_t x = 0; x < row.size(); ++x) {
            row[x] = Cell::of(composer.tile_for(std::span(stacks).subspan(x * layers, layers)));
        }
        cells.write_row({0, y}, row);
    }
    return make_project({}, composer.tileset(), std::move(cells));
}

/// The project with the layer as its first map, and a blank tile in each empty cell. The other maps stay, since they
/// share in the numbering of flipped tiles.
Project project_leading_with(Project project, const Layer& layer, Size size) {
    const Tileset tileset = project.tileset(layer.tileset);
    const Tile blank = blank_tile(tileset);
    const auto found = std::ranges::find_if(tileset.tiles, [&](const Tile& tile) {
        return tile.pixels == blank.pixels && collision_mask(tileset, tile) == collision_mask(tileset, blank);
    });
    const auto number = static_cast<int>(std::distance(tileset.tiles.begin(), found));
    bool is_needed = false;
    CellGrid cells = layer.cells.cropped(Rect::of(size));
    cells.change_runs(cells.bounds(), [&](Point, std::span<Cell> run) {
        std::ranges::replace_if(run, [&](Cell cell) { return cell.empty() && (is_needed = true); }, Cell::of(number));
    });
    if (is_needed && found == tileset.tiles.end()) {
        project.edit_tileset(tileset.id).tiles.push_back(blank);
    }
    project.maps.insert(0, make_map({}, tileset.id, std::move(cells)));
    return project;
}

bool shows_as_stored(const Project& project, const PlayfieldRequest& request) {
    const Layer& layer = request.layers[0];
    return request.layers.size() == 1 && layer.colour_offset == 0 && project.kit->neighbour_rules.empty() &&
           project.tileset(layer.tileset).tiles.size() < max_tiles;
}

} // namespace

Playfield make_playfield(const Project& project, const Map& map, const PlayfieldRequest& request, Warnings& warnings) {
    const Project flat = !request.compact && shows_as_stored(project, request)
                             ? project_leading_with(project, request.layers[0], request.cells)
                             : composed_project(project, map, request);
    const int count = number_tiles(flat, flat.tileset(flat.maps[0].layers[0].tileset), {}).count();
    if (count > max_tiles) {
        return make_playfield(project, map, {request.layers, request.solid, request.cells, request.depth, true},
                              warnings);
    }
    const Width cell = count <= 256 ? Width::byte : Width::word;
    return {.tiles = export_data("tiles", flat, {{"layout", "interleaved"}, {"depth", request.depth}}, warnings),
            .masks = request.solid.empty() ? ExportData() : export_data("masks", flat, {}, warnings),
            .map = export_data("map", flat, {{"cell", name_of(cell)}}, warnings),
            .tile_count = count,
            .cell_bytes = bytes_in(cell)};
}

} // namespace plonk
