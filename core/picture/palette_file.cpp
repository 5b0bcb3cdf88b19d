#include "picture/palette_file.hpp"

#include "base/limits.hpp"
#include "base/text.hpp"
#include "picture/iff/colours.hpp"
#include "picture/iff/iff.hpp"
#include "picture/indexing.hpp"
#include "picture/picture_file.hpp"

#include <algorithm>

namespace plonk {
namespace {

constexpr std::string_view gimp_signature = "GIMP Palette";
constexpr std::string_view jasc_signature = "JASC-PAL";

bool opens_with(ByteView bytes, std::string_view signature) {
    return equal_ignoring_case(trim(without_bom(as_text(bytes))).substr(0, signature.size()), signature);
}

struct PaletteLine {
    std::string place;
    std::string_view content;
    std::vector<std::string_view> words;
};

/// Those that are not blank, after the signature.
std::vector<PaletteLine> palette_lines(ByteView bytes) {
    constexpr std::size_t largest_file = 1 << 20;
    if (bytes.size() > largest_file) {
        fail("the file is too large for a palette; the limit is {} colours", max_colours);
    }
    std::vector<PaletteLine> lines;
    int number = 0;
    for (const std::string_view line : split_lines(as_text(bytes))) {
        ++number;
        if (!trim(line).empty()) {
            lines.push_back({text("line {}", number), trim(line), split_words(trim(line))});
        }
    }
    lines.erase(lines.begin());
    return lines;
}

void add_colour(Palette& palette, const PaletteLine& line) {
    std::uint32_t colour = 0;
    for (std::size_t part = 0; part < 3; ++part) {
        const auto value = part < line.words.size() ? parse_integer(line.words[part]) : std::nullopt;
        if (!value || *value < 0 || *value > 255) {
            fail_at(line.place, "expected red, green and blue, each from 0 to 255, but found \"{}\"",
                    line.content.substr(0, 40));
        }
        colour = colour << 8 | static_cast<std::uint32_t>(*value);
    }
    if (palette.colours.size() == max_colours) {
        fail_at(line.place, "there are too many colours; the limit is {}", max_colours);
    }
    palette.colours.push_back(from_rgb8(colour));
}

/// "# cycle 4-7 rate 4096 reverse off". Any other comment is only a comment.
void add_cycle(Palette& palette, const std::vector<std::string_view>& words) {
    if (words.size() < 5 || words[1] != "cycle" || words[3] != "rate") {
        return;
    }
    const auto colours = parse_range(words[2]);
    const auto rate = parse_integer(words[4]);
    if (colours && colours->first >= 0 && colours->last < max_colours && rate && *rate >= 0 && *rate <= 65535) {
        palette.cycles.push_back({*colours, static_cast<int>(*rate), !std::ranges::contains(words, "off"),
                                  std::ranges::contains(words, "reverse")});
    }
}

Palette read_gimp(ByteView bytes) {
    Palette palette;
    for (const PaletteLine& line : palette_lines(bytes)) {
        const std::string key = lower_case(trim(line.content.substr(0, line.content.find(':'))));
        if (line.content.starts_with('#')) {
            add_cycle(palette, line.words);
        } else if (key != "name" && key != "columns" && key != "channels") {
            add_colour(palette, line);
        }
    }
    return palette;
}

Palette read_jasc(ByteView bytes) {
    std::vector<PaletteLine> lines = palette_lines(bytes);
    // DOS programs end text with Ctrl-Z.
    std::erase_if(lines, [](const PaletteLine& line) { return line.content == "\x1A"; });
    const auto count = lines.size() >= 2 ? parse_integer(lines[1].content) : std::nullopt;
    if (!count) {
        fail("expected a line with the version, 0100, and then one with the number of colours");
    }
    Palette palette;
    std::for_each(lines.begin() + 2, lines.end(), [&](const PaletteLine& line) { add_colour(palette, line); });
    if (*count != std::ssize(palette.colours)) {
        fail_at(lines[1].place, "this says {}, but the file has {}; correct the number", counted(*count, "colour"),
                palette.colours.size());
    }
    return palette;
}

Palette read_iff_palette(const iff::Form& form) {
    Palette palette = iff::read_stored_palette(form, static_cast<int>(form.find("CMAP")->size() / 3));
    if (form.find("CAMG") && iff::read_mode(form, 6) & iff::mode_half_brite &&
        palette.colours.size() == half_brite_base) {
        palette.half_brite = true;
        const ColourTable colours = shown_colours(palette, Target::aga);
        palette.colours.assign(colours.begin(), colours.begin() + 2 * half_brite_base);
    }
    return palette;
}

Palette read_any_palette(ByteView bytes, Warnings& warnings) {
    if (opens_with(bytes, gimp_signature) || opens_with(bytes, jasc_signature)) {
        return opens_with(bytes, gimp_signature) ? read_gimp(bytes) : read_jasc(bytes);
    }
    if (!is_picture(bytes)) {
        fail("not a palette that Plonk knows; it reads IFF palettes, pictures, and UTF-8 text that starts with \"{}\" "
             "or \"{}\"",
             gimp_signature, jasc_signature);
    }
    if (iff::is_form(bytes)) {
        // Some programs keep a picture's header in its palette file.
        if (const iff::Form form = iff::picture_form(bytes);
            form.find("CMAP") && (iff::is_palette_only(form) || (!form.find("BODY") && !form.find("ABIT")))) {
            return read_iff_palette(form);
        }
    }
    Picture picture = read_picture(bytes, warnings);
    if (picture.indices.empty()) {
        index_pictures({&picture, 1}, {}, warnings);
    }
    return picture.palette;
}

} // namespace

bool is_palette_file(ByteView bytes) {
    return opens_with(bytes, gimp_signature) || opens_with(bytes, jasc_signature) ||
           (iff::is_form(bytes) && bytes.size() >= 12 && iff::is_palette_only(iff::read_form(bytes)));
}

Palette read_palette(ByteView bytes, Warnings& warnings) {
    Palette palette = read_any_palette(bytes, warnings);
    if (palette.colours.empty()) {
        fail("the palette has no colours");
    }
    return palette;
}

Palette open_palette(const Path& path, Warnings& warnings) {
    Palette palette = in_file(to_text(path), [&] { return read_palette(read_file(path), warnings); });
    palette.name = to_text(path.stem());
    return palette;
}

std::optional<PaletteFormat> palette_format_of(const Path& name) {
    const std::string extension = extension_of(name);
    if (extension == ".gpl" || extension == ".pal") {
        return extension == ".gpl" ? PaletteFormat::gpl : PaletteFormat::jasc;
    }
    return extension == ".iff" || extension == ".col" ? std::optional(PaletteFormat::iff) : std::nullopt;
}

Bytes encode_palette(const Palette& palette, PaletteFormat format) {
    if (format == PaletteFormat::iff) {
        return iff::write_palette(palette);
    }
    const bool is_gimp = format == PaletteFormat::gpl;
    std::string name = palette.name.empty() ? "palette" : palette.name;
    std::ranges::replace_if(name, [](unsigned char letter) { return letter < ' '; }, ' ');
    std::string file = is_gimp ? text("{}\nName: {}\nColumns: 8\n#\n", gimp_signature, name)
                               : text("{}\r\n0100\r\n{}\r\n", jasc_signature, palette.colours.size());
    for (std::size_t index = 0; index < palette.cycles.size() && is_gimp; ++index) {
        const ColourCycle& cycle = palette.cycles[index];
        file += text("# cycle {} rate {}{}{}\n", to_text(cycle.colours), cycle.rate, cycle.reverse ? " reverse" : "",
                     cycle.active ? "" : " off");
    }
    const ColourTable colours = shown_colours(palette, Target::aga);
    for (std::size_t index = 0; index < palette.colours.size(); ++index) {
        const auto [red, green, blue] = colours[index];
        file += is_gimp ? text("{:3} {:3} {:3}\tIndex {}\n", red, green, blue, index)
                        : text("{} {} {}\r\n", red, green, blue);
    }
    return to_bytes(file);
}

} // namespace plonk
