// The tileset as its sheet had it. A click picks a tile as the brush, and a drag picks a block.
#include "editor/canvas/canvas.hpp"
#include "editor/ui/pictures.hpp"
#include "editor/ui/widgets.hpp"

#include <cmath>

namespace plonk::editor {
namespace {

constexpr float current_tile_side = 64;

class TilesetBrowser {
public:
    void draw(Editor& editor, Document& document) {
        ImGui::BeginGroup();
        draw_current_tile(editor, document);
        ImGui::EndGroup();
        ImGui::SameLine();
        begin_child("sheet", {}, false, ImGuiWindowFlags_HorizontalScrollbar);
        draw_sheet(editor, document);
        ImGui::EndChild();
    }

private:
    double zoom_for(const Tileset& tileset) const {
        constexpr double comfortable_side = 32;
        double zoom = 1;
        const int side = std::max(tileset.tile_size.width, tileset.tile_size.height);
        while (side * zoom < comfortable_side * 0.75 || side * zoom > comfortable_side * 2) {
            zoom = stepped_zoom(zoom, side * zoom < comfortable_side ? 1 : -1);
        }
        return stepped_zoom(zoom, zoom_steps_);
    }

    void draw_current_tile(Editor& editor, const Document& document) {
        const Cell current = document.drawing.brush.first();
        ui::tile_item(editor, ui::look_of(document), current, current_tile_side);
        ui::label(current.empty() ? "No tile" : text("Tile {}", current.tile()));
        ui::note("current tile", current.tile());
        if (ui::icon_button(icon::search_minus, "Smaller tiles")) {
            zoom_steps_ = std::max(zoom_steps_ - 1, -2);
        }
        ImGui::SameLine();
        if (ui::icon_button(icon::search_plus, "Larger tiles")) {
            zoom_steps_ = std::min(zoom_steps_ + 1, 4);
        }
    }

    /// The sheet is drawn as a map of every tile in turn, so that its cost does not grow with the tileset.
    void lay_out(const Document& document) {
        const Tileset& tileset = document.tileset();
        const auto layout = std::tuple(tileset.id, tileset.tiles.size(), tileset.columns, document.map().palette,
                                       document.layer().colour_offset);
        if (std::exchange(layout_, layout) != layout) {
            const Size size{tileset.columns, ceil_div(tileset.tiles.size(), tileset.columns)};
            Map map = make_map("sheet", tileset.id, brush_from_sheet(tileset, tileset.columns, Rect::of(size)).cells);
            map.palette = document.map().palette;
            map.layers[0].colour_offset = document.layer().colour_offset;
            sheet_.maps = {};
            add_with_id(sheet_.maps, std::move(map));
        }
        count_ = tileset.tiles.size();
        sheet_.target = document.project().target;
        sheet_.palettes = document.project().palettes;
        sheet_.tilesets = document.project().tilesets;
    }

    void draw_sheet(Editor& editor, Document& document) {
        const Tileset& tileset = document.tileset();
        if (tileset.tiles.empty()) {
            return ui::hint("This tileset has no tiles yet.");
        }
        lay_out(document);
        const Size size = sheet_.maps[0].size;
        CanvasFrame view{{.min = ImGui::GetWindowPos(), .zoom = zoom_for(tileset), .cell_size = tileset.tile_size},
                         ImGui::GetWindowDrawList()};
        view.max = view.min + ImGui::GetContentRegionAvail();
        view.origin = {ImGui::GetScrollX() / view.zoom, ImGui::GetScrollY() / view.zoom};
        ImGui::InvisibleButton("tiles", view.corner_of({size.width, size.height}) - view.corner_of({}));
        ui::mark("sheet cell", view.corner_of({}), view.corner_of({1, 1}));
        ui::note("sheet columns", size.width);
        const Point under = view.cell_at(view.to_map(ImGui::GetMousePos()));
        pick(document, {std::clamp(under.x, 0, size.width - 1), std::clamp(under.y, 0, size.height - 1)}, size.width);

        const ImVec2 whole = ImGui::GetItemRectSize();
        const ImVec2 shown{std::min(whole.x, view.max.x - view.min.x), std::min(whole.y, view.max.y - view.min.y)};
        renderer_.show(editor, sheet_,
                       {.size = to_pixels(shown),
                        .origin = view.origin,
                        .scale = view.zoom * ui_scale(),
                        .mask_layer = editor.preferences.flag("view.masks") ? 1 : 0},
                       view.min);
        draw_numbers(view, size);
        draw_brush(view, document.drawing.brush, size.width);
    }

    void pick(Document& document, Point under, int columns) {
        const Tileset& tileset = document.tileset();
        if (ImGui::IsItemActivated()) {
            drag_start_ = under;
        }
        const auto exists = [&](Point place) { return place.y * columns + place.x < count_; };
        if (const Rect block = Rect::spanning(drag_start_, under); ImGui::IsItemActive() && exists(block.origin())) {
            document.drawing.use(brush_from_sheet(tileset, columns, block));
        }
        if (const int tile = under.y * columns + under.x; exists(under)) {
            ui::tooltip(text("{}  ${:02X}  {}", tile, tile, tileset.tiles[tile].name));
        }
    }

    void draw_numbers(const CanvasFrame& view, Size size) const {
        const UseFont tiny(Font::tiny);
        const Rect visible = view.visible_cells().intersected(Rect::of(size));
        for (Point at = visible.origin(); at.y < visible.bottom(); ++at.y) {
            for (at.x = visible.x; at.x < visible.right() && at.y * size.width + at.x < count_; ++at.x) {
                const ImVec2 corner = view.corner_of(at);
                const ImVec2 far_corner = view.corner_of(at + Point{1, 1});
                view.list->AddRectFilled({far_corner.x - 1, corner.y}, far_corner, theme::faded(theme::backdrop, 150));
                view.list->AddRectFilled({corner.x, far_corner.y - 1}, far_corner, theme::faded(theme::backdrop, 150));
                const std::string number = std::to_string(at.y * size.width + at.x);
                const float width = ImGui::CalcTextSize(number.c_str()).x;
                if (far_corner.x - corner.x >= std::max(width, 24.0F)) {
                    view.list->AddRectFilled(corner, corner + ImVec2(width + 2, 10),
                                             theme::faded(theme::backdrop, 150));
                    view.list->AddText(corner + ImVec2(1, -1), theme::ink, number.c_str());
                }
            }
        }
    }

    void draw_brush(const CanvasFrame& view, const Brush& brush, int columns) {
        const Cell first = brush.first();
        if (first.empty()) {
            return;
        }
        const Point corner{first.tile() % columns, first.tile() / columns};
        const Size size = brush.size();
        const bool is_block = brush.cells.at({size.width - 1, 0}).tile() == first.tile() + size.width - 1 &&
                              brush.cells.at({0, size.height - 1}).tile() == first.tile() + (size.height - 1) * columns;
        view.outline(Rect::at(corner, is_block ? size : Size{1, 1}), theme::accent);
        // A tile that was picked from the map is scrolled into view.
        const ImVec2 centre = view.centre_of(corner);
        if (std::exchange(shown_tile_, first.tile()) != first.tile() && !ImGui::IsItemActive() &&
            !ImGui::IsRectVisible(centre, centre + ImVec2(1, 1))) {
            ImGui::SetScrollFromPosX(centre.x - view.min.x);
            ImGui::SetScrollFromPosY(centre.y - view.min.y);
        }
    }

    Project sheet_;
    std::tuple<Id, int, int, Id, int> layout_;
    int count_ = 0;
    MapRenderer renderer_;
    Point drag_start_;
    int shown_tile_ = 0;
    int zoom_steps_ = 0;
};

} // namespace

void add_tileset_browser(Editor& editor) {
    editor.add_panel({"Tileset", Dock::bottom_left, 0,
                      [](Editor& owner, Document& document) { owner.state<TilesetBrowser>().draw(owner, document); }});
}

} // namespace plonk::editor
