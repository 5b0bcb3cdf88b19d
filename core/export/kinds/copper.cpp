// export copper and export cycles: colours that change down the screen, and over time.
#include "base/limits.hpp"
#include "base/text.hpp"
#include "export/amiga/hardware.hpp"
#include "export/export_kind.hpp"
#include "model/choose.hpp"

#include <algorithm>
#include <cmath>

namespace plonk {
namespace {

enum class CopperFormat { list, table, moves };

constexpr auto names_of(CopperFormat) {
    return std::array{"list", "table", "moves"};
}

/// Between a wait for the start of a line and the early fetch of a scrolled display, which may take every cycle.
constexpr std::size_t max_moves_a_line = 10;
constexpr int pal_lines = 313;
constexpr int max_gradient_lines = max_map_side * max_tile_side;
constexpr int wait_mask = 0xFFFE;

class CopperWriter {
public:
    explicit CopperWriter(const ExportRequest& request)
        : map_(chosen_map(request.project, request.options)), target_(request.project.target),
          first_line_(request.options.integer("from-line")), gradients_(map_.copper) {
        if (const auto only = request.options.optional_integer("colour")) {
            std::erase_if(gradients_, [&](const Gradient& gradient) { return gradient.colour != *only; });
        }
        std::ranges::sort(gradients_, {}, &Gradient::colour);
        if (!gradients_.empty() && gradients_.back().colour >= colour_registers(target_)) {
            fail("colour {} has a copper gradient, but {} has only {} colour registers; move or remove it",
                 gradients_.back().colour, upper_case(name_of(target_)), colour_registers(target_));
        }
    }

    const std::vector<Gradient>& gradients() const { return gradients_; }

    void write_table(ExportData& data, int lines) const {
        for (int line = 0; line < lines; ++line) {
            for (const RegisterColour& one : colours(line)) {
                if (target_ == Target::aga) {
                    data.add_number(to_rgb8(one.colour), Width::longword);
                } else {
                    data.add_number(to_rgb4(one.colour), Width::word);
                }
            }
        }
    }

    void write_moves(ExportData& data, int lines) const {
        for (int line = 0; line < lines; ++line) {
            add_line(data, colours(line), line);
        }
    }

    /// The first line's colours need no wait, so they fill the border above it too.
    void write_list(ExportData& data, int lines, int top) const {
        add_colour_moves(data, colours(0), target_, bplcon3());
        bool past_255 = false;
        for (int line = 1; line < lines; ++line) {
            std::vector<RegisterColour> changed;
            for (const Gradient& gradient : gradients_) {
                if (colour(gradient, line) != colour(gradient, line - 1)) {
                    changed.push_back({gradient.colour, colour(gradient, line)});
                }
            }
            if (changed.empty()) {
                continue;
            }
            // The copper compares only 8 bits of the line, so it must first wait for the end of line 255.
            if (top + line > 255 && !std::exchange(past_255, true)) {
                add_copper_instruction(data, 0xFFDF, wait_mask);
            }
            add_copper_instruction(data, (top + line) % 256 << 8 | 0x07, wait_mask);
            add_line(data, changed, line);
        }
        if (target_ == Target::aga && !gradients_.empty()) {
            add_copper_instruction(data, bplcon3_register, bplcon3());
        }
    }

private:
    /// AGA must be told that a second playfield starts at colour 8.
    int bplcon3() const { return map_.dual_playfield ? 0x0C00 : 0; }
    Rgb colour(const Gradient& gradient, int line) const {
        return colour_on_line(gradient, first_line_ + line, target_);
    }

    std::vector<RegisterColour> colours(int line) const {
        std::vector<RegisterColour> all;
        for (const Gradient& gradient : gradients_) {
            all.push_back({gradient.colour, colour(gradient, line)});
        }
        return all;
    }

    void add_line(ExportData& data, const std::vector<RegisterColour>& changed, int line) const {
        const std::size_t before = data.size();
        add_colour_moves(data, changed, target_, bplcon3());
        if (const std::size_t moves = (data.size() - before) / 4; moves > max_moves_a_line) {
            fail("the gradients take {} copper moves on line {}, but there is time for only {} before a line is "
                 "shown; remove some{}",
                 moves, first_line_ + line, max_moves_a_line,
                 target_ == Target::aga ? " (on AGA each takes two, and each bank of 32 colours two more)" : "");
        }
    }

    const Map& map_;
    Target target_;
    int first_line_;
    std::vector<Gradient> gradients_;
};

OptionList copper_options() {
    return {choice_option<CopperFormat>("format", CopperFormat::list,
                                        "A copper list for one screen; or for every line, its colours or its moves"),
            labelled("Only colour", integer_option("colour", {}, 0, max_colours - 1, "Only this register's gradient")),
            integer_option("from-line", 0, 0, max_gradient_lines, "The pixel row of the map to start at"),
            integer_option("lines", {}, 1, max_gradient_lines,
                           "By default 256 for a list, and otherwise to the bottom of the map"),
            labelled("Top raster line",
                     integer_option("top", 0x2C, 0, 255, "The raster line at which a list's screen starts")),
            labelled("No end marker", flag_option("no-end", "Leave out a list's end marker, to add to the list")),
            endian_option()};
}

ExportData make_copper_data(const ExportRequest& request, Warnings& warnings) {
    const Options& options = request.options;
    const Map& map = chosen_map(request.project, options);
    const CopperWriter writer(request);
    const auto format = options.choice<CopperFormat>("format");
    if (format != CopperFormat::list && (options.given("top") || options.flag("no-end"))) {
        fail_usage("--top and --no-end are for --format list, not {}", name_of(format));
    }
    if (writer.gradients().empty()) {
        warnings.push_back(text("map \"{}\" has no copper gradient{}", map.name,
                                options.has("colour") ? " for colour " + options.text("colour") : ""));
    }
    const int to_bottom = map.size.height * cell_size(request.project, map).height - options.integer("from-line");
    const int top = options.integer("top");
    const int lines = options.optional_integer("lines").value_or(format == CopperFormat::list
                                                                     ? std::min(amiga_screen.height, pal_lines - top)
                                                                     : std::max(amiga_screen.height, to_bottom));
    ExportData data(endian_of(options));
    if (format == CopperFormat::list) {
        if (top + lines > pal_lines) {
            fail("{} lines from raster line {} do not fit in a frame of {}; give fewer --lines, or use --format table",
                 lines, top, pal_lines);
        }
        writer.write_list(data, lines, top);
        if (!options.flag("no-end")) {
            add_copper_instruction(data, 0xFFFF, wait_mask);
        }
    } else {
        format == CopperFormat::table ? writer.write_table(data, lines) : writer.write_moves(data, lines);
        data.define("line size", static_cast<std::int64_t>(data.size()) / lines);
    }
    data.define("lines", lines);
    data.define("count", std::ssize(writer.gradients()));
    for (int number = 0; const Gradient& gradient : writer.gradients()) {
        data.define(text("colour {}", number++), gradient.colour);
    }
    return data;
}

OptionList cycles_options() {
    return {labelled("Frames a second", integer_option("hertz", 50, 1, 240, "Frames a second: 50 on PAL, 60 on NTSC")),
            palette_name_option(), endian_option()};
}

ExportData make_cycles_data(const ExportRequest& request, Warnings&) {
    const Palette& palette = chosen_palette(request.project, request.options);
    std::vector<ColourCycle> cycles = palette.cycles;
    std::erase_if(cycles, [&](const ColourCycle& cycle) {
        return !is_running(cycle) || cycle.colours.last >= std::ssize(palette.colours);
    });
    ExportData data(endian_of(request.options));
    data.define("count", std::ssize(cycles));
    data.add_number(std::ssize(cycles), Width::word);
    for (const ColourCycle& cycle : cycles) {
        const std::int64_t speed = std::llround(steps_per_second(cycle) * 65536 / request.options.integer("hertz"));
        data.add_number(cycle.colours.first, Width::word);
        data.add_number(cycle.colours.last, Width::word);
        data.add_number(cycle.reverse ? -speed : speed, Width::longword, "a range's speed");
    }
    return data;
}

} // namespace

ExportKind copper_export() {
    return {"copper", "The map's gradients as a copper list or a table", copper_options, make_copper_data};
}

ExportKind cycles_export() {
    return {"cycles", "The palette's colour cycling as a table", cycles_options, make_cycles_data};
}

} // namespace plonk
