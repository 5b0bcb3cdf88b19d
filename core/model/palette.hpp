// Colours as the artist's file had them, and as a target machine shows them.
#pragma once

#include "base/geometry.hpp"
#include "model/id.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace plonk {

enum class Target { ocs, ehb, aga };

constexpr auto names_of(Target) {
    return std::array{"ocs", "ehb", "aga"};
}

struct Rgb {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;

    bool operator==(const Rgb&) const = default;
};

/// 0x00RRGGBB.
std::uint32_t to_rgb8(Rgb colour);
Rgb from_rgb8(std::uint32_t value);
/// 0x0RGB, from the high nibbles.
std::uint16_t to_rgb4(Rgb colour);
/// Each nibble times 17.
Rgb from_rgb4(std::uint32_t value);
/// Whether OCS has this colour. Old paint programs store full brightness as $F0, newer ones as $FF.
bool has_four_bits(Rgb colour);
/// "RRGGBB".
std::string to_text(Rgb colour);
/// Three or six hex digits, after an optional $, # or 0x.
std::optional<Rgb> parse_colour(std::string_view typed);

/// A forward step moves each colour up one register, and the last to the first.
struct ColourCycle {
    Range colours;
    int rate = 4096; ///< As in IFF: 16384 is 60 steps a second.
    bool active = true;
    bool reverse = false;

    bool operator==(const ColourCycle&) const = default;
};

struct Palette {
    Id id = 0;
    std::string name;
    std::vector<Rgb> colours; ///< Up to 256. Any past the end count as black.
    bool half_brite = false;  ///< Colours 32-63 are 0-31 halved, whatever is stored for them.
    std::vector<ColourCycle> cycles;
    Id variant_of = 0; ///< A palette for the same pixels, as night is to day. The two are reordered together.

    bool operator==(const Palette&) const = default;
    Rgb at(int index) const { return index < static_cast<int>(colours.size()) ? colours[index] : Rgb{}; }
};

inline constexpr int half_brite_base = 32;

/// What each index looks like.
using ColourTable = std::array<Rgb, 256>;

int max_depth_of(Target target);
bool is_half_brite(const Palette& palette, Target target);
Rgb shown_colour(Rgb colour, Target target);
/// With Target::aga these are the stored bytes, with any half-brite colours worked out.
ColourTable shown_colours(const Palette& palette, Target target);

/// The plainest machine that shows `depth` planes of this palette exactly.
Target fitting_target(const Palette& palette, int depth);

/// The palette after cycling for this long.
Palette cycled(Palette palette, double seconds);
bool is_running(const ColourCycle& cycle);
double steps_per_second(const ColourCycle& cycle);

/// Distinct OCS colours for a new project, with black first.
Palette default_palette(int depth);

} // namespace plonk
