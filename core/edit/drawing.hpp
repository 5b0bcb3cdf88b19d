// The settings that the drawing tools share, and `draw`, through which every change to a layer's cells passes.
//
//     draw(transaction.project(), where, drawing, line(from, to, drawing.line_width), foreground_ink(drawing));
#pragma once

#include "edit/brush.hpp"
#include "edit/ink.hpp"
#include "shapes/pattern.hpp"
#include "shapes/region.hpp"
#include "shapes/shapes.hpp"

#include <optional>
#include <string>

namespace plonk {

struct Mirror {
    bool x = false; ///< Left and right.
    bool y = false; ///< Top and bottom.
    /// Each cell's column and row and those of its image add up to this. Without it the axes cross mid-map.
    std::optional<Point> sum;
    /// The images are drawn with flipped tiles. An export has to bake those, so it is not the default.
    bool flips_tiles = false;

    bool operator==(const Mirror&) const = default;
    Point sum_for(Size map) const { return sum.value_or(Point{map.width - 1, map.height - 1}); }
};

/// An ink that stands in for the brush: a terrain, a cell flag, a remap table.
struct SpecialInk {
    std::string name;
    Ink paint;
    Ink erase; ///< What the eraser does meanwhile. If null, it draws the background as usual.
};

/// The corners that a selection was made from, for as long as `region` is the very same as the selection.
struct SelectedPolygon {
    Region region;
    std::vector<Point> corners;
    bool open = false;
};

/// The editor keeps one for each document. It is not part of the project.
struct Drawing {
    Brush brush;
    std::optional<SpecialInk> special;
    Cell background; ///< What erasing, clearing and moving leave behind.
    int line_width = 1;
    Joins joins = Joins::corners;
    Pattern pattern;
    Region selection; ///< Empty: there is none, and all of the map is open.
    SelectedPolygon polygon;
    bool all_layers = false;     ///< A selection takes the cells of every visible, unlocked layer.
    bool carries_objects = true; ///< It takes the objects and square scripts that stand in it.
    Mirror mirror;
    Size snap{1, 1};
    int random_percent = 20;
    /// Flipping or turning a brush or a selection flips the tiles in it too, and does not only move them.
    bool turns_tiles = true;
    std::uint64_t seed = 1; ///< The editor steps it after each gesture.

    /// How a tile or a block is chosen to draw with.
    void use(Brush chosen) {
        brush = std::move(chosen);
        special.reset();
    }
};

/// The special ink, or else the brush, with a block's corner at `origin`.
Ink foreground_ink(const Drawing& drawing, Point origin = {});
Ink erasing_ink(const Drawing& drawing);

/// The selection, or all of the map if there is none.
Region working_area(const Drawing& drawing, const Map& map);

/// Which of a drawing's settings a stroke goes through. The selection always applies.
struct Through {
    bool pattern = true;
    bool mirror = true;
};

/// Paints `shape`, which may reach outside the map, and returns the cells that it may have changed. It minds the
/// pattern, the mirror, the seam of a map that wraps, the selection and the kit's rules; pass `Drawing{}` to mind only
/// the seam and the rules. Throws an Error if the layer is locked. Its cost follows the shape's size, not the map's.
Region draw(Project& project, LayerRef where, const Drawing& drawing, const Region& shape, const Ink& ink,
            Through through = {});

/// Throws an Error if the layer is locked.
void require_unlocked(const Layer& layer);

} // namespace plonk
