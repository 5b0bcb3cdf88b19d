#include "editor/tools/drag.hpp"

#include "base/limits.hpp"

namespace plonk::editor {

bool Drag::follow(Document& document, const CanvasFrame& canvas, const MouseButton& button, const std::string& label) {
    began = button.pressed && !document.is_open(gesture_);
    if (began) {
        gesture_ = document.begin(label);
        from = within_reach(canvas.cell);
        from_pixel = canvas.pixel;
        pressed_with = canvas.modifiers;
    } else if (document.is_open(gesture_) && (canvas.left.pressed || canvas.right.pressed)) {
        // The other button backs out, as in paint programs.
        document.cancel();
    }
    if (!document.is_open(gesture_)) {
        return false;
    }
    moved = began || to != within_reach(canvas.cell) || modifiers_ != canvas.modifiers;
    to = within_reach(canvas.cell);
    modifiers_ = canvas.modifiers;
    released_ = !button.held;
    return true;
}

bool Drag::paint(Document& document, const CanvasFrame& canvas, const std::string& label, const Change& draw) {
    if (!follow(document, canvas, canvas.left, label)) {
        return false;
    }
    if (moved) {
        require_drawable(document);
        document.preview(draw);
    }
    return !finish(document);
}

bool Drag::finish(Document& document) const {
    if (released_) {
        document.commit();
        ++document.drawing.seed;
    }
    return released_;
}

Point within_reach(Point cell) {
    return {std::clamp(cell.x, -max_map_side, 2 * max_map_side), std::clamp(cell.y, -max_map_side, 2 * max_map_side)};
}

void require_drawable(const Document& document) {
    require_unlocked(document.layer());
    if (!document.layer().visible) {
        fail("the layer \"{}\" is hidden; show it, or choose another", document.layer().name);
    }
}

void draw_at_once(Document& document, const std::string& label, const Change& draw) {
    require_drawable(document);
    document.edit(label, draw);
    ++document.drawing.seed;
}

} // namespace plonk::editor
