// export palette: colours for the hardware, the system or a paint program.
#include "base/limits.hpp"
#include "base/text.hpp"
#include "export/amiga/hardware.hpp"
#include "export/export_kind.hpp"
#include "model/choose.hpp"
#include "picture/palette_file.hpp"

#include <algorithm>

namespace plonk {
namespace {

enum class ColourFormat { rgb4, rgb8, loadrgb32, copper, copper_aga, atari_ste, ace, gpl, jasc, iff };

constexpr auto names_of(ColourFormat) {
    return std::array{"rgb4", "rgb8", "loadrgb32", "copper", "copper-aga", "atari-ste", "ace", "gpl", "jasc", "iff"};
}

using Colours = std::vector<Rgb>;

void add_colours(ExportData& data, const Colours& colours, ColourFormat format, int first) {
    if (format == ColourFormat::copper || format == ColourFormat::copper_aga) {
        std::vector<RegisterColour> registers;
        for (const Rgb colour : colours) {
            registers.push_back({first++, colour});
        }
        return add_colour_moves(data, registers, format == ColourFormat::copper ? Target::ocs : Target::aga);
    }
    if (format == ColourFormat::loadrgb32) {
        data.add_number(std::ssize(colours), Width::word);
        data.add_number(first, Width::word);
    }
    for (const Rgb colour : colours) {
        if (format == ColourFormat::loadrgb32) {
            for (const std::uint32_t part : {colour.red, colour.green, colour.blue}) {
                data.add_number(part * 0x01010101U, Width::longword);
            }
        } else if (format == ColourFormat::atari_ste) {
            // The STE added its lowest bit above the ST's three, so these words suit both.
            data.add_number((to_rgb4(colour) >> 1 & 0x777) | (to_rgb4(colour) & 0x111) << 3, Width::word);
        } else if (format == ColourFormat::rgb8) {
            data.add_number(to_rgb8(colour), Width::longword);
        } else {
            data.add_number(to_rgb4(colour), Width::word);
        }
    }
    if (format == ColourFormat::loadrgb32) {
        data.add_number(0, Width::longword);
    }
}

/// Step 0 is all `from`, and the last step is the colours themselves. Four-bit colours fade in their own sixteen
/// levels.
Colours faded(Colours colours, Rgb from, int step, int last_step, Target target) {
    for (Rgb& colour : colours) {
        colour = colour_on_line({.stops = {{0, from}, {last_step, colour}}}, step, target);
    }
    return colours;
}

struct ColourSource {
    const Palette& palette;
    Target target;
    int depth;
    int colour_offset;
};

/// The colours that the pixels can show, less those that the hardware works out.
Range default_colours(const ColourSource& source, const Options& options) {
    const int first = source.colour_offset;
    const int end = std::min(first + (1 << options.optional_integer("depth").value_or(source.depth)), max_colours);
    const bool rest_follow = is_half_brite(source.palette, source.target) && end <= 2 * half_brite_base;
    return {first, (rest_follow && first < half_brite_base ? std::min(end, half_brite_base) : end) - 1};
}

/// The colours of the range, with the cycles that lie within it.
Bytes palette_file(const Palette& palette, const Colours& colours, Range range, ColourFormat format) {
    Palette part{.name = palette.name, .colours = colours};
    for (ColourCycle cycle : palette.cycles) {
        if (range.contains(cycle.colours.first) && range.contains(cycle.colours.last)) {
            cycle.colours = {cycle.colours.first - range.first, cycle.colours.last - range.first};
            part.cycles.push_back(cycle);
        }
    }
    return encode_palette(part, format == ColourFormat::gpl    ? PaletteFormat::gpl
                                : format == ColourFormat::jasc ? PaletteFormat::jasc
                                                               : PaletteFormat::iff);
}

Rgb fade_start(const Options& options) {
    if (!options.has("fade-from")) {
        return {};
    }
    if (!options.has("fade")) {
        fail_usage("--fade-from needs --fade N, the number of palettes");
    }
    const auto colour = parse_colour(options.text("fade-from"));
    if (!colour) {
        fail_usage("fade-from is \"{}\", but must be three or six hex digits: FFF or FFEE99",
                   options.text("fade-from"));
    }
    return *colour;
}

OptionList palette_options() {
    return {
        choice_option<ColourFormat>("format", ColourFormat::rgb4, "How the colours are stored"),
        labelled("Only colours", range_option("range", 0, max_colours - 1, "Only these colours")),
        labelled("First register", integer_option("first", {}, 0, max_colours - 1,
                                                  "The first register; by default the first colour's number")),
        labelled("Fade steps", integer_option("fade", {}, 1, 4096, "Write this many palettes, from black to this one")),
        text_option("fade-from", "The colour that a fade starts from: FFF or FFEE99"),
        palette_name_option(),
        integer_option("depth", {}, 1, max_depth, "Write the colours of this many planes"),
        endian_option(),
        picture_file_option()};
}

ExportData palette_data(const ColourSource& source, const Options& options) {
    const Palette& palette = source.palette;
    const Range range = options.has("range") ? options.range("range") : default_colours(source, options);
    const ColourTable stored = shown_colours(palette, Target::aga);
    const Colours colours(stored.begin() + range.first, stored.begin() + range.last + 1);
    const int first = options.optional_integer("first").value_or(range.first);
    const int steps = options.optional_integer("fade").value_or(1);
    const Rgb from = fade_start(options);
    auto format = options.choice<ColourFormat>("format");
    if (format >= ColourFormat::ace && options.has("fade")) {
        fail_usage("a file of --format {} holds one palette, so it cannot go with --fade", name_of(format));
    }
    if (const int registers = format == ColourFormat::copper ? colour_bank_size : max_colours;
        first + range.count() > registers) {
        fail("{} from register {} do not fit in the {} registers; give a --range{}", counted(range.count(), "colour"),
             first, registers, registers == colour_bank_size ? ", or use --format copper-aga" : "");
    }
    ExportData data(endian_of(options));
    data.define("count", range.count());
    data.define("first", first);
    if (format > ColourFormat::ace) {
        data.add_bytes(palette_file(palette, colours, range, format));
        return data;
    }
    if (format == ColourFormat::ace) {
        const bool is_aga = source.target == Target::aga;
        data.add_number(is_aga ? 1 : 0, Width::byte);
        data.add_number(range.count(), Width::word);
        format = is_aga ? ColourFormat::rgb8 : ColourFormat::rgb4;
    }
    const Target precision =
        format == ColourFormat::rgb4 || format == ColourFormat::copper || format == ColourFormat::atari_ste
            ? Target::ocs
            : Target::aga;
    for (int step = 0; step < steps; ++step) {
        add_colours(data, step == steps - 1 ? colours : faded(colours, from, step, steps - 1, precision), format,
                    first);
    }
    if (options.has("fade")) {
        data.define("steps", steps);
        data.define("step size", static_cast<std::int64_t>(data.size()) / steps);
    }
    return data;
}

ExportData make_project_palette(const ExportRequest& request, Warnings&) {
    const auto& [project, options] = request;
    const Tileset& tileset = chosen_tileset(project, options);
    const Layer& layer = chosen_layer(project, options);
    const int offset = layer.tileset == tileset.id ? layer.colour_offset : 0;
    return palette_data({chosen_palette(project, options), project.target, tileset.depth, offset}, options);
}

ExportData make_picture_palette(const Picture& picture, const Options& options, Warnings&) {
    const Target target =
        options.has("target")
            ? options.choice<Target>("target")
            : fitting_target(picture.palette, depth_for(static_cast<int>(picture.palette.colours.size())));
    return palette_data({picture.palette, target, picture.depth, options.optional_integer("colour-base").value_or(0)},
                        options);
}

} // namespace

ExportKind palette_export() {
    return {.name = "palette",
            .summary = "Colours as words, longs, a copper list or a palette file",
            .options = palette_options,
            .make = make_project_palette,
            .make_from_picture = make_picture_palette,
            .takes_palette_files = true};
}

} // namespace plonk
