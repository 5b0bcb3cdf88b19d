#include "editor/tools/tool_icons.hpp"

#include "editor/platform/imgui_adapter.hpp"
#include "editor/platform/input.hpp"
#include "editor/ui/theme.hpp"

#include <numbers>

namespace plonk::editor::tool_icon {
namespace {

constexpr float pen = 1.5F;
constexpr float quarter = std::numbers::pi_v<float> / 2;

void trace(ImDrawList& list, ImVec2 centre, std::initializer_list<ImVec2> corners) {
    for (const ImVec2 corner : corners) {
        list.PathLineTo(centre + corner);
    }
}

/// The four corners of a box, and a dash in the middle of each side.
void dashed_box(ImDrawList& list, ImVec2 centre, ImU32 colour, float radius) {
    constexpr float reach = 6.5F;
    ImVec2 way(1, 1);
    for (int corner = 0; corner < 4; ++corner, way = {-way.y, way.x}) {
        const ImVec2 out = (way + ImVec2(way.y, -way.x)) * 0.5F;
        const ImVec2 along = way - out;
        if (radius > 0) {
            const float start = quarter * static_cast<float>(corner);
            list.PathArcTo(centre + way * (reach - radius), radius, start + 0.15F, start + quarter - 0.15F, 6);
        } else {
            trace(list, centre, {out * reach + along * 3.5F, way * reach, along * reach + out * 3.5F});
        }
        stroke_path(list, colour, pen);
        trace(list, centre, {out * reach - along * 1.3F, out * reach + along * 1.3F});
        stroke_path(list, colour, pen);
    }
}

} // namespace

void line(ImDrawList& list, ImVec2 centre, ImU32 colour) {
    trace(list, centre, {{-6, 6}, {6, -6}});
    stroke_path(list, colour, 2);
}

void shape(ImDrawList& list, ImVec2 centre, ImU32 colour) {
    stroke_rect(list, centre - ImVec2(7, 7), centre + ImVec2(3, 3), colour, pen);
    list.AddCircleFilled(centre + ImVec2(2.5F, 2.5F), 5, colour);
}

void bucket(ImDrawList& list, ImVec2 centre, ImU32 colour) {
    trace(list, centre, {{-1.5F, -6}, {4.5F, 0}, {-1.5F, 6}, {-7.5F, 0}});
    stroke_path(list, colour, pen, ImDrawFlags_Closed);
    trace(list, centre, {{-7.5F, 0}, {4.5F, 0}, {-1.5F, 6}});
    list.PathFillConvex(colour);
    trace(list, centre, {{6, 1}, {7.8F, 5}, {4.2F, 5}});
    list.PathFillConvex(colour);
    list.AddCircleFilled(centre + ImVec2(6, 5.3F), 1.9F, colour);
}

void blob(ImDrawList& list, ImVec2 centre, ImU32 colour) {
    for (const ImVec4 lobe :
         {ImVec4(-3, 2, 4, 0), ImVec4(0.5F, -3, 4, 0), ImVec4(3.5F, 2.5F, 3.5F, 0), ImVec4(-6, -5, 1.3F, 0)}) {
        list.AddCircleFilled(centre + ImVec2(lobe.x, lobe.y), lobe.z, theme::faded(colour, 255));
    }
}

void select_rectangle(ImDrawList& list, ImVec2 centre, ImU32 colour) {
    dashed_box(list, centre, colour, 0);
}

void select_rounded(ImDrawList& list, ImVec2 centre, ImU32 colour) {
    dashed_box(list, centre, colour, 4);
}

void select_oval(ImDrawList& list, ImVec2 centre, ImU32 colour) {
    for (float dash = 0; dash < 4; dash += 0.5F) {
        list.PathArcTo(centre, 6.8F, (dash - 0.15F) * quarter, (dash + 0.15F) * quarter, 4);
        stroke_path(list, colour, pen);
    }
}

void select_polygon(ImDrawList& list, ImVec2 centre, ImU32 colour) {
    const std::initializer_list<ImVec2> corners{{-6, -3}, {2, -6.5F}, {6.5F, 1}, {2, 6}, {-5, 5}};
    trace(list, centre, corners);
    stroke_path(list, colour, 1, ImDrawFlags_Closed);
    for (const ImVec2 corner : corners) {
        list.AddCircleFilled(centre + corner, 1.8F, colour);
    }
}

void select_same(ImDrawList& list, ImVec2 centre, ImU32 colour) {
    for (const ImVec2 corner : {ImVec2(-7, -7), ImVec2(1, 1)}) {
        list.AddRectFilled(centre + corner, centre + corner + ImVec2(6, 6), colour);
        const ImVec2 other = centre + ImVec2(corner.x, -6 - corner.y);
        list.AddRect(other, other + ImVec2(6, 6), theme::faded(colour, 130));
    }
}

void reflect(ImDrawList& list, ImVec2 centre, ImU32 colour) {
    trace(list, centre, {{-2, -6}, {-2, 6}, {-8, 6}});
    list.PathFillConvex(colour);
    trace(list, centre, {{2, -5}, {7.5F, 5.5F}, {2, 5.5F}});
    stroke_path(list, colour, 1, ImDrawFlags_Closed);
}

} // namespace plonk::editor::tool_icon
