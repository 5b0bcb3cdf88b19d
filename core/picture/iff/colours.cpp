#include "picture/iff/colours.hpp"

#include "base/limits.hpp"

#include <algorithm>

namespace plonk::iff {
namespace {

std::size_t stored_colour_count(const Form& form) {
    return form.find("CMAP").value_or(ByteView()).size() / 3;
}

ColourCycle read_crng(ByteReader reader) {
    reader.skip(2);
    const int rate = reader.u16();
    const int flags = reader.u16();
    const int low = reader.u8();
    // Deluxe Paint writes a rate of 36 for a range that stands still.
    return {{low, reader.u8()}, rate, (flags & 1) != 0 && rate > 36, (flags & 2) != 0};
}

ColourCycle read_ccrt(ByteReader reader) {
    const int direction = reader.s16();
    const int low = reader.u8();
    const int high = reader.u8();
    const double whole_seconds = reader.u32();
    const double seconds = whole_seconds + reader.u32() / 1e6;
    const int rate = seconds > 0 ? static_cast<int>(std::min(16384 / (60 * seconds) + 0.5, 65535.0)) : 0;
    return {{low, high}, rate, direction != 0 && rate > 0, direction < 0};
}

/// A DRNG can list any registers and colours. Only a row of neighbouring registers is a range.
ColourCycle read_drng(ByteReader reader) {
    reader.skip(2);
    const int rate = reader.u16();
    const int flags = reader.u16();
    const std::size_t true_colours = reader.u8();
    const std::size_t count = reader.u8();
    if (true_colours != 0 || count < 2 || reader.remaining() < count * 2) {
        return {};
    }
    const ByteView cells = reader.take(count * 2);
    const int step = cells[3] > cells[1] ? 1 : -1;
    for (std::size_t cell = 1; cell < count; ++cell) {
        if (cells[cell * 2 + 1] != cells[cell * 2 - 1] + step) {
            return {};
        }
    }
    const auto [low, high] = std::minmax(cells[1], cells.back());
    return {{low, high}, rate, (flags & 1) != 0 && rate > 36, step < 0};
}

std::vector<ColourCycle> read_cycles(const Form& form, int colours) {
    std::vector<ColourCycle> cycles;
    std::vector<bool> listed(max_colours * max_colours);
    for (const auto& [id, data] : form.chunks) {
        const ColourCycle cycle = id == "CRNG" && data.size() >= 8    ? read_crng(ByteReader(data))
                                  : id == "CCRT" && data.size() >= 12 ? read_ccrt(ByteReader(data))
                                  : id == "DRNG" && data.size() >= 8  ? read_drng(ByteReader(data))
                                                                      : ColourCycle{};
        // Most ranges are empty slots or junk, and Deluxe Paint IV writes each as a CRNG and again as a DRNG.
        const int key = cycle.colours.first * max_colours + cycle.colours.last;
        if (cycle.colours.count() > 1 && cycle.colours.last < colours && (id == "CRNG" || !listed[key])) {
            cycles.push_back(cycle);
            listed[key] = true;
        }
    }
    return cycles;
}

/// Keeps the stored upper half only where it is a set of colours of its own, for the user to ask for.
void derive_half_brite(Palette& palette, bool has_upper_half, Warnings& warnings) {
    palette.half_brite = true;
    const ColourTable derived = shown_colours(palette, Target::aga);
    const auto upper = palette.colours.begin() + half_brite_base;
    const auto is_near = [](Rgb a, Rgb b) {
        return std::max({std::abs(a.red - b.red), std::abs(a.green - b.green), std::abs(a.blue - b.blue)}) <= 17;
    };
    const bool is_filler = std::equal(upper + 1, palette.colours.end(), upper) ||
                           std::equal(upper, palette.colours.end(), palette.colours.begin());
    if (!has_upper_half || is_filler || std::equal(upper, palette.colours.end(), &derived[half_brite_base], is_near)) {
        std::copy_n(&derived[half_brite_base], half_brite_base, upper);
    } else {
        warnings.emplace_back("the picture is marked as half-brite, but its colours 32-63 are not 0-31 halved; they "
                              "show halved, as on an Amiga, unless you choose --stored-colours");
    }
}

} // namespace

std::uint32_t read_mode(const Form& form, int planes) {
    const ByteView chunk = form.find("CAMG").value_or(ByteView());
    std::uint32_t mode = chunk.size() >= 4 ? ByteReader(chunk).u32() : 0;
    // A high word names a monitor only together with this bit.
    constexpr std::uint32_t extended = 0x1000;
    if (chunk.size() < 4 || (mode >> 16 != 0 && !(mode & extended))) {
        const std::size_t colours = planes == 6 ? stored_colour_count(form) : 0;
        mode = colours == 16 ? mode_ham : colours == half_brite_base ? mode_half_brite : 0;
    }
    if (planes < 5 || planes > max_depth || form.type == "PBM ") {
        mode &= ~mode_ham;
    }
    return planes != 6 || mode & mode_ham ? mode & ~mode_half_brite : mode;
}

Palette read_stored_palette(const Form& form, int colours) {
    Palette palette{.cycles = read_cycles(form, colours)};
    const ByteView stored = form.find("CMAP").value_or(ByteView());
    for (std::size_t index = 0; index < std::min<std::size_t>(stored.size() / 3, max_colours); ++index) {
        palette.colours.push_back({stored[index * 3], stored[index * 3 + 1], stored[index * 3 + 2]});
    }
    return palette;
}

Palette read_palette(const Form& form, int planes, std::uint32_t mode, Warnings& warnings) {
    const int count = !(mode & mode_ham) ? 1 << planes : planes <= 6 ? 16 : 1 << (planes - 2);
    Palette palette = read_stored_palette(form, count);
    const std::size_t stored = palette.colours.size();
    palette.colours.resize(count);
    for (int index = 0; index < count && stored == 0; ++index) {
        palette.colours[index] = from_rgb8(0x010101 * (index * 255 / (count - 1)));
    }
    if (mode & mode_half_brite) {
        derive_half_brite(palette, stored >= 2 * half_brite_base, warnings);
    }
    return palette;
}

} // namespace plonk::iff
