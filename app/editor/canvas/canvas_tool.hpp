// What tools and overlays see of the canvas.
#pragma once

#include "base/geometry.hpp"
#include "editor/canvas/camera.hpp"
#include "editor/commands/command_table.hpp"

#include <imgui.h>

#include <array>
#include <optional>

namespace plonk::editor {

class Document;

/// Converts between the screen and a map.
struct CanvasGeometry {
    ImVec2 min; ///< The canvas's corners on the screen.
    ImVec2 max;
    Place origin; ///< The map pixel at `min`.
    double zoom = 1;
    Size cell_size{16, 16};

    Place to_map(ImVec2 screen) const;
    Point cell_at(Place pixel) const;
    ImVec2 to_screen(Place pixel) const;
    /// The top left corner of the cell.
    ImVec2 corner_of(Point cell) const;
    ImVec2 centre_of(Point cell) const;
    /// It may reach past the map.
    Rect visible_cells() const;
};

struct MouseButton {
    bool pressed = false;  ///< In this frame, on the canvas.
    bool held = false;     ///< From a press on the canvas, the frame of the press included, wherever the mouse is now.
    bool released = false; ///< In this frame, after being held.
    bool double_clicked = false;
};

/// One frame of the canvas. While the user pans, or a dialog is open, tools see no buttons.
struct CanvasFrame : CanvasGeometry {
    ImDrawList* list = nullptr; ///< Draws over the map, clipped to the canvas.
    bool hovered = false;
    Place pixel; ///< Under the mouse. It may be outside the map, and is meaningless unless hovered or held.
    Point cell;  ///< Likewise.
    std::vector<Point> trail; ///< The cells that the mouse has touched since the last frame, ending with `cell`.
    MouseButton left;
    MouseButton right;
    Modifiers modifiers;

    void outline(Rect cells, ImU32 colour) const;
    void fill(Rect cells, ImU32 colour) const;
};

using CanvasView = std::function<void(Editor&, Document&, const CanvasFrame&)>;

struct CanvasTool {
    std::string id; ///< "tool.pencil"
    std::string label;
    const char* icon = "";
    int order = 0; ///< In the toolbar. A line comes between the hundreds.
    std::vector<std::string> shortcuts;
    std::string help; ///< A line on how to use it.
    /// Every frame, before the map is drawn, so that what it changes shows at once. It may draw on `list` too.
    CanvasView update;
    /// Widgets for the bar above the canvas, each after ImGui::SameLine.
    std::function<void(Editor&, Document&)> options;
    /// Another tool has been chosen.
    std::function<void(Editor&, Document&)> leave;
    Condition shown;
    bool is_default = false;
    /// For a shape that the icon font lacks: draws the icon in a square of 16 units about `centre`.
    std::function<void(ImDrawList&, ImVec2 centre, ImU32 colour)> draw_icon;
};

/// Drawn over the map and under the tool, whatever the tool, lowest order first.
struct Overlay {
    int order = 0;
    CanvasView draw;
};

} // namespace plonk::editor
