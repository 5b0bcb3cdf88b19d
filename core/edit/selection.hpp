// Making a selection, and filling and framing it.
#pragma once

#include "edit/drawing.hpp"

namespace plonk {

enum class Combine { replace, add, subtract, intersect };

/// The part of the shape that is on the map, with any that has come round the seam.
Region on_map(const Region& shape, const Map& map);
Region combined(const Region& selection, const Region& shape, Combine how);

/// Selects the polygon, and remembers its corners. One that is `open`, or that only doubles back on itself, selects
/// its lines.
void select_polygon(Drawing& drawing, const Map& map, std::vector<Point> corners, bool open);
/// Null unless the selection is still the polygon that was last selected.
const SelectedPolygon* selected_polygon(const Drawing& drawing);

/// The layers that a selection takes cells from, from the bottom up.
std::vector<Id> selected_layers(const Map& map, Id current, const Drawing& drawing);

/// Bounds the objects and all cells but the background and blank tiles; all of the map if there are none.
Rect drawn_bounds(const Project& project, LayerRef where, const Drawing& drawing);

enum class Paint { fill, frame, random_fill, random_frame };

/// With the foreground, on the selection or else on all of the map. A frame lies inside the selection, but that of an
/// open polygon follows its lines.
void paint_selection(Project& project, LayerRef where, const Drawing& drawing, Paint paint);

/// Gives each cell of the layer the foreground, whatever the selection, pattern and mirror.
void clear_to_foreground(Project& project, LayerRef where, const Drawing& drawing);

} // namespace plonk
