#include "picture/indexing.hpp"

#include "base/parallel.hpp"
#include "base/text.hpp"
#include "picture/colour_census.hpp"
#include "picture/dither.hpp"
#include "picture/nearest_colour.hpp"

#include <algorithm>
#include <cstring>
#include <numeric>

namespace plonk {
namespace {

/// A palette, and where each colour of a census goes in it.
struct Assignment {
    Palette palette;
    std::optional<int> transparent;
    std::vector<int> indices; ///< -1 until the colour has its place.
    int approximated = 0;     ///< How many colours have only a near match.
};

/// The entries that opaque pixels may be approximated by.
struct Choices {
    std::vector<Rgb> colours;
    Bytes indices;
};

Choices choices_of(const Assignment& assignment, Target target) {
    const ColourTable shown = shown_colours(assignment.palette, target);
    Choices choices;
    const auto count = static_cast<int>(assignment.palette.colours.size());
    for (int index = 0; index < count; ++index) {
        if (index != assignment.transparent || count == 1) {
            choices.colours.push_back(shown[index]);
            put_u8(choices.indices, index);
        }
    }
    return choices;
}

/// Places the colours that the palette has: byte for byte, or else as OCS sees both.
void match_exactly(const ColourCensus& census, const Indexing& how, Assignment& assignment) {
    // A reduction rounds each colour to the nearest, where the hardware drops its low bits.
    const bool drops_bits = how.target != Target::aga && !how.reduce;
    const ColourTable stored = shown_colours(assignment.palette, Target::aga);
    std::vector<int> order(assignment.palette.colours.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_partition(order, [&](int index) { return index != assignment.transparent; });
    std::vector<int> by_rgb4(4096, -1);
    for (const int index : order) {
        const int number = census.number_of(stored[index]);
        if (number >= 0 && assignment.indices[number] < 0) {
            assignment.indices[number] = index;
        }
        const bool is_derived = assignment.palette.half_brite && index >= half_brite_base;
        int& first = by_rgb4[to_rgb4(stored[index])];
        if (first < 0 && (drops_bits || is_derived || has_four_bits(stored[index]))) {
            first = index;
        }
    }
    for (std::size_t number = 0; number < assignment.indices.size(); ++number) {
        const Rgb colour = census.colours()[number].colour;
        if (assignment.indices[number] < 0 && (drops_bits || has_four_bits(colour))) {
            assignment.indices[number] = by_rgb4[to_rgb4(colour)];
        }
    }
}

void match_nearest(const ColourCensus& census, Target target, Assignment& assignment) {
    assignment.approximated = static_cast<int>(std::ranges::count(assignment.indices, -1));
    if (assignment.approximated == 0) {
        return;
    }
    const Choices choices = choices_of(assignment, target);
    const NearestColour nearest(choices.colours);
    parallel_for(static_cast<int>(assignment.indices.size()), 64, [&](int first, int end) {
        for (int number = first; number < end; ++number) {
            int& index = assignment.indices[number];
            index = index >= 0 ? index : choices.indices[nearest(census.colours()[number].colour)];
        }
    });
}

void fill_spare_entries(const ColourCensus& census, const Indexing& how, Assignment& assignment) {
    std::vector<int> spare = *how.spare;
    std::erase_if(spare, [&](int index) {
        return index == assignment.transparent || index >= 1 << how.depth ||
               std::ranges::contains(assignment.indices, index);
    });
    std::vector<ColourCount> missing;
    for (std::size_t number = 0; number < assignment.indices.size(); ++number) {
        if (assignment.indices[number] < 0) {
            missing.push_back(census.colours()[number]);
        }
    }
    std::vector<Rgb> added;
    if (missing.size() <= spare.size()) {
        std::ranges::transform(missing, std::back_inserter(added), &ColourCount::colour);
    } else if (!how.reduce) {
        fail("the picture has {} that the palette lacks, such as {}, and the palette has room for {}; choose "
             "--reduce to take the nearest",
             counted(std::ssize(missing), "colour"), to_text(missing[0].colour), spare.size());
    } else if (!spare.empty()) {
        added = reduced_colours(missing, static_cast<int>(spare.size()), how.target);
    }
    std::vector<Rgb>& colours = assignment.palette.colours;
    for (std::size_t at = 0; at < added.size(); ++at) {
        colours.resize(std::max<std::size_t>(colours.size(), spare[at] + 1));
        colours[spare[at]] = added[at];
    }
    match_exactly(census, how, assignment);
}

void match_palette(const ColourCensus& census, const Indexing& how, Assignment& assignment, Warnings& warnings) {
    assignment.palette = *how.palette;
    std::vector<Rgb>& colours = assignment.palette.colours;
    const std::size_t count = assignment.palette.half_brite ? 2 * half_brite_base : colours.size();
    colours.resize(std::clamp<std::size_t>(count, 1, std::size_t{1} << how.depth));
    match_exactly(census, how, assignment);
    if (how.spare) {
        fill_spare_entries(census, how, assignment);
    }
    match_nearest(census, how.target, assignment);
    if (assignment.approximated > 0 && !how.reduce) {
        warnings.push_back(text("the palette lacks {} of the picture's {}; the nearest stand in",
                                assignment.approximated, counted(std::ssize(assignment.indices), "colour")));
    }
}

/// Those that are not the half of a brighter one, in their order.
std::vector<Rgb> full_brite_colours(const std::vector<Rgb>& colours) {
    std::vector<Rgb> bright_first = colours;
    std::ranges::stable_sort(bright_first, std::greater(), to_rgb8);
    std::vector<bool> is_half(4096);
    for (const Rgb colour : bright_first) {
        if (!is_half[to_rgb4(colour)] && to_rgb4(colour) != 0) {
            is_half[to_rgb4(colour) >> 1 & 0x777] = true;
        }
    }
    std::vector<Rgb> result = colours;
    std::erase_if(result, [&](Rgb colour) { return is_half[to_rgb4(colour)]; });
    return result;
}

void choose_palette(const ColourCensus& census, const Indexing& how, Assignment& assignment) {
    const int reserved = census.clear() ? 1 : 0;
    const auto count = static_cast<int>(census.colours().size());
    const bool has_halves = how.target == Target::ehb && how.depth >= 6;
    const int room = (has_halves ? half_brite_base : 1 << how.depth) - reserved;
    std::vector<Rgb> chosen;
    std::ranges::transform(census.colours(), std::back_inserter(chosen), &ColourCount::colour);
    assignment.palette.half_brite = has_halves && count > room;
    if (assignment.palette.half_brite && count <= 2 * half_brite_base) {
        chosen = full_brite_colours(chosen);
    }
    const bool fits = std::ssize(chosen) <= room;
    if (!fits && !how.reduce) {
        fail("the picture has {} colours{}, but {} {}; choose --reduce to merge some, or --palette to match them",
             count, reserved ? " and transparency" : "", counted(how.depth, "plane"),
             has_halves ? "of EHB hold 32 and their halves"
                        : text("hold{} {}", how.depth == 1 ? "s" : "", 1 << how.depth));
    }
    if (!fits) {
        chosen = reduced_colours(census.colours(), room,
                                 how.target == Target::ehb && !has_halves ? Target::ocs : how.target);
    }
    if (census.clear()) {
        chosen.insert(chosen.begin(), fits ? *census.clear() : shown_colour(*census.clear(), how.target));
    }
    chosen.resize(assignment.palette.half_brite ? 2 * half_brite_base : chosen.size());
    assignment.palette.colours = std::move(chosen);
    match_exactly(census, how, assignment);
    match_nearest(census, how.target, assignment);
}

Bytes assigned_indices(const Picture& picture, const ColourCensus& census, const Assignment& assignment) {
    const auto index_of = [&](Rgb colour) {
        const int number = census.number_of(colour);
        return static_cast<std::uint8_t>(number < 0 ? 0 : assignment.indices[number]);
    };
    Bytes indices(picture.size.area());
    if (picture.is_indexed()) {
        // Of equal colours, the picture's own index is the one that is meant.
        const ColourTable own = shown_colours(picture.palette, Target::aga);
        const ColourTable theirs = shown_colours(assignment.palette, Target::aga);
        std::array<std::uint8_t, 256> table;
        for (int index = 0; index < 256; ++index) {
            const bool stays =
                index < std::ssize(assignment.palette.colours) &&
                (own[index] == theirs[index] || (has_four_bits(own[index]) && has_four_bits(theirs[index]) &&
                                                 to_rgb4(own[index]) == to_rgb4(theirs[index])));
            table[index] = stays ? static_cast<std::uint8_t>(index) : index_of(own[index]);
        }
        std::ranges::transform(picture.indices, indices.begin(), [&](int index) { return table[index]; });
        return indices;
    }
    parallel_for(static_cast<int>(indices.size()), 4, [&](int first, int end) {
        for (std::size_t at = first; at < static_cast<std::size_t>(end); ++at) {
            const std::uint8_t* pixel = &picture.rgba[at * 4];
            indices[at] = index_of({pixel[0], pixel[1], pixel[2]});
        }
    });
    return indices;
}

void apply_assignment(const ColourCensus& census, const Assignment& assignment, const Indexing& how, Picture& picture) {
    Bytes opaque = assignment.transparent ? opaque_pixels(picture) : Bytes();
    if (how.dither == Dither::none || assignment.approximated == 0) {
        picture.indices = assigned_indices(picture, census, assignment);
    } else {
        const Choices choices = choices_of(assignment, how.target);
        picture.indices = dithered(picture.size, to_rgba(picture), choices.colours, how.dither);
        std::ranges::transform(picture.indices, picture.indices.begin(),
                               [&](int place) { return choices.indices[place]; });
    }
    bool needs_mask = false;
    if (assignment.transparent) {
        opaque.resize(picture.size.area(), 1);
        const auto clear = static_cast<std::uint8_t>(*assignment.transparent);
        std::uint8_t* index = picture.indices.data();
        for (const std::uint8_t solid : opaque) {
            needs_mask |= solid && *index == clear;
            *index = solid ? *index : clear;
            ++index;
        }
    }
    picture.opaque = needs_mask ? std::move(opaque) : Bytes();
    picture.transparent = assignment.transparent;
    picture.rgba = Bytes();
    picture.palette = assignment.palette;
    picture.depth =
        depth_for(std::max(static_cast<int>(picture.palette.colours.size()), picture.transparent.value_or(0) + 1));
}

} // namespace

void index_pictures(std::span<Picture> pictures, const Indexing& how, Warnings& warnings) {
    ColourCensus census;
    for (const Picture& picture : pictures) {
        census.add(picture);
    }
    Assignment assignment{.indices = std::vector<int>(census.colours().size(), -1)};
    if (census.clear()) {
        assignment.transparent = how.palette ? how.transparent : 0;
    }
    if (how.palette) {
        match_palette(census, how, assignment, warnings);
    } else {
        choose_palette(census, how, assignment);
    }
    if (census.has_partial_alpha()) {
        warnings.emplace_back(partial_alpha_warning);
    }
    for (Picture& picture : pictures) {
        apply_assignment(census, assignment, how, picture);
    }
}

} // namespace plonk
