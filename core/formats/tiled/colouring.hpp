// Gives the pictures of Tiled tilesets their palettes, keeping the art's own colours and indices.
#pragma once

#include "base/options.hpp"
#include "formats/tiled/sheet.hpp"

namespace plonk::tiled {

/// `markers`, and those of the options for pictures that decide colours.
OptionList colouring_options();

/// Sets `is_marker`: for those that the option names, or else for those that are used far less than `art` and could
/// not be shown with it, having partial alpha or too many colours.
void find_markers(std::span<Sheet> sheets, const Sheet& art, const Options& options);

/// Leaves every picture of the sheets indexed, all with one palette, which is returned. The first sheet leads: it keeps
/// its indices. If `shared` has all their colours, true-colour sheets take it.
Palette settle_palette(std::span<Sheet> sheets, const Palette* shared, const Options& options, Warnings& warnings);

} // namespace plonk::tiled
