// The icons of tools that the icon font has no picture for.
#pragma once

#include <imgui.h>

namespace plonk::editor::tool_icon {

void line(ImDrawList& list, ImVec2 centre, ImU32 colour);
void shape(ImDrawList& list, ImVec2 centre, ImU32 colour);
void bucket(ImDrawList& list, ImVec2 centre, ImU32 colour);
void blob(ImDrawList& list, ImVec2 centre, ImU32 colour);
void select_rectangle(ImDrawList& list, ImVec2 centre, ImU32 colour);
void select_rounded(ImDrawList& list, ImVec2 centre, ImU32 colour);
void select_oval(ImDrawList& list, ImVec2 centre, ImU32 colour);
void select_polygon(ImDrawList& list, ImVec2 centre, ImU32 colour);
void select_same(ImDrawList& list, ImVec2 centre, ImU32 colour);
void reflect(ImDrawList& list, ImVec2 centre, ImU32 colour);

} // namespace plonk::editor::tool_icon
