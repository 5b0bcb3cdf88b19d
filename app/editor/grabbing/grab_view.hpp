// The large pane of the grab dialog: the picture under its grid, the map that it gives, or the tiles.
#pragma once

#include "edit/pictures/grab_into.hpp"
#include "editor/canvas/map_renderer.hpp"

#include <optional>

namespace plonk::editor {

class Editor;

/// The wheel zooms about the pointer, and dragging pans.
class GrabView {
public:
    /// Dragging with Shift marks a part of the picture, which it gives.
    std::optional<Rect> show_picture(Editor& editor, const Picture& picture, const std::optional<SheetGrid>& grid);
    /// Cells that show other art than the picture's are marked, and so are those whose tiles are new to the tileset.
    void show_map(Editor& editor, const GrabResult& result);
    void show_tiles(Editor& editor, const GrabResult& result);

private:
    /// Takes the rest of the window for content of this size, and deals with the mouse.
    void begin(Editor& editor, Camera& camera, Size content);
    void end();
    ImVec2 on_screen(Point at) const;
    Point under_mouse() const;
    /// Those of a grid of `cells` that are in view.
    Rect visible_cells(const SheetGrid& grid, Size cells) const;
    void fill(Rect area, ImU32 colour) const;
    void draw_grid(const SheetGrid& grid) const;
    void draw_cells(Editor& editor, const GrabResult& result, const CellGrid& cells);

    Texture texture_;
    MapRenderer renderer_;
    Camera camera_;
    Camera tiles_camera_;
    Size tiles_shown_;
    CellGrid tiles_;
    int tile_count_ = 0;
    std::optional<Point> crop_start_;
    ImVec2 corner_;
    ImVec2 room_;
    Place origin_; ///< The pixel at the top left corner.
    double zoom_ = 1;
};

} // namespace plonk::editor
