#include "formats/tiled/parts.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"
#include "edit/tile_references.hpp"
#include "model/choose.hpp"
#include "picture/picture.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

namespace plonk::tiled {
namespace {

bool same_source(const TilesetPart& a, const TilesetPart& b) {
    return a.name == b.name && a.first_id == b.first_id;
}

/// Null if the part is a stand-in whose original is gone.
const NumberedPart* original_of(Id tileset, const TilesetPart& part, std::span<const NumberedPart> parts) {
    const auto own = std::ranges::find_if(
        parts, [&](const NumberedPart& other) { return other.tileset == tileset && other.part == part; });
    const auto twin =
        std::ranges::find_if(parts, [&](const NumberedPart& other) { return same_source(other.part, part); });
    return own != parts.end() ? &*own : twin != parts.end() ? &*twin : nullptr;
}

std::vector<int> numbers_within(const Tileset& tileset, Range range) {
    std::vector<int> numbers(tileset.tiles.size(), no_tile);
    std::iota(numbers.begin() + range.first, numbers.begin() + range.last + 1, 0);
    return numbers;
}

void move_tiles(Project& project, Id id, std::span<const int> numbers) {
    project.edit_tileset(id).locked.clear();
    renumber_tiles(project, id, numbers);
}

void move_layers(Project& project, Id from, Id to) {
    for (int map = 0; map < project.maps.size(); ++map) {
        for (Layer& layer : project.maps.edit(map).layers) {
            layer.tileset = layer.tileset == from ? to : layer.tileset;
        }
    }
}

void keep_only_part(Project& project, const NumberedPart& chosen) {
    for (const Tileset& other : SharedList<Tileset>(project.tilesets)) {
        const std::vector<TilesetPart> parts = parts_of(other);
        const auto twin =
            std::ranges::find_if(parts, [&](const TilesetPart& part) { return same_source(part, chosen.part); });
        if (twin != parts.end() && (other.id == chosen.tileset || twin->stand_in) && parts.size() > 1) {
            move_tiles(project, other.id, numbers_within(other, twin->tiles));
        }
        if (twin != parts.end() && twin->stand_in && twin->tiles.count() <= chosen.part.tiles.count()) {
            move_layers(project, other.id, chosen.tileset);
        }
    }
    Tileset& tileset = project.edit_tileset(chosen.tileset);
    tileset.name = chosen.part.name;
    int highest = tileset.transparent;
    for (const Tile& tile : tileset.tiles) {
        highest = std::max(highest, highest_index(tile.pixels));
    }
    tileset.depth = chosen.part.depth > 0 ? std::max(chosen.part.depth, depth_for(highest + 1)) : tileset.depth;
}

} // namespace

std::vector<TilesetPart> parts_of(const Tileset& tileset) {
    std::vector<TilesetPart> parts;
    int next = 0;
    for (TilesetPart part : tileset.parts) {
        part.tiles = {next, std::min(part.tiles.last, tileset.tiles.size() - 1)};
        if (part.tiles.count() > 0) {
            next = part.tiles.last + 1;
            parts.push_back(part);
        }
    }
    if (parts.empty()) {
        parts.push_back({.name = tileset.name, .first_id = 0});
    }
    parts.back().tiles.last = tileset.tiles.size() - 1;
    parts.back().columns = parts.size() == 1 ? tileset.columns : parts.back().columns;
    return parts;
}

std::vector<NumberedPart> numbered_parts(const Project& project) {
    std::vector<NumberedPart> parts;
    for (const bool stand_ins : {false, true}) {
        for (const Tileset& tileset : project.tilesets) {
            for (const TilesetPart& part : parts_of(tileset)) {
                const NumberedPart* original = stand_ins ? original_of(tileset.id, part, parts) : nullptr;
                if (part.stand_in == stand_ins && !(original && original->part.tiles.count() >= part.tiles.count())) {
                    parts.push_back({tileset.id, part});
                }
            }
        }
    }
    std::ranges::stable_sort(parts, {}, [](const NumberedPart& numbered) {
        return numbered.part.first_id > 0 ? numbered.part.first_id : std::numeric_limits<int>::max();
    });
    int next = 1;
    for (NumberedPart& numbered : parts) {
        const Size tile = project.tileset(numbered.tileset).tile_size;
        const int count = std::max(numbered.part.tiles.count(), 1);
        // Tiled reads no picture that is 32,768 pixels or more either way.
        constexpr int longest_side = 32767;
        numbered.columns =
            std::min(std::clamp(numbered.part.columns, ceil_div(count, longest_side / tile.height), count),
                     longest_side / tile.width);
        numbered.first_id = std::max(numbered.part.first_id, next);
        next = numbered.first_id +
               (numbered.part.first_id > 0 ? count : ceil_div(count, numbered.columns) * numbered.columns);
    }
    return parts;
}

std::vector<int> global_ids(const Tileset& tileset, std::span<const NumberedPart> parts) {
    std::vector<int> ids(tileset.tiles.size());
    for (const TilesetPart& part : parts_of(tileset)) {
        const auto first = ids.begin() + part.tiles.first;
        std::iota(first, first + part.tiles.count(), original_of(tileset.id, part, parts)->first_id);
    }
    return ids;
}

Option global_ids_option() {
    return labelled("Global ids",
                    flag_option("global-ids", "Number tiles as a Tiled map does: from 1, through all its tilesets"));
}

Project with_chosen_numbers(Project project, const Options& options) {
    if (!options.has("tileset") && !options.flag("global-ids")) {
        return project;
    }
    const std::vector<NumberedPart> parts = numbered_parts(project);
    const auto named = std::ranges::find_if(parts, [&](const NumberedPart& numbered) {
        return options.has("tileset") && numbered.part.first_id > 0 && numbered.part.name == options.text("tileset");
    });
    if (named != parts.end()) {
        keep_only_part(project, *named);
    }
    if (options.flag("global-ids")) {
        const Tileset& tileset = chosen_tileset(project, options);
        const Id id = tileset.id;
        std::vector<int> ids(tileset.tiles.size());
        std::iota(ids.begin(), ids.end(), named != parts.end() ? named->first_id : 0);
        move_tiles(project, id, named != parts.end() ? ids : global_ids(tileset, parts));
        // Baked flips follow the last tile, so that must be the last of all.
        Tileset& moved = project.edit_tileset(id);
        const int count = parts.back().first_id + parts.back().part.tiles.count();
        check_tile_count(count, moved.tile_size);
        moved.tiles.resize(count, blank_tile(moved));
        moved.parts.clear();
    }
    return project;
}

} // namespace plonk::tiled
