#include "edit/pictures/source_changes.hpp"

#include "base/text.hpp"
#include "edit/colours/family.hpp"
#include "edit/tile_references.hpp"

#include <unordered_set>

namespace plonk {
namespace {

struct NumberedArt {
    ColourNumbers numbers = same_numbers();
    Fingerprints art;
    std::ptrdiff_t recognised = 0;
};

/// The tiles' art in the colour numbers of `source`. Colours that have changed places have been renumbered only if the
/// pixels went along; otherwise they have been repainted.
NumberedArt art_as_in(const TileSource& source, const Tileset& tileset, const Palette& palette, int offset) {
    const std::unordered_set<std::uint64_t> known(source.tiles.begin(), source.tiles.end());
    const auto with_numbers = [&](const ColourNumbers& numbers) {
        NumberedArt result{numbers};
        const ColourNumbers back = inverse_of(numbers);
        const bool stays = numbers == same_numbers();
        for (const Tile& tile : tileset.tiles) {
            result.art.push_back(stays ? fingerprint(tile) : fingerprint(renumbered_art(tile, back, offset)));
            result.recognised += known.contains(result.art.back()) ? 1 : 0;
        }
        return result;
    };
    NumberedArt plain = with_numbers(same_numbers());
    const ColourNumbers numbers = align_colours(source.palette, palette);
    if (numbers == same_numbers()) {
        return plain;
    }
    NumberedArt moved = with_numbers(numbers);
    return moved.recognised >= plain.recognised ? std::move(moved) : std::move(plain);
}

/// The entries that a true-colour picture's new colours may take: not those that were set in Plonk, or that tiles of
/// its own show.
std::vector<int> entries_free_for_picture(const Project& project, Id id, const SourceChanges& changes) {
    const Palette& palette = project.palette(project.tileset(id).palette);
    Project own = project;
    Tileset& tileset = own.edit_tileset(id);
    const std::unordered_set<std::uint64_t> grabbed(changes.before.tiles.begin(), changes.before.tiles.end());
    tileset.tiles = {};
    for (int number = 0; number < std::ssize(changes.project_art); ++number) {
        if (!grabbed.contains(changes.project_art[number])) {
            tileset.tiles.push_back(project.tileset(id).tiles.shared(number));
        }
    }
    const ColourCounts uses = count_colour_uses(own, colour_family(own, palette.id));
    std::vector<int> spare;
    for (int index = 0; index < (palette.half_brite ? 0 : 256); ++index) {
        const int now = changes.colours_to_project[index];
        if (uses[now] == 0 && now != tileset.transparent && palette.at(now) == changes.before.palette.at(index)) {
            spare.push_back(index);
        }
    }
    return spare;
}

/// A true-colour picture keeps the indices that its colours have.
Grabbed grab_true_colour(const Project& project, Id id, const SourceChanges& changes, std::vector<Picture> frames,
                         const Options& options, Warnings& warnings) {
    Indexing how = indexing_for(options, warnings);
    how.palette = changes.before.palette;
    how.spare = entries_free_for_picture(project, id, changes);
    how.transparent = inverse_of(changes.colours_to_project)[project.tileset(id).transparent];
    if (!how.reduce) {
        return grab(std::move(frames), options, warnings, how);
    }
    try {
        how.reduce = false;
        return grab(frames, options, warnings, how);
    } catch (const Error&) {
        // Reducing again would repaint every tile for the sake of one. The black that pads the palette was no choice.
        std::vector<Rgb>& colours = how.palette->colours;
        while (colours.size() > 1 && colours.back() == Rgb{}) {
            colours.pop_back();
        }
        how.reduce = true;
        how.spare.reset();
        return grab(std::move(frames), options, warnings, how);
    }
}

/// Of a tile and its mirror images, a grab stores the one that comes first. The one that the tileset has must stay.
void keep_orientations(const TileSource& before, Grabbed& fresh) {
    const std::unordered_set<std::uint64_t> known(before.tiles.begin(), before.tiles.end());
    std::vector<Cell> becomes;
    for (int number = 0; number < fresh.tileset.tiles.size(); ++number) {
        becomes.push_back(Cell::of(number));
        for (Flips flips = flip_x;
             flips <= (flip_x | flip_y) && !known.contains(fingerprint(fresh.tileset.tiles[number])); ++flips) {
            if (Tile mirrored = flipped(fresh.tileset.tiles[number], fresh.tileset.tile_size, flips);
                known.contains(fingerprint(mirrored))) {
                fresh.tileset.tiles.set(number, std::move(mirrored));
                becomes.back() = Cell::of(number, flips);
            }
        }
    }
    redirect_cells(fresh.cells, fresh.tileset.tile_size, becomes);
}

std::vector<int> homes_in_sheet(const SourceChanges& changes) {
    std::vector<int> homes = same_places(changes.before.tiles.size());
    const int old_columns = changes.before.sheet.width;
    const int columns = changes.after.sheet.width;
    for (std::size_t tile = 0; tile < homes.size() && !changes.is_level() && old_columns > 0; ++tile) {
        const Point at{homes[tile] % old_columns, homes[tile] / old_columns};
        homes[tile] = at.x < columns ? at.y * columns + at.x : -1;
    }
    return homes;
}

} // namespace

bool SourceChanges::is_unchanged() const {
    return before.tiles == after.tiles && before.palette == after.palette && before.sheet == after.sheet &&
           before.layout == after.layout;
}

Options options_of(const TileSource& source) {
    Record values = source.options;
    if (!source.palette_file.empty()) {
        values.set("palette", to_text(source.palette_file));
    }
    return {grab_options(), values};
}

SourceChanges compare_source(const Project& project, Id id, std::vector<Picture> frames, const Options& options,
                             Warnings& warnings) {
    const Tileset& tileset = project.tileset(id);
    const Palette& palette = project.palette(tileset.palette);
    const int offset = options.integer("colour-base");
    SourceChanges changes{.before = tileset.source->value_or(TileSource{})};
    if (changes.before.tiles.empty()) {
        // Without a record of the picture, the tileset as it stands is all that is known of it.
        changes.before.palette = {
            .colours = palette.colours, .half_brite = palette.half_brite, .cycles = palette.cycles};
        changes.before.sheet = {tileset.columns, ceil_div(tileset.tiles.size(), tileset.columns)};
        std::ranges::transform(tileset.tiles, std::back_inserter(changes.before.tiles),
                               [](const Tile& tile) { return fingerprint(tile); });
    }
    NumberedArt own = art_as_in(changes.before, tileset, palette, offset);
    changes.colours_to_project = own.numbers;
    changes.project_art = std::move(own.art);
    changes.tiles_to_project =
        align_tiles(changes.before.tiles, changes.project_art, same_places(changes.before.tiles.size()));

    const bool keeps_indices = !frames[0].is_indexed() && !options.has("palette");
    changes.fresh = keeps_indices ? grab_true_colour(project, id, changes, std::move(frames), options, warnings)
                                  : grab(std::move(frames), options, warnings);
    if (changes.fresh.tileset.tile_size != tileset.tile_size) {
        fail("the picture gives tiles of {}, but those of \"{}\" are {}; replace the tileset instead",
             to_text(changes.fresh.tileset.tile_size), tileset.name, to_text(tileset.tile_size));
    }
    if (options.flag("flips")) {
        keep_orientations(changes.before, changes.fresh);
    }
    changes.after = source_of(changes.fresh, changes.before.picture, options);
    NumberedArt theirs = art_as_in(changes.before, changes.fresh.tileset, changes.fresh.palette, offset);
    changes.colours_to_fresh = theirs.numbers;
    changes.fresh_art = std::move(theirs.art);
    changes.tiles_to_fresh = align_tiles(changes.before.tiles, changes.fresh_art, homes_in_sheet(changes));
    return changes;
}

} // namespace plonk
