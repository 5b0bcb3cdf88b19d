#include "edit/colours/reorder.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "edit/colours/family.hpp"
#include "edit/colours/mixing.hpp"

#include <numeric>

namespace plonk {
namespace {

/// What a tileset's pixel values must become to show the colours that they did.
class PixelPlan {
public:
    PixelPlan(const Tileset& tileset, const ColourNumbers& numbers) : tileset_(tileset), numbers_(numbers) {}

    void follow(int value, const std::set<int>& offsets) {
        for (const int offset : offsets) {
            const int colour = (value + offset) % max_colours;
            const int wanted = numbers_[colour] == colour ? value : numbers_[colour] - offset;
            if (wanted < 0 || wanted >= 1 << tileset_.depth) {
                fail("tileset \"{}\" uses colour {} but can only show colours {}, so it cannot follow it to {}",
                     tileset_.name, colour, to_text(Range{offset, offset + (1 << tileset_.depth) - 1}),
                     int{numbers_[colour]});
            }
            if (settled_[value] && values[value] != wanted) {
                fail("tileset \"{}\" is shown at more than one colour offset, and its pixels of value {} cannot follow "
                     "at all of them",
                     tileset_.name, value);
            }
            values[value] = static_cast<std::uint8_t>(wanted);
            settled_[value] = true;
        }
    }

    ColourNumbers values = same_numbers();

private:
    const Tileset& tileset_;
    const ColourNumbers& numbers_;
    std::array<bool, max_colours> settled_{};
};

enum class Purpose { reorder, merge };

void repaint_tileset(Tileset& tileset, const TilesetShowing& showing, const ColourNumbers& numbers, Purpose purpose) {
    const PixelCounts counts = count_pixels(tileset);
    const int transparent = tileset.transparent;
    PixelPlan plan(tileset, numbers);
    for (int value = 0; value < 1 << tileset.depth; ++value) {
        if (counts.opaque[value] > 0) {
            plan.follow(value, showing.offsets);
        }
        if (counts.other[value] > 0 || value == transparent) {
            plan.follow(value, showing.backdrop_offsets);
        }
    }
    if (purpose == Purpose::merge && plan.values[transparent] != transparent) {
        fail("that would merge away the transparent colour of tileset \"{}\"; merge the others into it instead",
             tileset.name);
    }
    for (int value = 0; purpose == Purpose::reorder && value < 1 << tileset.depth; ++value) {
        if (value != transparent && counts.opaque[value] > 0 && plan.values[value] == plan.values[transparent]) {
            fail("pixels of tileset \"{}\" would take the place of its transparent colour", tileset.name);
        }
    }
    recolour_pixels(tileset, plan.values);
    tileset.transparent = plan.values[transparent];
}

void repaint_family(Project& project, const ColourFamily& family, const ColourNumbers& numbers, Purpose purpose) {
    for (const TilesetShowing& showing : family.tilesets) {
        repaint_tileset(project.edit_tileset(showing.tileset), showing, numbers, purpose);
    }
}

/// A range can follow if its colours stay side by side, forwards or backwards.
void follow_cycle(ColourCycle& cycle, const ColourNumbers& numbers) {
    const Range old = cycle.colours;
    if (old.count() < 1) {
        return;
    }
    const int step = numbers[old.last] < numbers[old.first] ? -1 : 1;
    for (int index = old.first; index < old.last; ++index) {
        if (numbers[index + 1] - numbers[index] == step) {
            continue;
        }
        if (is_running(cycle)) {
            fail("that would break up colours {}, which cycle; move them together, or switch their range off",
                 to_text(old));
        }
        return;
    }
    const auto [first, last] = std::minmax(numbers[old.first], numbers[old.last]);
    cycle.colours = {first, last};
    cycle.reverse ^= step < 0;
}

void reorder_palette(Palette& palette, Target target, const ColourNumbers& numbers) {
    const Palette before = palette;
    const bool half_brite = is_half_brite(palette, target);
    for (int index = 0; index < max_colours; ++index) {
        // What a file stored for the half-brite colours moves with them, if it stored anything.
        const bool unstored = half_brite && index >= half_brite_base && index >= std::ssize(before.colours);
        if (numbers[index] != index && !unstored) {
            palette.colours.resize(std::max<std::size_t>(palette.colours.size(), numbers[index] + 1));
            palette.colours[numbers[index]] = before.at(index);
        }
    }
    for (ColourCycle& cycle : palette.cycles) {
        follow_cycle(cycle, numbers);
    }
}

/// The colours whose numbers mean more than what they look like.
std::set<int> fixed_colours(const Project& project, const ColourFamily& family) {
    std::set<int> fixed = changing_colours(project, family);
    for (const TilesetShowing& showing : family.tilesets) {
        for (const std::set<int>* offsets : {&showing.offsets, &showing.backdrop_offsets}) {
            for (const int offset : *offsets) {
                fixed.insert(project.tileset(showing.tileset).transparent + offset);
            }
        }
    }
    return fixed;
}

} // namespace

ColourNumbers same_numbers() {
    ColourNumbers numbers;
    std::iota(numbers.begin(), numbers.end(), std::uint8_t{0});
    return numbers;
}

void reorder_colours(Project& project, Id palette, ColourNumbers numbers) {
    const ColourFamily family = colour_family(project, palette);
    for (int index = 0; index < max_colours; ++index) {
        for (const Id id : family.palettes) {
            if (numbers[index] != index) {
                require_own_register(project.palette(id), project.target, index);
            }
        }
    }
    for (int index = 0; family.half_brite && index < half_brite_base; ++index) {
        if (numbers[index] >= half_brite_base) {
            fail("colour {} cannot move past 31, as its half-brite colour could not follow", index);
        }
        numbers[index + half_brite_base] = static_cast<std::uint8_t>(numbers[index] + half_brite_base);
    }
    repaint_family(project, family, numbers, Purpose::reorder);
    for (const Id id : family.palettes) {
        reorder_palette(project.edit_palette(id), project.target, numbers);
    }
    for (const Id id : family.maps) {
        for (Gradient& gradient : project.edit_map(id).copper) {
            gradient.colour = numbers[gradient.colour];
        }
    }
}

void swap_colours(Project& project, Id palette, int first, int second) {
    ColourNumbers numbers = same_numbers();
    std::swap(numbers.at(first), numbers.at(second));
    reorder_colours(project, palette, numbers);
}

void move_colours(Project& project, Id palette, Range range, int to) {
    to = std::clamp(to, 0, max_colours - range.count());
    ColourNumbers numbers = same_numbers();
    const auto place = [&](int index) { return numbers.begin() + index; };
    if (to < range.first) {
        std::rotate(place(to), place(to + range.count()), place(range.last + 1));
    } else {
        std::rotate(place(range.first), place(to), place(to + range.count()));
    }
    reorder_colours(project, palette, numbers);
}

void sort_colours(Project& project, Id palette, Range range, ColourOrder order) {
    const ColourFamily family = colour_family(project, palette);
    const ColourTable colours = shown_colours(project.palette(palette), project.target);
    const ColourCounts uses = order == ColourOrder::use ? count_colour_uses(project, family) : ColourCounts{};
    const std::set<int> fixed = fixed_colours(project, family);
    std::vector<int> places;
    for (int index = range.first; index <= range.last; ++index) {
        if (!fixed.contains(index) && !(family.half_brite && index >= half_brite_base)) {
            places.push_back(index);
        }
    }
    std::vector<int> sorted = places;
    std::ranges::stable_sort(sorted, {}, [&](int index) {
        const Hsv hsv = hsv_of(colours[index], Target::aga);
        // Greys first, then twelve bands of hue, so that the shades of one hue come together as a ramp.
        const int band = hsv.saturation < 32 ? -1 : (hsv.hue + 15) % 360 / 30;
        return std::pair(order == ColourOrder::hue ? band : -uses[index], brightness_of(colours[index]));
    });
    ColourNumbers numbers = same_numbers();
    for (std::size_t rank = 0; rank < sorted.size(); ++rank) {
        numbers[sorted[rank]] = static_cast<std::uint8_t>(places[rank]);
    }
    reorder_colours(project, palette, numbers);
}

void merge_colours(Project& project, Id palette, Range range, int kept) {
    ColourNumbers numbers = same_numbers();
    std::fill_n(numbers.begin() + range.first, range.count(), static_cast<std::uint8_t>(kept));
    repaint_family(project, colour_family(project, palette), numbers, Purpose::merge);
}

int merge_equal_colours(Project& project, Id palette) {
    const ColourFamily family = colour_family(project, palette);
    const ColourCounts uses = count_colour_uses(project, family);
    const std::set<int> fixed = fixed_colours(project, family);
    std::vector<ColourTable> tables;
    for (const Id id : family.palettes) {
        tables.push_back(shown_colours(project.palette(id), project.target));
    }
    const auto can_merge = [&](int index) {
        const bool halves_a_fixed_one = family.half_brite && fixed.contains(index - half_brite_base);
        return uses[index] > 0 && !fixed.contains(index) && !halves_a_fixed_one;
    };
    ColourNumbers numbers = same_numbers();
    int freed = 0;
    for (int index = 0; index < max_colours; ++index) {
        for (int earlier = 0; earlier < index && numbers[index] == index && can_merge(index); ++earlier) {
            const auto agrees = [&](const ColourTable& table) { return table[earlier] == table[index]; };
            if (can_merge(earlier) && std::ranges::all_of(tables, agrees)) {
                numbers[index] = static_cast<std::uint8_t>(earlier);
                ++freed;
            }
        }
    }
    repaint_family(project, family, numbers, Purpose::merge);
    return freed;
}

} // namespace plonk
