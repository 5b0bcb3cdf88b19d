// The enlarged tile that the tile editor and the mask editor draw on.
#pragma once

#include "edit/tiles/pixels.hpp"
#include "editor/editor.hpp"

namespace plonk::editor {

class PixelView {
public:
    /// What the mouse is doing in this frame.
    struct Touch {
        enum class Phase { none, began, going, ended, cancelled };

        Phase phase = Phase::none;
        bool erases = false; ///< It is the right button.
        std::optional<Point> hovered;
    };

    /// A row of buttons, with the one for filled shapes. Their marks end in " tool".
    void draw_tools(std::span<const PixelTool> tools);

    /// Takes the room that is left but for `side_width` and some rows of buttons. `act` changes the document; then the
    /// current tile is drawn, and then `overlay`, for which a cell is one pixel.
    void draw(Editor& editor, Document& document, int rows_below, const std::function<void(const Touch&)>& act,
              const std::function<void(const CanvasFrame&)>& overlay);

    /// Two small buttons, for the column at the side.
    void draw_zoom_buttons();

    static float side_width();

    PixelStroke stroke;

private:
    Touch follow_mouse(Input& input, const CanvasFrame& view, Size size);

    int magnification_ = 1;
    bool drawing_ = false;
    bool erases_ = false;
};

/// A small icon in a row that wraps.
bool row_button(const char* glyph, const std::string& name, bool lit = false);
/// Starts such a row.
void begin_row();

/// In the colours that the current layer gives it.
void draw_layer_tile(Editor& editor, const Document& document, int tile, ImVec2 min, ImVec2 max);

void draw_mask(const CanvasFrame& view, ByteView mask, Size size, ImU32 colour);

} // namespace plonk::editor
