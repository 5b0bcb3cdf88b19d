// Which part of a map the canvas shows, and how large.
#pragma once

#include "base/geometry.hpp"

namespace plonk::editor {

/// A place in the map's pixels, or a distance in the UI's units.
struct Place {
    double x = 0;
    double y = 0;

    bool operator==(const Place&) const = default;
};

struct Camera {
    Place centre;
    double zoom = 0; ///< Units of the UI to a pixel of the map; 0 until the canvas has first shown the map.

    /// Changes the zoom so that what is `offset` from the middle of the view stays there.
    void zoom_about(double new_zoom, Place offset = {});
    /// Shows the whole of a picture of `content` pixels in a view of this size.
    void fit(Size content, Place view);
    /// As a map first appears: whole if it is still clear that way, and otherwise from its top left corner.
    void introduce(Size content, Place view);
    /// Stops the picture from leaving the view.
    void keep_within(Size content);
};

/// The zoom that is this many steps closer; a negative count goes farther away.
double stepped_zoom(double zoom, int steps);

} // namespace plonk::editor
