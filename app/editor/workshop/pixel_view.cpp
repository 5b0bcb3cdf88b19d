#include "editor/workshop/pixel_view.hpp"

#include "edit/tiles/mask.hpp"
#include "editor/tools/tool_icons.hpp"
#include "editor/ui/pictures.hpp"
#include "editor/ui/widgets.hpp"
#include "editor/workshop/choice.hpp"

#include <cmath>

namespace plonk::editor {
namespace {

constexpr float row_gap = 2;

void draw_slope_icon(ImDrawList& list, ImVec2 centre, ImU32 colour) {
    list.AddTriangleFilled(centre + ImVec2(-7, 6), centre + ImVec2(7, -6), centre + ImVec2(7, 6), colour);
}

struct PixelToolButton {
    const char* name;
    const char* glyph = "";
    void (*draw_icon)(ImDrawList&, ImVec2, ImU32) = nullptr;
};

PixelToolButton button_for(PixelTool tool, bool filled) {
    switch (tool) {
    case PixelTool::pencil: return {"Pencil", icon::pencil};
    case PixelTool::line: return {"Line", "", tool_icon::line};
    case PixelTool::rectangle: return {"Rectangle", filled ? icon::square : icon::square_o};
    case PixelTool::oval: return {"Oval", filled ? icon::circle : icon::circle_o};
    case PixelTool::fill: return {"Fill", "", tool_icon::bucket};
    case PixelTool::slope: return {"Slope", "", draw_slope_icon};
    case PixelTool::pick: return {"Pick", icon::eyedropper};
    default: return {"Select", "", tool_icon::select_rectangle};
    }
}

void draw_pixel_grid(const CanvasFrame& view, Size size) {
    constexpr ImU32 colour = theme::faded(theme::backdrop, 50);
    const ImVec2 thin = ImVec2(1, 1) * (1 / ui_scale());
    for (int x = 1; x < size.width && view.zoom >= 6; ++x) {
        view.list->AddRectFilled(view.corner_of({x, 0}), view.corner_of({x, size.height}) + ImVec2(thin.x, 0), colour);
    }
    for (int y = 1; y < size.height && view.zoom >= 6; ++y) {
        view.list->AddRectFilled(view.corner_of({0, y}), view.corner_of({size.width, y}) + ImVec2(0, thin.y), colour);
    }
}

} // namespace

void PixelView::draw_tools(std::span<const PixelTool> tools) {
    begin_row();
    for (const PixelTool tool : tools) {
        const PixelToolButton button = button_for(tool, stroke.filled);
        if (row_button(button.glyph, text("{} tool", button.name), tool == stroke.tool)) {
            stroke.tool = tool;
        }
        if (button.draw_icon) {
            button.draw_icon(*ImGui::GetWindowDrawList(), (ImGui::GetItemRectMin() + ImGui::GetItemRectMax()) * 0.5F,
                             tool == stroke.tool ? theme::accent : theme::faded(theme::ink, 215));
        }
    }
    stroke.filled ^= row_button(icon::tint, "Fill rectangles and ovals", stroke.filled);
}

void PixelView::draw(Editor& editor, Document& document, int rows_below, const std::function<void(const Touch&)>& act,
                     const std::function<void(const CanvasFrame&)>& overlay) {
    const Size size = document.tileset().tile_size;
    const ImVec2 kept(side_width() + ImGui::GetStyle().ItemSpacing.x,
                      static_cast<float>(rows_below) * ImGui::GetFrameHeightWithSpacing());
    const ImVec2 left = ImGui::GetContentRegionAvail() - kept;
    const ImVec2 room(std::max(left.x, 48.0F), std::max(left.y, 48.0F));
    const double fit = std::min(1.0 * room.x / size.width, 1.0 * room.y / size.height) * ui_scale();
    const double zoom = (fit >= 1 ? std::floor(fit) : fit) * magnification_ / ui_scale();

    const float needed = std::ceil(static_cast<float>(size.height * zoom));
    begin_child("pixels", {room.x, std::min(room.y, needed)}, false,
                magnification_ > 1 ? ImGuiWindowFlags_HorizontalScrollbar : ImGuiWindowFlags_NoScrollbar);
    CanvasFrame view{{.min = ImGui::GetCursorScreenPos(), .zoom = zoom, .cell_size = {1, 1}},
                     ImGui::GetWindowDrawList()};
    view.max = view.corner_of({size.width, size.height});
    ImGui::InvisibleButton("tile", view.max - view.min,
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
    ui::mark("pixel", view.min, view.corner_of({1, 1}));
    const Touch touch = follow_mouse(editor.input, view, size);
    act(touch);
    draw_layer_tile(editor, document, current_tile(document), view.min, view.max);
    draw_pixel_grid(view, size);
    overlay(view);
    if (touch.hovered) {
        view.outline(Rect::at(*touch.hovered, {1, 1}), theme::ink);
    }
    ImGui::EndChild();
}

PixelView::Touch PixelView::follow_mouse(Input& input, const CanvasFrame& view, Size size) {
    using Phase = Touch::Phase;
    const auto pixel_at = [&](ImVec2 place) { return view.cell_at(view.to_map(place)); };
    const Point under = pixel_at(ImGui::GetMousePos());
    Phase phase = Phase::none;
    if (ImGui::IsItemActivated()) {
        drawing_ = true;
        erases_ = ImGui::IsMouseDown(ImGuiMouseButton_Right);
        stroke.path = {under};
        phase = Phase::began;
    } else if (drawing_) {
        for (const ImVec2 place : input.trail) {
            if (pixel_at(place) != stroke.path.back()) {
                stroke.path.push_back(pixel_at(place));
            }
        }
        phase = input.take("Escape") ? Phase::cancelled : ImGui::IsItemActive() ? Phase::going : Phase::ended;
        drawing_ = phase == Phase::going;
    }
    stroke.constrained = input.modifiers.shift;
    return {phase, erases_, ImGui::IsItemHovered() && size.contains(under) ? std::optional(under) : std::nullopt};
}

void PixelView::draw_zoom_buttons() {
    constexpr int greatest = 16;
    if (ui::icon_button(icon::search_minus, "Smaller pixels")) {
        magnification_ = std::max(magnification_ / 2, 1);
    }
    ImGui::SameLine(0, row_gap);
    if (ui::icon_button(icon::search_plus, "Larger pixels")) {
        magnification_ = std::min(magnification_ * 2, greatest);
    }
}

float PixelView::side_width() {
    return 48 * std::max(1.0F, std::floor(ImGui::GetWindowWidth() / 180));
}

void begin_row() {
    ImGui::Dummy({0, ImGui::GetFrameHeight()});
}

bool row_button(const char* glyph, const std::string& name, bool lit) {
    const bool is_first = ImGui::GetItemRectSize().x == 0;
    const float right = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
    if (ImGui::GetItemRectMax().x + row_gap + ImGui::GetFrameHeight() <= right) {
        ImGui::SameLine(0, is_first ? 0 : row_gap);
    }
    return ui::icon_button(glyph, name, lit);
}

void draw_layer_tile(Editor& editor, const Document& document, int tile, ImVec2 min, ImVec2 max) {
    const ui::TileLook look = ui::look_of(document);
    const ColourTable colours = shown_colours(look.palette, look.target);
    // An id of its own keeps its pictures apart from those in the palette as it stands.
    const Palette shifted{.id = -1, .colours = {colours.begin() + document.layer().colour_offset, colours.end()}};
    if (look.see_through) {
        ui::draw_checkers(*ImGui::GetWindowDrawList(), min, max);
    }
    ui::draw_tile(editor, *ImGui::GetWindowDrawList(), {look.tileset, shifted, Target::aga, look.see_through},
                  Cell::of(tile), min, max);
}

void draw_mask(const CanvasFrame& view, ByteView mask, Size size, ImU32 colour) {
    const Region solid = solid_part(mask, size);
    for (const Span& span : solid.spans()) {
        view.list->AddRectFilled(view.corner_of(span.start()), view.corner_of({span.right, span.y + 1}), colour);
    }
}

} // namespace plonk::editor
