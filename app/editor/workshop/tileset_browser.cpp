// The tileset as its sheet had it. A click picks a tile as the brush, and a drag picks a block or moves tiles.
#include "base/text.hpp"
#include "edit/tile_references.hpp"
#include "edit/tiles/arrange.hpp"
#include "editor/canvas/canvas.hpp"
#include "editor/shell/shell.hpp"
#include "editor/ui/pictures.hpp"
#include "editor/ui/widgets.hpp"
#include "editor/workshop/choice.hpp"
#include "editor/workshop/tile_commands.hpp"

#include <numeric>

namespace plonk::editor {
namespace {

constexpr float side_button = 21;
constexpr float side_column = 3 * side_button + 2;

/// Small text on a dark ground, in a corner of a tile.
void draw_badge(const CanvasFrame& view, Point at, const std::string& characters, ImVec2 alignment, ImU32 colour) {
    const ImVec2 size(ImGui::CalcTextSize(characters.c_str()).x + 2, 10);
    const ImVec2 room = view.corner_of(at + Point{1, 1}) - view.corner_of(at);
    if (room.x >= std::max(size.x - 2, 24.0F)) {
        const ImVec2 corner =
            view.corner_of(at) + ImVec2((room.x - size.x) * alignment.x, (room.y - size.y) * alignment.y);
        view.list->AddRectFilled(corner, corner + size, theme::faded(theme::backdrop, 150));
        view.list->AddText(corner + ImVec2(1, -1), colour, characters.c_str());
    }
}

void draw_emblem(const CanvasFrame& view, Point at, const char* glyph, ImU32 colour) {
    constexpr float side = 11;
    const UseFont with_icons(Font::regular);
    const ImVec2 corner = view.corner_of(at + Point{0, 1}) - ImVec2(0, side);
    view.list->AddRectFilled(corner, corner + ImVec2(side, side), theme::faded(theme::backdrop, 200));
    view.list->AddText(ImGui::GetFont(), side, corner, colour, glyph);
}

std::string tile_tooltip(const Document& document, int number) {
    const Tile& tile = document.tileset().tiles[number];
    std::vector<std::string> facts{counted(tile_uses(document)[number], "use")};
    for (const Member& property : tile.properties) {
        if (property.value == Value(true)) {
            facts.push_back(property.name);
        }
    }
    if (!tile.animation.empty()) {
        facts.push_back(counted(std::ssize(tile.animation), "frame"));
    }
    if (is_locked(document.tileset(), number)) {
        facts.emplace_back("locked");
    }
    return text("{}  ${:02X}  {}\n{}", number, number, tile.name, join(facts, ", "));
}

/// Ctrl adds a tile to the chosen ones or takes it out, and Shift chooses all the numbers up to it.
void extend_choice(Document& document, int tile, Modifiers modifiers) {
    std::vector<int> tiles = chosen_tiles(document);
    if (modifiers.shift && !tiles.empty()) {
        const int first = std::min(tile, tiles.front());
        tiles.resize(std::max(tile, tiles.front()) - first + 1);
        std::iota(tiles.begin(), tiles.end(), first);
    } else if (std::erase(tiles, tile) == 0) {
        tiles.insert(std::ranges::lower_bound(tiles, tile), tile);
    }
    choose_tiles(document, tiles);
}

void drop_tiles(Document& document, int grabbed, int target, bool swaps) {
    const Id id = document.tileset().id;
    const std::vector<int>& tiles = chosen_tiles(document);
    if (swaps) {
        rearrange_tiles(document, "Swap tiles", [&](Project& project) { swap_tiles(project, id, grabbed, target); });
    } else {
        move_chosen_tiles(document,
                          target - static_cast<int>(std::ranges::lower_bound(tiles, grabbed) - tiles.begin()));
    }
}

/// A drag that leaves the view takes the view with it.
void scroll_towards_mouse(Editor& editor, const CanvasFrame& view) {
    const ImVec2 mouse = ImGui::GetMousePos();
    const ImVec2 beyond =
        mouse - ImVec2(std::clamp(mouse.x, view.min.x, view.max.x), std::clamp(mouse.y, view.min.y, view.max.y));
    if (beyond.x != 0 || beyond.y != 0) {
        ImGui::SetScrollX(ImGui::GetScrollX() + beyond.x / 3);
        ImGui::SetScrollY(ImGui::GetScrollY() + beyond.y / 3);
        editor.redraw_in(1.0 / 30);
    }
}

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
    enum class Drag { none, block, move };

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
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {1, 2});
        const int tile = current_tile(document);
        ui::tile_item(editor, ui::look_of(document), tile < 0 ? Cell{} : current, side_column);
        ui::label(tile < 0 ? "No tile" : text("Tile {}", tile));
        ui::note("current tile", current.tile());
        const std::string uses = tile < 0 ? "" : counted(tile_uses(document)[tile], "use");
        ui::label(ui::elided(uses, side_column), theme::faint_ink);
        ui::note("tile uses", uses);
        if (ui::icon_button(icon::plus, "Add a tile", false, side_button)) {
            editor.run("tiles.add");
        }
        ImGui::SameLine();
        reordering_ ^= ui::icon_button(icon::arrows, "Drag to reorder (Alt); Ctrl swaps", reordering_, side_button);
        ui::mark("Reorder");
        ImGui::SameLine();
        if (ui::icon_button(icon::crosshairs, "Highlight uses on the map", editor.preferences.flag("tiles.highlight"),
                            side_button)) {
            editor.run("tiles.highlight");
        }
        if (ui::icon_button(icon::search_minus, "Smaller tiles", false, side_button)) {
            zoom_steps_ = std::max(zoom_steps_ - 1, -2);
        }
        ImGui::SameLine();
        if (ui::icon_button(icon::search_plus, "Larger tiles", false, side_button)) {
            zoom_steps_ = std::min(zoom_steps_ + 1, 4);
        }
        ImGui::SameLine();
        const bool opens_menu = ui::icon_button(icon::ellipsis_h, "Tile operations", false, side_button);
        ImGui::PopStyleVar();
        if (std::exchange(wants_menu_, false) || opens_menu) {
            ImGui::OpenPopup("tiles menu");
        }
        draw_menu_popup(editor, "tiles menu", "Tiles");
    }

    /// The sheet is drawn as a map of every tile in turn, so that its cost does not grow with the tileset.
    void lay_out(const Document& document) {
        const Tileset& tileset = document.tileset();
        const auto layout = std::tuple(tileset.id, tileset.tiles.size(), tileset.columns, document.map().palette,
                                       document.layer().colour_offset);
        if (std::exchange(layout_, layout) != layout) {
            const Size size{std::min(tileset.columns, tileset.tiles.size()),
                            ceil_div(tileset.tiles.size(), tileset.columns)};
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
        const Point place{std::clamp(under.x, 0, size.width - 1), std::clamp(under.y, 0, size.height - 1)};
        follow_mouse(editor, document, place, size.width);
        if (ImGui::IsItemActive()) {
            scroll_towards_mouse(editor, view);
        }

        const ImVec2 whole = ImGui::GetItemRectSize();
        const ImVec2 shown{std::min(whole.x, view.max.x - view.min.x), std::min(whole.y, view.max.y - view.min.y)};
        renderer_.show(editor, sheet_,
                       {.size = to_pixels(shown),
                        .origin = view.origin,
                        .scale = view.zoom * ui_scale(),
                        .mask_layer = editor.preferences.flag("view.masks") ? 1 : 0},
                       view.min);
        draw_marks(document, view, size, editor.preferences.flag("tiles.counts"));
        draw_brush(view, document.drawing.brush, size.width);
        if (drag_ == Drag::move && place != drag_start_) {
            view.fill(Rect::at(place, {1, 1}), theme::faded(theme::guide, 110));
            view.outline(Rect::at(place, {1, 1}), theme::guide);
        }
    }

    void follow_mouse(Editor& editor, Document& document, Point under, int columns) {
        const auto number = [&](Point place) { return place.y * columns + place.x; };
        const Modifiers modifiers = editor.input.modifiers;
        const int tile = number(under);
        const bool right_clicked = ImGui::IsItemClicked(ImGuiMouseButton_Right);
        wants_menu_ |= right_clicked;
        if (ImGui::IsItemActivated()) {
            drag_start_ = under;
            drag_ = reordering_ || modifiers.alt        ? Drag::move
                    : modifiers.ctrl || modifiers.shift ? Drag::none
                                                        : Drag::block;
            if (drag_ == Drag::none && tile < count_) {
                extend_choice(document, tile, modifiers);
            }
        }
        const bool grabs = right_clicked || (ImGui::IsItemActivated() && drag_ == Drag::move);
        if (grabs && tile < count_ && !std::ranges::binary_search(chosen_tiles(document), tile)) {
            choose_tiles(document, std::array{tile});
        }
        const Rect block = Rect::spanning(drag_start_, under);
        if (drag_ == Drag::block && ImGui::IsItemActive() && number(block.origin()) < count_) {
            document.drawing.use(brush_from_sheet(document.tileset(), columns, block));
        }
        if (drag_ == Drag::move && !ImGui::IsItemActive() && under != drag_start_ && number(drag_start_) < count_) {
            editor.later([from = number(drag_start_), to = std::min(tile, count_ - 1), modifiers](Editor& owner) {
                drop_tiles(owner.document(), from, to, modifiers.ctrl);
            });
        }
        drag_ = !ImGui::IsItemActive() || editor.input.take("Escape") ? Drag::none : drag_;
        if (tile < count_ && ImGui::IsItemHovered()) {
            ui::tooltip(tile_tooltip(document, tile));
        }
    }

    void draw_marks(const Document& document, const CanvasFrame& view, Size size, bool with_counts) const {
        const UseFont tiny(Font::tiny);
        const std::span<const std::int64_t> uses = tile_uses(document);
        const std::vector<int>& chosen = chosen_tiles(document);
        const Rect visible = view.visible_cells().intersected(Rect::of(size));
        for (Point at = visible.origin(); at.y < visible.bottom(); ++at.y) {
            for (at.x = visible.x; at.x < visible.right() && at.y * size.width + at.x < count_; ++at.x) {
                const int tile = at.y * size.width + at.x;
                const ImVec2 corner = view.corner_of(at);
                const ImVec2 far_corner = view.corner_of(at + Point{1, 1});
                view.list->AddRectFilled({far_corner.x - 1, corner.y}, far_corner, theme::faded(theme::backdrop, 150));
                view.list->AddRectFilled({corner.x, far_corner.y - 1}, far_corner, theme::faded(theme::backdrop, 150));
                if (with_counts && uses[tile] == 0) {
                    view.list->AddRectFilled(corner, far_corner, theme::faded(theme::backdrop, 170));
                } else if (with_counts) {
                    draw_badge(view, at, std::to_string(uses[tile]), {1, 1}, theme::good);
                }
                if (chosen.size() > 1 && std::ranges::binary_search(chosen, tile)) {
                    view.list->AddRectFilled(corner, far_corner, theme::faded(theme::accent, 80));
                }
                const bool locked = is_locked(document.tileset(), tile);
                draw_badge(view, at, std::to_string(tile), {0, 0}, locked ? theme::warning : theme::ink);
                if (locked || !document.tileset().tiles[tile].animation.empty()) {
                    draw_emblem(view, at, locked ? icon::lock : icon::play, locked ? theme::warning : theme::guide);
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
    Drag drag_ = Drag::none;
    Point drag_start_;
    bool reordering_ = false;
    bool wants_menu_ = false;
    int shown_tile_ = 0;
    int zoom_steps_ = 0;
};

} // namespace

void add_tileset_browser(Editor& editor) {
    editor.add_panel({"Tileset", Dock::bottom_left, 0,
                      [](Editor& owner, Document& document) { owner.state<TilesetBrowser>().draw(owner, document); }});
}

} // namespace plonk::editor
