// Small Tiled maps, written by hand, with sheets to go with them.
#pragma once

#include "base/error.hpp"
#include "model/project.hpp"
#include "picture/picture.hpp"
#include "support/places.hpp"

namespace plonk::test {

/// An indexed sheet of 2x2 tiles, in which tile n is all of colour n + `first_colour`. It has 16 OCS colours.
Picture counting_sheet(Size tiles, int first_colour = 0);
/// A row of 2x2 tiles in true colour, one for each 0xRRGGBBAA.
Picture true_colour_sheet(const std::vector<std::uint32_t>& colours);
void write_picture(const Scratch& folder, std::string_view name, const Picture& picture);

/// A map of 2x2-pixel cells around `content`.
std::string tmx_map(Size size, std::string_view content, std::string_view attributes = {});
/// Of 2x2 tiles, from the picture NAME.png.
std::string tmx_tileset(int first_id, std::string_view name, std::string_view content = {});
std::string tmx_layer(std::string_view name, std::string_view ids, std::string_view attributes = {});

/// Writes the text as level.tmx, and opens that.
Project open_tmx(const Scratch& folder, std::string_view content, Warnings& warnings, const Record& options = {});

/// Row by row, with -1 for an empty cell.
std::vector<int> layer_numbers(const Layer& layer);

} // namespace plonk::test
