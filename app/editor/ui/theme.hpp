// The editor's one look.
#pragma once

#include "model/palette.hpp"

#include <imgui.h>

namespace plonk::editor::theme {

inline constexpr ImU32 backdrop = IM_COL32(0x14, 0x16, 0x1B, 255); ///< Between panels, and around the map.
inline constexpr ImU32 panel = IM_COL32(0x21, 0x24, 0x2C, 255);
inline constexpr ImU32 well = IM_COL32(0x18, 0x1A, 0x20, 255); ///< Fields and lists.
inline constexpr ImU32 raised = IM_COL32(0x32, 0x37, 0x43, 255);
inline constexpr ImU32 hovered = IM_COL32(0x41, 0x47, 0x57, 255);
inline constexpr ImU32 selected = IM_COL32(0x35, 0x4B, 0x73, 255);
inline constexpr ImU32 ink = IM_COL32(0xDF, 0xE2, 0xE9, 255);
inline constexpr ImU32 faint_ink = IM_COL32(0x92, 0x99, 0xA9, 255);
inline constexpr ImU32 accent = IM_COL32(0xFF, 0xA5, 0x3D, 255);
inline constexpr ImU32 guide = IM_COL32(0x6C, 0xC4, 0xFF, 255);
inline constexpr ImU32 good = IM_COL32(0x7F, 0xD1, 0x8B, 255);
inline constexpr ImU32 warning = IM_COL32(0xF2, 0xCC, 0x60, 255);
inline constexpr ImU32 danger = IM_COL32(0xFF, 0x7B, 0x72, 255);

constexpr ImU32 faded(ImU32 colour, int alpha) {
    return (colour & ~IM_COL32_A_MASK) | static_cast<ImU32>(alpha) << IM_COL32_A_SHIFT;
}

constexpr ImU32 colour_of(Rgb colour) {
    return IM_COL32(colour.red, colour.green, colour.blue, 255);
}

void apply();

} // namespace plonk::editor::theme
