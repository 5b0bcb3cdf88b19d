// The colours of an IFF picture: its palette, cycling ranges and display mode, and palettes that change by the line.
#pragma once

#include "base/error.hpp"
#include "model/palette.hpp"
#include "picture/iff/bitmap.hpp"

namespace plonk::iff {

/// The CAMG bits that apply to this many planes, guessed from the palette's size where the chunk is missing or junk.
std::uint32_t read_mode(const Form& form, int planes);

/// The first 256 colours of the CMAP chunk, with the cycling ranges that lie within `colours` of them.
Palette read_stored_palette(const Form& form, int colours);

/// With as many colours as the planes can choose from.
Palette read_palette(const Form& form, int planes, std::uint32_t mode, Warnings& warnings);

struct ColourChange {
    int line = 0; ///< The first that shows it.
    int index = 0;
    Rgb colour;
};

/// From PCHG, SHAM or CTBL, from the top down.
std::vector<ColourChange> read_colour_changes(const Form& form, int height);

} // namespace plonk::iff
