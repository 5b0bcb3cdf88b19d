// A map as one picture, with its grid and objects if they are asked for.
#pragma once

#include "export/render/render.hpp"
#include "picture/picture.hpp"

namespace plonk {

inline constexpr Rgb grid_ink{0x88, 0x88, 0x88};
inline constexpr Rgb object_ink{0xFF, 0x33, 0xCC};

/// `grid` and `objects`.
OptionList overlay_options();
/// Those, and `scale`.
OptionList map_picture_options();

Picture map_picture(const RenderRequest& request);

/// The frame that marks an object, in pixels of the map. One that has no size gets a small frame about its position.
Rect object_frame(const Object& object);

} // namespace plonk
