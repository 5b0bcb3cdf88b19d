#include "edit/colours/squeeze.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"
#include "edit/colours/family.hpp"
#include "edit/colours/mixing.hpp"
#include "edit/depth.hpp"

#include <numeric>

namespace plonk {
namespace {

/// Makes pixel value `to` look as `from` does, in each palette and at each offset.
void copy_colour(Project& project, const ColourFamily& family, const std::set<int>& offsets, int from, int to) {
    for (const Id id : family.palettes) {
        for (const int offset : offsets) {
            const Palette& palette = project.palette(id);
            const int index = (from + offset) % max_colours;
            const bool derived = index >= half_brite_base && is_half_brite(palette, project.target);
            const Rgb colour = derived ? shown_colours(palette, project.target)[index] : palette.at(index);
            set_colour(project.edit_palette(id), project.target, (to + offset) % max_colours, colour);
        }
    }
}

/// The pixel values from `first` up that the tileset needs: the transparent one, then the commonest.
std::vector<int> values_in_use(const Tileset& tileset, int first) {
    const PixelCounts counts = count_pixels(tileset);
    std::vector<int> values;
    for (int value = first; value < 1 << tileset.depth; ++value) {
        if (value == tileset.transparent || counts.opaque[value] + counts.other[value] > 0) {
            values.push_back(value);
        }
    }
    std::ranges::stable_sort(values, {},
                             [&](int value) { return std::pair(value != tileset.transparent, -counts.opaque[value]); });
    return values;
}

} // namespace

int squeeze_depth(Project& project, Id id, int depth) {
    const Tileset tileset = project.tileset(id);
    const ColourFamily family = colour_family(project, tileset.palette);
    const std::set<int> offsets = std::ranges::find(family.tilesets, id, &TilesetShowing::tileset)->offsets;
    const ColourCounts uses = count_colour_uses(project, family);
    const std::set<int> changing = changing_colours(project, family);
    const auto at_any_offset = [&](int value, auto test) {
        return std::ranges::any_of(offsets, [&](int offset) { return test((value + offset) % max_colours); });
    };
    const auto changes = [&](int colour) { return changing.contains(colour); };
    const auto is_needed = [&](int colour) {
        return uses[colour] > 0 || (family.half_brite && uses[colour ^ half_brite_base] > 0);
    };

    std::vector<int> free;
    std::vector<int> choices;
    for (int value = (1 << depth) - 1; value >= 0; --value) {
        if (value != tileset.transparent && !at_any_offset(value, changes)) {
            (at_any_offset(value, is_needed) ? choices : free).push_back(value);
        }
    }
    std::array<std::uint8_t, max_colours> values;
    std::iota(values.begin(), values.end(), std::uint8_t{0});
    int merged = 0;
    for (const int value : values_in_use(tileset, 1 << depth)) {
        if (at_any_offset(value, changes)) {
            fail("colour {} cycles or is set by the copper; move it below {} first", value, 1 << depth);
        }
        if (!free.empty()) {
            values[value] = static_cast<std::uint8_t>(free.back());
            free.pop_back();
            copy_colour(project, family, offsets, value, values[value]);
            if (value != tileset.transparent) {
                choices.push_back(values[value]);
            }
            continue;
        }
        if (value == tileset.transparent || choices.empty()) {
            fail("there is no room below {} for colour {}; move it there first", 1 << depth, value);
        }
        ColourTable colours = shown_colours(project.palette(tileset.palette), project.target);
        std::ranges::rotate(colours, colours.begin() + *offsets.begin());
        values[value] = static_cast<std::uint8_t>(nearest_index(colours[value], colours, choices));
        const auto looks_the_same = [&](Id palette) {
            const ColourTable table = shown_colours(project.palette(palette), project.target);
            return std::ranges::all_of(offsets, [&](int offset) {
                return table[(value + offset) % max_colours] == table[(values[value] + offset) % max_colours];
            });
        };
        merged += std::ranges::all_of(family.palettes, looks_the_same) ? 0 : 1;
    }
    Tileset& squeezed = project.edit_tileset(id);
    recolour_pixels(squeezed, values);
    squeezed.transparent = values[tileset.transparent];
    set_depth(project, id, depth);
    return merged;
}

} // namespace plonk
