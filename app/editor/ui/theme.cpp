#include "editor/ui/theme.hpp"

#include <initializer_list>

namespace plonk::editor::theme {

void apply() {
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = {10, 8};
    style.FramePadding = {7, 4};
    style.ItemSpacing = {6, 5};
    style.ItemInnerSpacing = {6, 4};
    style.CellPadding = {5, 3};
    style.ScrollbarSize = 11;
    style.GrabMinSize = 12;
    style.WindowRounding = 8;
    style.PopupRounding = style.ScrollbarRounding = 6;
    style.FrameRounding = style.GrabRounding = style.TabRounding = 4;
    style.ChildBorderSize = 0;
    style.DisabledAlpha = 0.4F;

    const auto set = [&](ImU32 colour, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts) {
            style.Colors[part] = ImGui::ColorConvertU32ToFloat4(colour);
        }
    };
    set(ink, {ImGuiCol_Text});
    set(faint_ink, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabActive});
    set(backdrop, {ImGuiCol_WindowBg, ImGuiCol_MenuBarBg, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive});
    set(IM_COL32(0x27, 0x2B, 0x34, 255), {ImGuiCol_PopupBg});
    set(0, {ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg, ImGuiCol_TableRowBg, ImGuiCol_Tab, ImGuiCol_ResizeGrip});
    set(well, {ImGuiCol_FrameBg, ImGuiCol_FrameBgActive});
    set(IM_COL32(0x1D, 0x20, 0x27, 255), {ImGuiCol_FrameBgHovered});
    set(raised, {ImGuiCol_Button, ImGuiCol_Separator, ImGuiCol_TableHeaderBg, ImGuiCol_TableBorderLight,
                 ImGuiCol_TableBorderStrong});
    set(hovered, {ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_TabHovered, ImGuiCol_Border,
                  ImGuiCol_ScrollbarGrab, ImGuiCol_ScrollbarGrabHovered});
    set(selected, {ImGuiCol_ButtonActive, ImGuiCol_Header, ImGuiCol_HeaderActive, ImGuiCol_TextSelectedBg});
    set(accent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrabActive, ImGuiCol_PlotHistogram, ImGuiCol_DragDropTarget});
    set(faded(accent, 150), {ImGuiCol_SliderGrab});
    set(faded(ink, 8), {ImGuiCol_TableRowBgAlt});
    set(IM_COL32(6, 7, 10, 150), {ImGuiCol_ModalWindowDimBg});
}

} // namespace plonk::editor::theme
