// The Mask panel: the current tile with its collision mask over it, and a store for a mask that is needed again.
#include "base/text.hpp"
#include "edit/tiles/flags.hpp"
#include "edit/tiles/mask.hpp"
#include "editor/dialogs/prompts.hpp"
#include "editor/ui/command_widgets.hpp"
#include "editor/ui/widgets.hpp"
#include "editor/workshop/choice.hpp"
#include "editor/workshop/pixel_view.hpp"
#include "rules/tile_list.hpp"

#include <cmath>

namespace plonk::editor {
namespace {

constexpr ImU32 solid_colour = IM_COL32(255, 40, 130, 255);

/// The changes to one tile's mask that wait for Use or Revert. They are the document's open gesture, so the map shows
/// them and closing asks about them; whatever ends that gesture keeps them, as Use does.
class MaskDraft {
public:
    bool is_open(const Document& document) const { return document.is_open(gesture_); }
    bool is_changed(const Document& document) const { return is_open(document) && steps_[position_] != steps_[0]; }
    bool is_for_current_tile(const Document& document) const {
        return tileset_ == document.tileset().id && tile_ == current_tile(document);
    }

    /// An empty mask follows the opaque pixels.
    void add_step(Document& document, Bytes mask) {
        if (!is_open(document) || !is_for_current_tile(document)) {
            gesture_ = document.begin("Edit a mask");
            tileset_ = document.tileset().id;
            tile_ = current_tile(document);
            steps_ = {document.tileset().tiles[tile_].mask};
            position_ = 0;
        }
        steps_.resize(++position_ + 1);
        replace_step(document, std::move(mask));
    }

    void replace_step(Document& document, Bytes mask) {
        steps_[position_] = std::move(mask);
        show(document);
    }

    /// Goes back or forward a step, if there is one.
    bool travel(Document& document, int by) {
        if (!is_open(document) || position_ + by < 0 || position_ + by >= std::ssize(steps_)) {
            return false;
        }
        position_ += by;
        show(document);
        return true;
    }

private:
    void show(Document& document) const {
        document.preview(
            [&](Project& project) { project.edit_tileset(tileset_).tiles.edit(tile_).mask = steps_[position_]; });
    }

    Gesture gesture_ = 0;
    Id tileset_ = 0;
    int tile_ = 0;
    std::vector<Bytes> steps_;
    int position_ = 0;
};

struct MaskStore {
    Bytes mask;
    Size size;
};

Bytes current_mask(const Document& document) {
    return collision_mask(document.tileset(), document.tileset().tiles[current_tile(document)]);
}

bool has_stored_mask(const Editor& editor) {
    return has_current_tile(editor) && editor.state<MaskStore>().size == editor.document().tileset().tile_size;
}

void store_mask(Editor& editor) {
    editor.state<MaskStore>() = {current_mask(editor.document()), editor.document().tileset().tile_size};
}

void recall_mask(Editor& editor) {
    editor.show_panel("Mask");
    editor.document().state<MaskDraft>().add_step(editor.document(), editor.state<MaskStore>().mask);
}

void ask_to_apply_mask(Editor& editor) {
    const auto apply = [](Editor& owner, const Options& options) {
        const Tileset& tileset = owner.document().tileset();
        const std::vector<int> tiles = existing_tiles(tileset, parse_tile_list(options.text("tiles")));
        const MaskStore& store = owner.state<MaskStore>();
        owner.document().edit("Apply a mask", [&](Project& project) {
            apply_mask(project.edit_tileset(tileset.id), tiles, store.mask, store.size);
        });
        owner.notify(text("{} took the stored mask.", counted(std::ssize(tiles), "tile")));
    };
    ask_options(editor, {"Apply the stored mask",
                         "Apply",
                         {text_option("tiles", "Numbers and ranges, such as 3 8-12")},
                         {{"tiles", tile_list_text(chosen_tiles(editor.document()))}},
                         apply});
}

void clear_chosen_masks(Editor& editor) {
    Document& document = editor.document();
    const Size size = document.tileset().tile_size;
    document.edit("Clear masks", [&](Project& project) {
        apply_mask(project.edit_tileset(document.tileset().id), chosen_tiles(document), Bytes(size.area()), size);
    });
}

void reset_chosen_masks(Editor& editor) {
    Document& document = editor.document();
    document.edit("Reset masks", [&](Project& project) {
        reset_masks(project.edit_tileset(document.tileset().id), chosen_tiles(document));
    });
}

/// While a draft is open, the keys for Undo and Redo go through its strokes one by one.
void step_through_draft(Editor& editor, Document& document) {
    const auto is_key_of = [&](const char* id) {
        return std::ranges::any_of(editor.commands.keys_of(editor.commands.named(id)),
                                   [&](const std::string& name) { return parse_shortcut(name) == editor.input.key; });
    };
    const int by = is_key_of("edit.undo") ? -1 : is_key_of("edit.redo") ? 1 : 0;
    if (by != 0 && !is_widget_active() && document.state<MaskDraft>().travel(document, by)) {
        editor.input.key.reset();
    }
}

class MaskEditor {
public:
    void draw(Editor& editor, Document& document) {
        MaskDraft& draft = document.state<MaskDraft>();
        if (draft.is_changed(document) && !draft.is_for_current_tile(document)) {
            document.commit();
            editor.notify("The edited mask was kept. Undo takes it back.");
        }
        if (current_tile(document) < 0) {
            return ui::hint("Choose a tile in the tileset to edit its collision mask.");
        }
        using enum PixelTool;
        view_.draw_tools(std::array{pencil, line, rectangle, oval, fill, slope});
        erasing_ ^= row_button(icon::eraser, "Erase, as the right button does", erasing_);
        view_.draw(
            editor, document, 2, [&](const PixelView::Touch& touch) { act(document, touch); },
            [&](const CanvasFrame& frame) {
                const Bytes mask = current_mask(document);
                draw_mask(frame, inverted_mask(mask), document.tileset().tile_size, theme::faded(theme::backdrop, 110));
                draw_mask(frame, mask, document.tileset().tile_size, theme::faded(solid_colour, 120));
            });
        ImGui::SameLine();
        ImGui::BeginGroup();
        draw_store(editor);
        view_.draw_zoom_buttons();
        ImGui::EndGroup();
        draw_actions(document);
        draw_verdict(document);
    }

private:
    void act(Document& document, const PixelView::Touch& touch) {
        using Phase = PixelView::Touch::Phase;
        MaskDraft& draft = document.state<MaskDraft>();
        if (touch.phase == Phase::began) {
            before_stroke_ = current_mask(document);
            draft.add_step(document, before_stroke_);
        }
        if (touch.phase == Phase::cancelled) {
            draft.travel(document, -1);
        } else if (touch.phase != Phase::none && draft.is_open(document) && draft.is_for_current_tile(document)) {
            const Size size = document.tileset().tile_size;
            Bytes mask = before_stroke_;
            fill_region(mask, size, stroke_region(view_.stroke, mask, size), touch.erases == erasing_ ? 1 : 0);
            draft.replace_step(document, std::move(mask));
        }
    }

    static void draw_small_mask(ByteView mask, Size size, float side) {
        const double fit = side / std::max(1.0, 1.0 * std::max(size.width, size.height));
        const CanvasFrame frame{
            {.min = ImGui::GetCursorScreenPos(), .zoom = fit >= 1 ? std::floor(fit) : fit, .cell_size = {1, 1}},
            ImGui::GetWindowDrawList()};
        frame.list->AddRectFilled(frame.min, frame.min + ImVec2(side, side), theme::well);
        draw_mask(frame, mask, size, theme::faded(solid_colour, 200));
        ImGui::Dummy({side, side});
    }

    static void draw_store(Editor& editor) {
        const MaskStore& store = editor.state<MaskStore>();
        const float width = PixelView::side_width();
        draw_small_mask(store.mask, store.size, width);
        ui::tooltip("The store keeps one mask, for other tiles");
        ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
        ui::command_button(editor, "mask.store", "Store", width);
        ui::command_button(editor, "mask.recall", "Recall", width);
        ui::command_button(editor, "mask.apply", "Apply\u2026", width);
        ImGui::PopStyleVar();
    }

    static void draw_actions(Document& document) {
        const Size size = document.tileset().tile_size;
        const auto action = [&](const char* glyph, const char* name, const std::function<Bytes(Bytes)>& change) {
            if (row_button(glyph, name)) {
                document.state<MaskDraft>().add_step(document, change(current_mask(document)));
            }
        };
        begin_row();
        action(icon::square, "Fill the mask", [&](const Bytes&) { return Bytes(size.area(), 1); });
        action(icon::square_o, "Clear the mask", [&](const Bytes&) { return Bytes(size.area(), 0); });
        action(icon::adjust, "Invert", inverted_mask);
        action(icon::magic, "From opaque pixels", [](const Bytes&) { return Bytes(); });
        action(icon::expand, "Grow", [&](const Bytes& mask) { return grown_mask(mask, size); });
        action(icon::compress, "Shrink", [&](const Bytes& mask) { return shrunk_mask(mask, size); });
        action(icon::arrows_h, "Flip left to right", [&](const Bytes& mask) { return flipped(mask, size, flip_x); });
        action(icon::arrows_v, "Flip top to bottom", [&](const Bytes& mask) { return flipped(mask, size, flip_y); });
        ui::flow(60);
        if (ui::button("Slopes")) {
            ImGui::OpenPopup("slopes");
        }
        if (ImGui::BeginPopup("slopes")) {
            for (const Slope& slope : standard_slopes()) {
                draw_small_mask(slope_mask({16, 16}, slope), {16, 16}, 16);
                ImGui::SameLine();
                if (ui::list_item(std::string(slope.name), false, 180)) {
                    document.state<MaskDraft>().add_step(document, slope_mask(size, slope));
                }
            }
            ImGui::EndPopup();
        }
    }

    static void draw_verdict(Document& document) {
        const bool changed = document.state<MaskDraft>().is_changed(document);
        const bool follows = document.tileset().tiles[current_tile(document)].mask.empty();
        {
            const ui::EnabledIf enabled(changed);
            if ((changed ? ui::primary_button : ui::button)("Use", 60)) {
                document.commit();
            }
            ImGui::SameLine();
            if (ui::button("Revert", 60)) {
                document.cancel();
            }
        }
        ImGui::SameLine();
        const std::string state = changed ? "Changed" : follows ? "Follows the pixels" : "Edited";
        ui::label(state, changed ? theme::warning : theme::faint_ink);
        ui::note("mask", state);
    }

    PixelView view_;
    Bytes before_stroke_;
    bool erasing_ = false;
};

} // namespace

void add_mask_editor(Editor& editor) {
    editor.add_panel({"Mask", Dock::right_bottom, 1,
                      [](Editor& owner, Document& document) { owner.state<MaskEditor>().draw(owner, document); }});
    editor.key_handlers.emplace_back(step_through_draft);
    const auto add = [&](const char* id, const char* label, Action run, Condition enabled) {
        editor.commands.add({.id = id,
                             .label = label,
                             .menu = "Tiles/Mask",
                             .order = 510,
                             .run = std::move(run),
                             .enabled = std::move(enabled)});
    };
    add("mask.store", "Store this tile's mask", store_mask, has_current_tile);
    add("mask.recall", "Recall the stored mask", recall_mask, has_stored_mask);
    add("mask.apply", "Apply the stored mask to tiles...", ask_to_apply_mask, has_stored_mask);
    add("mask.clear", "Clear the chosen tiles' masks", clear_chosen_masks, has_current_tile);
    add("mask.reset", "Make the chosen tiles' masks follow their pixels", reset_chosen_masks, has_current_tile);
}

} // namespace plonk::editor
