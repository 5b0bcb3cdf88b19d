// The Tile panel: draws on the current tile's pixels, with the map following.
#include "base/text.hpp"
#include "editor/ui/widgets.hpp"
#include "editor/workshop/choice.hpp"
#include "editor/workshop/pixel_view.hpp"

#include <cmath>

namespace plonk::editor {
namespace {

/// Gestures are numbered by their document, so each document keeps its own.
struct PixelGesture {
    Gesture gesture = 0;
};

Gesture& pixel_gesture(const Document& document) {
    return document.state<PixelGesture>().gesture;
}

/// What a pixel must hold to show the current colour on this layer.
int pixel_value(const Document& document) {
    const int offset = document.layer().colour_offset;
    const Range reach{offset, offset + (1 << document.tileset().depth) - 1};
    if (!reach.contains(colour_choice(document).current)) {
        fail("this layer's tiles can only show colours {}; choose one of those", to_text(reach));
    }
    return colour_choice(document).current - offset;
}

class TileEditor {
public:
    void draw(Editor& editor, Document& document) {
        if (current_tile(document) < 0) {
            return ui::hint("Choose a tile in the tileset to draw on it.");
        }
        using enum PixelTool;
        view_.draw_tools(std::array{pencil, line, rectangle, oval, fill, pick, select});
        selection_ =
            view_.stroke.tool == select ? selection_.intersected(Rect::of(document.tileset().tile_size)) : Rect{};
        view_.draw(
            editor, document, 1, [&](const PixelView::Touch& touch) { act(editor, document, touch); },
            [&](const CanvasFrame& frame) { frame.outline(selection_, theme::accent); });
        ImGui::SameLine();
        ImGui::BeginGroup();
        if (!has_room_below_) {
            draw_repeat_preview(editor, document);
        }
        draw_colour(editor, document);
        view_.draw_zoom_buttons();
        ImGui::EndGroup();
        draw_actions(editor, document);
        const ImVec2 room = ImGui::GetContentRegionAvail();
        has_room_below_ = room.y >= 2 * PixelView::side_width();
        if (has_room_below_) {
            draw_three_by_three(editor, document, std::min(room.x, room.y));
        }
    }

    void copy(const Document& document) {
        const Tileset& tileset = document.tileset();
        clipboard_ = copy_pixels(document.project(), tileset, tileset.tiles[current_tile(document)],
                                 selection_.empty() ? Rect::of(tileset.tile_size) : selection_);
    }

    bool can_paste() const { return clipboard_.has_value(); }

    /// Less than a whole tile follows the mouse until a click puts it down.
    void paste(Editor& editor, Document& document) {
        if (clipboard_->size == document.tileset().tile_size) {
            return document.edit("Paste pixels", pasting_at(document, {}));
        }
        placing_ = true;
        editor.show_panel("Tile");
        editor.notify("Click in the tile to put the pixels down.");
    }

private:
    using TileChange = std::function<void(const Project&, const Tileset&, Tile&)>;

    static Change on_current_tile(const Document& document, TileChange change) {
        return [change, id = document.tileset().id, tile = current_tile(document)](Project& project) {
            Tileset& tileset = project.edit_tileset(id);
            change(project, tileset, tileset.tiles.edit(tile));
        };
    }

    Change pasting_at(const Document& document, Point at) const {
        return on_current_tile(document, [this, at](const Project& project, const Tileset& tileset, Tile& tile) {
            paste_pixels(project, tileset, tile, *clipboard_, at);
        });
    }

    void act(Editor& editor, Document& document, const PixelView::Touch& touch) {
        using Phase = PixelView::Touch::Phase;
        const Tileset& tileset = document.tileset();
        const Bytes& pixels = tileset.tiles[current_tile(document)].pixels;
        if (placing_) {
            return place(editor, document, touch);
        }
        if (touch.phase == Phase::none) {
            return;
        }
        if (!document.is_open(pixel_gesture(document)) &&
            (view_.stroke.tool == PixelTool::pick || editor.input.modifiers.alt)) {
            if (touch.hovered) {
                colour_choice(document).choose(pixels[tileset.tile_size.index(*touch.hovered)] +
                                               document.layer().colour_offset);
            }
        } else if (view_.stroke.tool == PixelTool::select) {
            const bool selects = view_.stroke.path.size() > 1 && touch.phase != Phase::cancelled;
            selection_ = selects ? stroke_region(view_.stroke, pixels, tileset.tile_size).bounds() : Rect{};
        } else {
            paint(document, touch);
        }
    }

    void paint(Document& document, const PixelView::Touch& touch) {
        using Phase = PixelView::Touch::Phase;
        Gesture& gesture = pixel_gesture(document);
        gesture = touch.phase == Phase::began ? document.begin("Draw on a tile") : gesture;
        if (!document.is_open(gesture)) {
            return;
        }
        if (touch.phase == Phase::cancelled) {
            return document.cancel();
        }
        const int colour = touch.erases ? document.tileset().transparent : pixel_value(document);
        document.preview(on_current_tile(document, [&](const Project&, const Tileset& tileset, Tile& tile) {
            paint_pixels(tileset, tile, stroke_region(view_.stroke, tile.pixels, tileset.tile_size), colour);
        }));
        if (touch.phase == Phase::ended) {
            document.commit();
        }
    }

    void place(Editor& editor, Document& document, const PixelView::Touch& touch) {
        Gesture& gesture = pixel_gesture(document);
        const bool clicked = touch.phase == PixelView::Touch::Phase::began;
        placing_ = !clicked && !editor.input.take("Escape");
        if (!touch.hovered || (!placing_ && (!clicked || touch.erases))) {
            return document.is_open(gesture) ? document.cancel() : void();
        }
        gesture = document.is_open(gesture) ? gesture : document.begin("Paste pixels");
        document.preview(pasting_at(document, *touch.hovered));
        if (clicked) {
            document.commit();
        }
    }

    static void draw_three_by_three(Editor& editor, const Document& document, float side) {
        const Size size = document.tileset().tile_size;
        const double fit = side * ui_scale() / 3.0 / std::max(size.width, size.height);
        const CanvasGeometry grid{.min = ImGui::GetCursorScreenPos(),
                                  .zoom = (fit >= 1 ? std::floor(fit) : fit) / ui_scale(),
                                  .cell_size = size};
        Region(Rect{0, 0, 3, 3}).for_each_point([&](Point at) {
            draw_layer_tile(editor, document, current_tile(document), grid.corner_of(at),
                            grid.corner_of(at + Point{1, 1}));
        });
        ImGui::Dummy(grid.corner_of({3, 3}) - grid.min);
    }

    static void draw_repeat_preview(Editor& editor, const Document& document) {
        draw_three_by_three(editor, document, PixelView::side_width());
        ui::mark("Repeat preview");
        if (ImGui::IsItemHovered()) {
            ImGui::BeginTooltip();
            draw_three_by_three(editor, document, 288);
            ImGui::EndTooltip();
        }
    }

    static void draw_colour(Editor& editor, const Document& document) {
        const int index = colour_choice(document).current;
        const Rgb colour = shown_colours(document.palette(), document.project().target)[index];
        ImGui::PushStyleColor(ImGuiCol_Button, theme::colour_of(colour));
        ImGui::PushStyleColor(ImGuiCol_ButtonHovered, theme::colour_of(colour));
        ImGui::PushStyleColor(ImGuiCol_Text, ink_on(colour));
        if (ui::button(text("{}###Drawing colour", index), PixelView::side_width())) {
            editor.show_panel("Palette");
        }
        ImGui::PopStyleColor(3);
        ui::tooltip("The left button draws in this colour, and the right one erases. Alt picks a colour.");
    }

    void draw_actions(Editor& editor, Document& document) {
        struct TurnButton {
            const char* glyph;
            const char* name;
            PixelTurn turn;
        };
        static constexpr TurnButton buttons[] = {
            {icon::arrows_h, "Flip left to right", {flip_x}},     {icon::arrows_v, "Flip top to bottom", {flip_y}},
            {icon::undo, "Rotate left", quarter_turn_left},       {icon::repeat, "Rotate right", quarter_turn_right},
            {icon::arrow_left, "Shift left", {.shift = {-1, 0}}}, {icon::arrow_right, "Shift right", {.shift = {1, 0}}},
            {icon::arrow_up, "Shift up", {.shift = {0, -1}}},     {icon::arrow_down, "Shift down", {.shift = {0, 1}}},
        };
        begin_row();
        for (const TurnButton& button : buttons) {
            if (row_button(button.glyph, text("{}##pixels", button.name))) {
                document.edit(button.name,
                              on_current_tile(document, [&](const Project&, const Tileset& tileset, Tile& tile) {
                                  tile = turned(tile, tileset.tile_size, button.turn);
                              }));
            }
        }
        const bool has_keys = ImGui::IsWindowHovered(ImGuiHoveredFlags_ChildWindows) && !is_widget_active();
        if (row_button(icon::clone, "Copy pixels (Ctrl+C here)") || (has_keys && editor.input.take("Ctrl+C"))) {
            editor.run("tiles.copy");
        }
        const ui::EnabledIf enabled(can_paste());
        if (row_button(icon::clipboard, "Paste pixels (Ctrl+V here)", placing_) ||
            (has_keys && editor.input.take("Ctrl+V"))) {
            editor.run("tiles.paste");
        }
    }

    PixelView view_;
    Rect selection_;
    std::optional<PixelBlock> clipboard_;
    bool has_room_below_ = false; ///< For a larger repeat preview than fits at the side.
    bool placing_ = false;
};

} // namespace

void add_tile_editor(Editor& editor) {
    editor.add_panel({"Tile", Dock::right_bottom, 0,
                      [](Editor& owner, Document& document) { owner.state<TileEditor>().draw(owner, document); }});
    editor.commands.add({.id = "tiles.copy",
                         .label = "Copy pixels",
                         .menu = "Tiles",
                         .order = 110,
                         .run = [](Editor& owner) { owner.state<TileEditor>().copy(owner.document()); },
                         .enabled = has_current_tile});
    editor.commands.add(
        {.id = "tiles.paste",
         .label = "Paste pixels",
         .menu = "Tiles",
         .order = 120,
         .run = [](Editor& owner) { owner.state<TileEditor>().paste(owner, owner.document()); },
         .enabled =
             [](const Editor& owner) { return has_current_tile(owner) && owner.state<TileEditor>().can_paste(); }});
}

} // namespace plonk::editor
