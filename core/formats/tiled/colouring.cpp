#include "formats/tiled/colouring.hpp"

#include "base/limits.hpp"
#include "base/text.hpp"
#include "picture/colour_census.hpp"
#include "picture/grab.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

namespace plonk::tiled {
namespace {

void add_to_census(ColourCensus& census, const Sheet& sheet) {
    for (const Picture& picture : sheet.pictures) {
        census.add(picture);
    }
}

bool overflows(const ColourCensus& census) {
    return census.colours().size() + (census.clear() ? 1 : 0) > max_colours;
}

bool all_pictures(std::span<const Sheet> sheets, const std::function<bool(const Picture&)>& test) {
    return std::ranges::all_of(sheets, [&](const Sheet& sheet) { return std::ranges::all_of(sheet.pictures, test); });
}

/// Whether all are indexed, and one palette, perhaps cut short, is that of all.
bool have_one_palette(std::span<const Sheet> sheets, const Picture& first) {
    return first.is_indexed() && all_pictures(sheets, [&](const Picture& picture) {
               const auto [own, other] = std::ranges::mismatch(picture.palette.colours, first.palette.colours);
               return picture.is_indexed() &&
                      (own == picture.palette.colours.end() || other == first.palette.colours.end());
           });
}

void index_sheets(std::span<Sheet> sheets, const Indexing& how, Warnings& warnings) {
    std::vector<Picture> pictures;
    std::vector<std::string> names;
    for (Sheet& sheet : sheets) {
        std::ranges::move(sheet.pictures, std::back_inserter(pictures));
        names.push_back(text("\"{}\"", sheet.name));
    }
    const std::string place = text("tileset{} {}", names.size() > 1 ? "s" : "", join(names, " with "));
    Warnings own;
    within(place, [&] { index_pictures(pictures, how, own); });
    for (const std::string& warning : own) {
        warn_once(warnings, text("{}: {}", place, warning));
    }
    auto next = pictures.begin();
    for (Sheet& sheet : sheets) {
        std::ranges::generate(sheet.pictures, [&] { return std::move(*next++); });
    }
}

bool palette_has_all(const Palette& palette, const ColourCensus& census) {
    return std::ranges::all_of(census.colours(), [&](const ColourCount& counted) {
        return std::ranges::contains(palette.colours, counted.colour);
    });
}

/// Sheets that have no palette yet, or that are to be matched to one, get it together.
void index_together(std::span<Sheet> sheets, const Palette* shared, Indexing how, Warnings& warnings) {
    ColourCensus census;
    for (const Sheet& sheet : sheets) {
        add_to_census(census, sheet);
    }
    if (shared && !how.palette && palette_has_all(*shared, census)) {
        how.palette = *shared;
    } else if (sheets[0].is_marker && overflows(census)) {
        how.reduce = true;
        warn_once(warnings, text("{} is taken for markers, so its {} colours were merged; --markers says otherwise",
                                 sheets[0].place(), census.colours().size()));
    }
    index_sheets(sheets, how, warnings);
}

/// Fits a sheet into the palette of those before it. Art may add its colours there; markers may not.
void index_as_guest(Sheet& guest, const Sheet& lead, Indexing how, Palette& palette, Warnings& warnings) {
    const bool may_add = !guest.is_marker || lead.is_marker;
    if (!may_add) {
        warn_once(warnings, text("{} is taken for markers, so where it shares a layer with \"{}\" it shows in that "
                                 "one's colours; --markers says otherwise",
                                 guest.place(), lead.name));
    } else if (guest.pictures[0].is_indexed()) {
        warnings.push_back(text("{} shares a layer with \"{}\" but not its palette, so its colours were renumbered",
                                guest.place(), lead.name));
    }
    if (may_add) {
        how.spare.emplace(max_colours - palette.colours.size());
        std::iota(how.spare->begin(), how.spare->end(), static_cast<int>(palette.colours.size()));
    }
    how.palette = palette;
    how.transparent = lead.pictures[0].transparent.value_or(0);
    how.reduce = how.reduce || guest.is_marker;
    // Whatever a marker loses has been said where it keeps its own colours.
    Warnings said;
    index_sheets({&guest, 1}, how, may_add ? warnings : said);
    palette = guest.pictures[0].palette;
}

const Palette& longest_palette(std::span<const Sheet> sheets) {
    const Palette* longest = &sheets[0].pictures[0].palette;
    for (const Sheet& sheet : sheets) {
        for (const Picture& picture : sheet.pictures) {
            longest = picture.palette.colours.size() > longest->colours.size() ? &picture.palette : longest;
        }
    }
    return *longest;
}

} // namespace

OptionList colouring_options() {
    OptionList options{repeatable(text_option(
        "markers", "A Tiled tileset that only marks things, whose colours may give way to the art's; or none"))};
    for (const Option& option : picture_options()) {
        if (option.name != "crop" && option.name != "colour-base") {
            options.push_back(option);
        }
    }
    return options;
}

void find_markers(std::span<Sheet> sheets, const Sheet& art, const Options& options) {
    const std::vector<std::string> named = options.texts("markers");
    for (const std::string& name : named) {
        if (name != "none" && !std::ranges::contains(sheets, name, &Sheet::name)) {
            fail("there is no tileset \"{}\" to take for markers", name);
        }
    }
    for (Sheet& sheet : sheets) {
        sheet.is_marker = named.empty() ? &sheet != &art && Node(sheet.extras).flag("marker")
                                        : std::ranges::contains(named, sheet.name);
        if (sheet.is_marker || !named.empty() || &sheet == &art || sheet.uses * 2 > art.uses || !sheet.is_loaded ||
            have_one_palette({&sheet, 1}, art.pictures[0])) {
            continue;
        }
        ColourCensus census;
        add_to_census(census, sheet);
        sheet.is_marker = census.has_partial_alpha() || overflows(census);
        add_to_census(census, art);
        sheet.is_marker = sheet.is_marker || (overflows(census) && !options.flag("reduce"));
    }
}

Palette settle_palette(std::span<Sheet> sheets, const Palette* shared, const Options& options, Warnings& warnings) {
    const Sheet& lead = sheets[0];
    // What the user asks for is meant for the art.
    const Options own = lead.is_marker ? Options(picture_options(), {}) : options;
    const Indexing how = indexing_for(own, warnings);
    const auto is_true_colour = [](const Picture& picture) { return !picture.is_indexed(); };
    const auto fits = [&](const Picture& picture) {
        return !how.reduce || highest_index(picture.indices) < 1 << how.depth;
    };
    const auto peers = sheets.first(std::ranges::count(sheets, lead.is_marker, &Sheet::is_marker));
    const bool leads_by_index =
        have_one_palette(sheets.first(1), lead.pictures[0]) && all_pictures(peers, fits) && !how.palette;
    if (!leads_by_index) {
        index_together(peers, all_pictures(peers, is_true_colour) ? shared : nullptr, how, warnings);
    }
    // Those that now have the lead's palette come to its depth; the rest are fitted into it.
    const Picture model{.palette = lead.pictures[0].palette};
    const auto keeps_indices = [&](Sheet& sheet) {
        return leads_by_index ? have_one_palette({&sheet, 1}, model) : sheet.is_marker == lead.is_marker;
    };
    const Options depth(picture_options(),
                        {{"depth", own.value("depth")}, {"stored-colours", own.flag("stored-colours")}});
    std::vector<Sheet*> guests;
    Palette palette;
    for (Sheet& sheet : sheets) {
        if (!keeps_indices(sheet)) {
            guests.push_back(&sheet);
            continue;
        }
        for (Picture& picture : sheet.pictures) {
            picture = within(sheet.place(), [&] { return indexed_picture(std::move(picture), depth, warnings); });
        }
        const Palette& longest = longest_palette({&sheet, 1});
        palette = longest.colours.size() > palette.colours.size() ? longest : palette;
    }
    for (Sheet* guest : guests) {
        index_as_guest(*guest, lead, how, palette, warnings);
    }
    return palette;
}

} // namespace plonk::tiled
