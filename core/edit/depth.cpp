#include "edit/depth.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

namespace plonk {
namespace {

void check_colours_fit(const Tileset& tileset, int depth) {
    for (int number = 0; number < tileset.tiles.size(); ++number) {
        if (const int highest = std::ranges::max(tileset.tiles[number].pixels); highest >= 1 << depth) {
            fail("tile {} uses colour {}, which does not fit {}; move or merge the colours above {} first", number,
                 highest, counted(depth, "plane"), (1 << depth) - 1);
        }
    }
    if (tileset.transparent >= 1 << depth) {
        fail("the transparent colour is {}, which does not fit {}; move it down first", tileset.transparent,
             counted(depth, "plane"));
    }
}

/// Stores the colours that the hardware worked out, so that they look the same without its help.
void spell_out_half_brite(Palette& palette, Target target) {
    const ColourTable shown = shown_colours(palette, target);
    palette.colours.resize(std::max<std::size_t>(palette.colours.size(), 2 * half_brite_base));
    std::copy_n(&shown[half_brite_base], half_brite_base, &palette.colours[half_brite_base]);
    palette.half_brite = false;
}

void aim_at_aga(Project& project) {
    for (int index = 0; index < project.palettes.size(); ++index) {
        if (is_half_brite(project.palettes[index], project.target)) {
            spell_out_half_brite(project.palettes.edit(index), project.target);
        }
    }
    project.target = Target::aga;
}

} // namespace

void set_depth(Project& project, Id tileset, int depth) {
    if (depth < 1 || depth > max_depth) {
        fail("a tileset may have 1 to {} planes, not {}", max_depth, depth);
    }
    const int old_depth = project.tileset(tileset).depth;
    if (depth <= old_depth) {
        check_colours_fit(project.tileset(tileset), depth);
        project.edit_tileset(tileset).depth = depth;
        return;
    }
    project.edit_tileset(tileset).depth = depth;
    if (depth > max_depth_of(project.target)) {
        aim_at_aga(project);
    }
    const std::vector<Rgb> spare = default_palette(depth).colours;
    for (const Id id : palettes_showing(project, tileset)) {
        std::vector<Rgb>& colours = project.edit_palette(id).colours;
        // Colours past the end of a palette show as black, and the pixels may be using them.
        colours.resize(std::max<std::size_t>(colours.size(), 1 << old_depth));
        colours.insert(colours.end(), spare.begin() + std::min(std::ssize(colours), std::ssize(spare)), spare.end());
    }
}

std::vector<Id> palettes_showing(const Project& project, Id tileset) {
    std::vector<Id> ids{project.tileset(tileset).palette};
    for (const Map& map : project.maps) {
        const bool shows_it = std::ranges::contains(map.layers, tileset, &Layer::tileset);
        if (shows_it && map.palette != 0 && !std::ranges::contains(ids, map.palette)) {
            ids.push_back(map.palette);
        }
    }
    return ids;
}

} // namespace plonk
