// The main view of the map: panning and zooming, the overlays, and the current tool.
#pragma once

#include "editor/canvas/map_renderer.hpp"
#include "editor/editor.hpp"

namespace plonk::editor {

/// The editor has one: editor.state<Canvas>().
class Canvas {
public:
    /// Fills what is left of the current window.
    void draw(Editor& editor, Document& document);

    /// As it was last drawn.
    const CanvasFrame& frame() const { return frame_; }
    /// In the UI's units.
    Place view_size() const { return {frame_.max.x - frame_.min.x, frame_.max.y - frame_.min.y}; }
    /// How long animations have played, if they are playing.
    std::optional<double> playing_time() const;
    void set_playing(bool playing);

    /// Makes the left button pan for this frame, as Space does; for a tool's `update` to call.
    void pan_with_left_button() { left_pans_ = true; }
    /// Draws this in place of the document's project, for this frame; for a tool or an overlay to call.
    void show_instead(Project scene) { scene_ = std::move(scene); }

private:
    void place_view(Document& document);
    void navigate(Editor& editor, Document& document, bool hovered);
    void read_mouse(const Input& input, bool hovered);
    void draw_scroll_bars(Document& document) const;

    CanvasFrame frame_;
    MapRenderer renderer_;
    std::optional<Project> scene_;
    std::optional<double> playing_since_;
    bool panning_ = false;
    bool left_pans_ = false;
    float wheel_ = 0;
};

Size pixel_size_of(const Project& project, const Map& map);

/// Puts the cell in the middle of the view.
void centre_on(Document& document, Point cell);
/// Scrolls as little as will bring the cell into view.
void reveal(const Editor& editor, Document& document, Point cell);

} // namespace plonk::editor
