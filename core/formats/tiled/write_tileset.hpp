// A tileset, or one part of a joined one, as a Tiled tileset with an indexed sheet.
#pragma once

#include "formats/tiled/parts.hpp"
#include "formats/tiled/properties.hpp"

namespace plonk::tiled {

struct SheetRequest {
    const Project& project;
    const NumberedPart& part;
    const Palette& palette;
    bool see_through = false; ///< Tiled is to leave the transparent colour undrawn.
    Path document;            ///< The file that will name the sheet.
};

/// The sheet is added to `sheets`, under a name that none of them has.
Record write_tileset(const SheetRequest& request, const PropertyTypes& types, std::vector<OutputFile>& sheets);

} // namespace plonk::tiled
