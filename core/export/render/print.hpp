// A map on paper: a PDF that fits it to one page, or spreads it over as many as it needs.
#pragma once

#include "export/render/render.hpp"

namespace plonk {

inline constexpr float points_per_millimetre = 72 / 25.4F;

OptionList print_options();

/// How a map is laid on paper. Lengths are in points, 72 to the inch.
struct PrintPlan {
    float page_width = 0;
    float page_height = 0;
    float cell_width = 0;
    float cell_height = 0;
    Size page_cells; ///< How many cells a page holds.
    Size pages;      ///< Across and down.
};

/// For that many cells of that many pixels.
PrintPlan plan_print(Size cells, Size cell_pixels, const Options& options);

Bytes print_map(const RenderRequest& request);

} // namespace plonk
