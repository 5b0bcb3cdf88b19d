#include "editor/grabbing/grab_view.hpp"

#include "base/text.hpp"
#include "edit/pictures/take_in.hpp"
#include "editor/editor.hpp"
#include "editor/ui/pictures.hpp"
#include "editor/ui/widgets.hpp"

#include <cmath>

namespace plonk::editor {
namespace {

/// Below this many units a cell, marks on cells would hide the picture.
constexpr double smallest_marked_cell = 4;
constexpr ImU32 merged_mark = IM_COL32(255, 32, 96, 255);

SheetGrid grid_over(const GrabResult& result, Size cells) {
    const Size tile = result.project.tileset(result.tileset).tile_size;
    return {{0, 0, cells.width * tile.width, cells.height * tile.height}, tile};
}

} // namespace

void GrabView::begin(Editor& editor, Camera& camera, Size content) {
    corner_ = ImGui::GetCursorScreenPos();
    room_ = ImGui::GetContentRegionAvail();
    room_ = {std::max(room_.x, 32.0F), std::max(room_.y, 32.0F)};
    ImGui::InvisibleButton("view", room_, ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonMiddle);
    ui::mark("grab view");
    if (camera.zoom == 0) {
        camera.fit(content, {room_.x, room_.y});
        // Below double size, seeing the picture large counts for more than even pixels.
        const double filling = std::min((room_.x - 8) / static_cast<double>(content.width),
                                        (room_.y - 8) / static_cast<double>(content.height));
        camera.zoom = filling < 2 ? filling : camera.zoom;
    }
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsItemHovered() && io.MouseWheel != 0) {
        const ImVec2 offset = io.MousePos - corner_ - room_ * 0.5F;
        camera.zoom_about(stepped_zoom(camera.zoom, io.MouseWheel > 0 ? 1 : -1), {offset.x, offset.y});
    }
    if (ImGui::IsItemActive() && !ImGui::IsItemActivated() && !crop_start_ && !editor.input.modifiers.shift) {
        camera.centre = {camera.centre.x - io.MouseDelta.x / camera.zoom,
                         camera.centre.y - io.MouseDelta.y / camera.zoom};
    }
    camera.keep_within(content);
    zoom_ = camera.zoom;
    origin_ = {std::round(camera.centre.x * zoom_ - room_.x / 2) / zoom_,
               std::round(camera.centre.y * zoom_ - room_.y / 2) / zoom_};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(corner_, corner_ + room_, theme::backdrop);
    list.PushClipRect(corner_, corner_ + room_, true);
    const ImVec2 first = on_screen({});
    const ImVec2 last = on_screen({content.width, content.height});
    ui::draw_checkers(list, {std::max(first.x, corner_.x), std::max(first.y, corner_.y)},
                      {std::min(last.x, corner_.x + room_.x), std::min(last.y, corner_.y + room_.y)});
    ui::mark("grab picture", first, last);
}

void GrabView::end() {
    ImGui::GetWindowDrawList()->PopClipRect();
}

ImVec2 GrabView::on_screen(Point at) const {
    return corner_ + ImVec2(static_cast<float>(std::round((at.x - origin_.x) * zoom_)),
                            static_cast<float>(std::round((at.y - origin_.y) * zoom_)));
}

Point GrabView::under_mouse() const {
    const ImVec2 at = ImGui::GetMousePos() - corner_;
    return {static_cast<int>(std::floor(origin_.x + at.x / zoom_)),
            static_cast<int>(std::floor(origin_.y + at.y / zoom_))};
}

Rect GrabView::visible_cells(const SheetGrid& grid, Size cells) const {
    const Point start = grid.cell({}).origin();
    const Point pitch = grid.cell({1, 1}).origin() - start;
    const auto cell_at = [&](ImVec2 offset) {
        return Point{floor_div(static_cast<int>(origin_.x + offset.x / zoom_) - start.x, pitch.x),
                     floor_div(static_cast<int>(origin_.y + offset.y / zoom_) - start.y, pitch.y)};
    };
    const bool is_clear = std::min(pitch.x, pitch.y) * zoom_ >= smallest_marked_cell;
    return is_clear ? Rect::spanning(cell_at({}), cell_at(room_)).intersected(Rect::of(cells)) : Rect{};
}

void GrabView::fill(Rect area, ImU32 colour) const {
    if (!area.empty()) {
        ImGui::GetWindowDrawList()->AddRectFilled(on_screen(area.origin()), on_screen({area.right(), area.bottom()}),
                                                  colour);
    }
}

void GrabView::draw_grid(const SheetGrid& grid) const {
    const Size cells = grid.cells();
    const Rect whole = grid.cell({}).united(grid.cell({cells.width - 1, cells.height - 1}));
    const Rect visible = visible_cells(grid, cells);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto divide = [&](Rect gap, ImVec2 least) {
        const ImVec2 min = on_screen(gap.origin());
        const ImVec2 max = on_screen({gap.right(), gap.bottom()});
        list.AddRectFilled(min, {std::max(max.x, min.x + least.x), std::max(max.y, min.y + least.y)},
                           theme::faded(theme::guide, grid.spacing > 0 ? 190 : 130));
    };
    for (int x = std::max(visible.x, 1); x < visible.right(); ++x) {
        divide({grid.cell({x - 1, 0}).right(), whole.y, grid.spacing, whole.height}, {1, 0});
    }
    for (int y = std::max(visible.y, 1); y < visible.bottom(); ++y) {
        divide({whole.x, grid.cell({0, y - 1}).bottom(), whole.width, grid.spacing}, {0, 1});
    }
    const ImU32 padding = theme::faded(theme::warning, 110);
    fill({grid.area.right(), whole.y, whole.right() - grid.area.right(), whole.height}, padding);
    fill({whole.x, grid.area.bottom(), std::min(whole.right(), grid.area.right()) - whole.x,
          whole.bottom() - grid.area.bottom()},
         padding);
    list.AddRect(on_screen(whole.origin()), on_screen({whole.right(), whole.bottom()}) + ImVec2(1, 1), theme::guide);
}

std::optional<Rect> GrabView::show_picture(Editor& editor, const Picture& picture,
                                           const std::optional<SheetGrid>& grid) {
    if (texture_.size().empty()) {
        ui::load_picture(texture_, picture);
    }
    begin(editor, camera_, picture.size);
    const Size size = picture.size;
    draw_texture(*ImGui::GetWindowDrawList(), texture_.name(), on_screen({}), on_screen({size.width, size.height}));
    if (grid) {
        const Rect used = grid->area;
        for (const Rect unused :
             {Rect{0, 0, size.width, used.y}, Rect{0, used.bottom(), size.width, size.height - used.bottom()},
              Rect{0, used.y, used.x, used.height},
              Rect{used.right(), used.y, size.width - used.right(), used.height}}) {
            fill(unused, theme::faded(theme::backdrop, 190));
        }
        draw_grid(*grid);
    }
    end();
    if (ImGui::IsItemActivated() && editor.input.modifiers.shift) {
        crop_start_ = under_mouse();
    } else if (!ImGui::IsItemActive()) {
        crop_start_.reset();
    }
    const Rect crop = crop_start_ ? Rect::spanning(*crop_start_, under_mouse()).intersected(Rect::of(size)) : Rect{};
    return crop.size().area() > 1 ? std::optional(crop) : std::nullopt;
}

void GrabView::draw_cells(Editor& editor, const GrabResult& result, const CellGrid& cells) {
    Project shown = result.project;
    shown.kit = {};
    const Id map = add_picture_map(shown, result.tileset, "preview", cells);
    renderer_.show(
        editor, shown,
        {.map = map, .size = to_pixels(room_), .origin = origin_, .scale = zoom_ * ui_scale(), .checkers = false},
        corner_);
    const Size tile = shown.tileset(result.tileset).tile_size;
    if (ImGui::IsItemHovered() && !ImGui::IsItemActive()) {
        if (const Cell cell =
                cells.at({floor_div(under_mouse().x, tile.width), floor_div(under_mouse().y, tile.height)});
            !cell.empty()) {
            ui::tooltip(text("Tile {}{}", cell.tile(), cell.flips() != 0 ? ", flipped" : ""));
        }
    }
}

void GrabView::show_map(Editor& editor, const GrabResult& result) {
    const SheetGrid grid = grid_over(result, result.cells.size());
    begin(editor, camera_, grid.area.size());
    draw_cells(editor, result, result.cells);
    const Rect visible = visible_cells(grid, result.cells.size());
    // Holding the button down shows the art without its marks.
    for (int y = visible.y; y < visible.bottom() && !ImGui::IsItemActive(); ++y) {
        for (int x = visible.x; x < visible.right(); ++x) {
            const bool is_merged = !result.merged.empty() && result.merged[result.cells.size().index({x, y})];
            if (is_merged || (result.first_new_tile > 0 && result.cells.at({x, y}).tile() >= result.first_new_tile)) {
                const ImVec2 min = on_screen(grid.cell({x, y}).origin());
                const ImVec2 max = on_screen(grid.cell({x + 1, y + 1}).origin());
                stroke_rect(*ImGui::GetWindowDrawList(), min, max, is_merged ? merged_mark : theme::ink,
                            max.x - min.x < 24 ? 1.0F : 2.0F);
            }
        }
    }
    end();
}

void GrabView::show_tiles(Editor& editor, const GrabResult& result) {
    const Tileset& tileset = result.project.tileset(result.tileset);
    const int count = tileset.tiles.size();
    const int columns = std::max(std::min(tileset.columns, count), static_cast<int>(std::sqrt(count / 4)) + 1);
    const Size size{columns, std::max(ceil_div(count, columns), 1)};
    if (size != tiles_.size() || count != tile_count_) {
        tiles_ = CellGrid(size);
        for (tile_count_ = 0; tile_count_ < count; ++tile_count_) {
            tiles_.set({tile_count_ % columns, tile_count_ / columns}, Cell::of(tile_count_));
        }
    }
    const SheetGrid grid = grid_over(result, size);
    if (std::exchange(tiles_shown_, grid.area.size()) != grid.area.size()) {
        tiles_camera_ = {};
    }
    begin(editor, tiles_camera_, tiles_shown_);
    draw_cells(editor, result, tiles_);
    draw_grid(grid);
    end();
}

} // namespace plonk::editor
