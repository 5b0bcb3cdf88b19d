// Follows one drag on the canvas as a gesture of the document, so that Escape and undo can end it.
#pragma once

#include "editor/editor.hpp"

namespace plonk::editor {

class Drag {
public:
    /// Call it every frame. True from the press up to and including the frame of the release.
    bool follow(Document& document, const CanvasFrame& canvas, const MouseButton& button, const std::string& label);
    /// The whole of a drag with the left button that draws: `draw` gives its result afresh whenever it has moved.
    /// True while it goes on.
    bool paint(Document& document, const CanvasFrame& canvas, const std::string& label, const Change& draw);
    /// If the button was released: commits, and returns true.
    bool finish(Document& document) const;

    Point from;
    Point to;
    Place from_pixel;
    Modifiers pressed_with;
    bool began = false; ///< In this frame.
    bool moved = false; ///< It began, or reached another cell, or a modifier key changed.

private:
    Gesture gesture_ = 0;
    Modifiers modifiers_;
    bool released_ = false;
};

/// The cell, or the nearest that is not absurdly far from any map.
Point within_reach(Point cell);

/// Throws an Error if the current layer is hidden or locked.
void require_drawable(const Document& document);

/// One undo step that draws on the current layer, after which the drawing has a new seed.
void draw_at_once(Document& document, const std::string& label, const Change& draw);

} // namespace plonk::editor
