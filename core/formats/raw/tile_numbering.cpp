#include "formats/raw/tile_numbering.hpp"

#include "base/text.hpp"
#include "formats/formats.hpp"
#include "formats/raw/bit_fields.hpp"
#include "formats/tiled/parts.hpp"

#include <algorithm>
#include <numeric>

namespace plonk {
namespace {

constexpr Flips flip_combinations = 8;

void note_flip_uses(const CellGrid& cells, FlipUses& uses) {
    cells.for_each_run(cells.bounds(), [&](Point, std::span<const Cell> run) {
        for (const Cell cell : run) {
            if (cell.empty()) {
                continue;
            }
            if (cell.tile() >= std::ssize(uses)) {
                uses.resize(cell.tile() + 1);
            }
            uses[cell.tile()] |= static_cast<std::uint8_t>(1 << cell.flips());
        }
    });
}

void note_project_uses(const Project& project, Id tileset, FlipUses& uses) {
    for (const Map& map : project.maps) {
        for (const Layer& layer : map.layers) {
            if (layer.tileset == tileset) {
                note_flip_uses(layer.cells, uses);
            }
        }
    }
}

/// Another file's copy of a tileset: the one of the same name, or else the only one of that tile size.
const Tileset& counterpart(const Project& other, const Tileset& tileset) {
    std::vector<const Tileset*> alike;
    for (const Tileset& candidate : other.tilesets) {
        if (candidate.tile_size == tileset.tile_size && candidate.name == tileset.name) {
            return candidate;
        }
        if (candidate.tile_size == tileset.tile_size) {
            alike.push_back(&candidate);
        }
    }
    if (alike.size() != 1) {
        fail("it has no tileset of {} named \"{}\"; --with is for maps that share the tileset",
             to_text(tileset.tile_size), tileset.name);
    }
    return *alike[0];
}

void note_file_uses(const Path& path, const Tileset& tileset, const Options& options, FlipUses& uses) {
    Warnings unused;
    // It shares the sheet, so it needs the same help to read that.
    const Options of_sheet = options.restricted_to(format_named("tmx").read_options + format_named("csv").read_options);
    const Project other = tiled::with_chosen_numbers(open_input(path, of_sheet, unused).project, options);
    in_file(to_text(path), [&] {
        note_project_uses(other, counterpart(other, tileset).id, uses);
        if (std::ssize(uses) > tileset.tiles.size()) {
            fail("it uses tile {}, but \"{}\" has only {}; --with is for maps that share the tileset", uses.size() - 1,
                 tileset.name, counted(tileset.tiles.size(), "tile"));
        }
    });
}

/// Gives the frames of each animation the uses of its tile, as far as they are among `passed`.
void pass_uses_to_frames(const Tileset& tileset, std::uint8_t passed, FlipUses& uses) {
    std::vector<int> waiting(uses.size());
    std::iota(waiting.begin(), waiting.end(), 0);
    while (!waiting.empty()) {
        const int tile = waiting.back();
        waiting.pop_back();
        for (const AnimationFrame& frame : tileset.tiles[tile].animation) {
            if (const int added = uses[tile] & passed & ~uses[frame.tile]) {
                uses[frame.tile] |= static_cast<std::uint8_t>(added);
                waiting.push_back(frame.tile);
            }
        }
    }
}

} // namespace

TileNumbering::TileNumbering(const Tileset& tileset, FlipUses uses, Rules rules)
    : rules_(rules), square_(tileset.tile_size.width == tileset.tile_size.height) {
    uses.resize(tileset.tiles.size());
    int last_kept = rules.drop_unused ? -1 : tileset.tiles.size();
    for (const Range& range : tileset.locked) {
        last_kept = std::max(last_kept, range.last);
    }
    // From here on, a use without flips says that the tile itself is exported.
    for (int tile = 0; tile < tileset.tiles.size(); ++tile) {
        uses[tile] |= uses[tile] != 0 || tile <= last_kept ? 1 : 0;
    }
    if (rules.drop_unused || rules.bake_frames) {
        pass_uses_to_frames(tileset, rules.bake_frames ? 0xFF : 1, uses);
    }
    std::vector<TileVariant> baked;
    for (int tile = 0; tile < tileset.tiles.size(); ++tile) {
        if (uses[tile] & 1) {
            variants_.push_back({tile});
        }
        for (Flips flips = 1; flips < flip_combinations; ++flips) {
            if (uses[tile] >> flips & 1 && baked_part(flips) != 0) {
                baked.push_back({tile, baked_part(flips)});
            }
        }
    }
    plain_count_ = count();
    std::ranges::sort(baked);
    std::unique_copy(baked.begin(), baked.end(), std::back_inserter(variants_));
}

Flips TileNumbering::baked_part(Flips flips) const {
    flips &= square_ ? flip_x | flip_y | flip_diagonal : flip_x | flip_y;
    const Flips baked = flips & ~rules_.in_bits;
    // The engine's diagonal flip comes after the baked ones, and turns x into y.
    const bool exchanged = (flips & rules_.in_bits & flip_diagonal) != 0;
    return exchanged ? (baked & flip_x ? flip_y : 0) | (baked & flip_y ? flip_x : 0) : baked;
}

int TileNumbering::number_of_variant(TileVariant wanted) const {
    const auto first_baked = variants_.begin() + plain_count_;
    const auto end = wanted.flips == 0 ? first_baked : variants_.end();
    const auto found = std::lower_bound(wanted.flips == 0 ? variants_.begin() : first_baked, end, wanted);
    return found != end && *found == wanted ? static_cast<int>(found - variants_.begin()) : -1;
}

OptionList numbering_options() {
    return {bit_option(),
            labelled("Other maps", repeatable(path_option("with", "Further map files that share the tileset, so that "
                                                                  "their flips are baked too"))),
            flag_option("drop-unused", "Leave out the tiles that no map uses, and number the rest from 0"),
            flag_option("bake-frames", "Bake the frames of flipped animated tiles too")};
}

TileNumbering::Rules numbering_rules(const Options& options) {
    TileNumbering::Rules rules{.drop_unused = options.flag("drop-unused"), .bake_frames = options.flag("bake-frames")};
    for (const BitField& field : bit_fields(options)) {
        rules.in_bits |= field.flip();
    }
    return rules;
}

TileNumbering number_tiles(const Project& project, const Tileset& tileset, const Options& options) {
    FlipUses uses;
    note_project_uses(project, tileset.id, uses);
    for (const std::string& file : options.texts("with")) {
        note_file_uses(to_path(file), tileset, options, uses);
    }
    return {tileset, std::move(uses), numbering_rules(options)};
}

Shared<Tile> variant_tile(const Tileset& tileset, TileVariant variant) {
    const Shared<Tile>& tile = tileset.tiles.shared(variant.tile);
    return variant.flips == 0 ? tile : flipped(*tile, tileset.tile_size, variant.flips);
}

} // namespace plonk
