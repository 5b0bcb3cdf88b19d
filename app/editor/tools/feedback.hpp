// What the tools show over the map: regions, ghosts of the brush and measurements.
#pragma once

#include "editor/editor.hpp"
#include "editor/platform/gl.hpp"

namespace plonk::editor {

/// Shows a region as a tint with a dashed edge. It keeps a picture of it at the size of the screen, so a frame costs
/// the same however large or ragged the region is.
class RegionView {
public:
    void draw(const CanvasFrame& canvas, const Region& region, ImU32 tint);

private:
    struct Seen {
        Place origin;
        Size view;
        Place cell; ///< Its size in the UI's units.
        ImU32 tint = 0;

        bool operator==(const Seen&) const = default;
    };

    void repaint(const CanvasFrame& canvas);

    Region region_;
    Seen seen_;
    Rect area_; ///< Of the texture, in the canvas.
    Texture texture_;
};

/// Shows what a tool is about to cover or select.
void show_region(Editor& editor, const CanvasFrame& canvas, const Region& region);

/// Outlines `cells` and their mirror images, and fills them with a faint copy of `brush` if there is one.
void show_dab(Editor& editor, const Document& document, const CanvasFrame& canvas, Rect cells, const Brush* brush);

/// The brush, unless a special ink stands in for it.
const Brush* brush_in_use(const Drawing& drawing);

/// A few words beside the mouse.
void show_measure(const CanvasFrame& canvas, const std::string& words);

/// A line that shows on any picture.
void show_line(const CanvasFrame& canvas, ImVec2 from, ImVec2 to);

/// The selection and the mirror's axes.
void show_drawing(Editor& editor, Document& document, const CanvasFrame& canvas);

} // namespace plonk::editor
