// The Layers panel: the list, top layer first, and the settings of the current one.
#include "base/limits.hpp"
#include "base/text.hpp"
#include "edit/layers.hpp"
#include "editor/editor.hpp"
#include "editor/ui/command_widgets.hpp"
#include "editor/ui/widgets.hpp"

#include <cmath>

namespace plonk::editor {
namespace {

void draw_layer_row(Document& document, const Layer& layer) {
    constexpr float side = 20;
    const LayerRef where{document.where().map, layer.id};
    ImGui::PushID(layer.id);
    if (ui::icon_button(layer.visible ? icon::eye : icon::eye_slash, (layer.visible ? "Hide " : "Show ") + layer.name,
                        !layer.visible, side)) {
        document.edit(layer.visible ? "Hide layer" : "Show layer",
                      [&](Project& project) { edit_layer(project, where).visible = !layer.visible; });
    }
    ImGui::SameLine(0, 2);
    if (ui::icon_button(layer.locked ? icon::lock : icon::unlock_alt, (layer.locked ? "Unlock " : "Lock ") + layer.name,
                        layer.locked, side)) {
        document.edit(layer.locked ? "Unlock layer" : "Lock layer",
                      [&](Project& project) { edit_layer(project, where).locked = !layer.locked; });
    }
    ImGui::SameLine(0, 8);
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() - 2);
    if (ui::list_item(layer.name, layer.id == document.where().layer)) {
        document.select_layer(layer.id);
    }
    ui::mark("layer:" + layer.name);
    ImGui::PopID();
}

void draw_parallax(Editor& editor, Document& document) {
    const Layer& layer = document.layer();
    ui::begin_field("Parallax %");
    const float width =
        (ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight()) / 2 - ImGui::GetStyle().ItemSpacing.x;
    for (const auto& [name, factor] :
         {std::pair{"Parallax across", &Layer::parallax_x}, {"Parallax down", &Layer::parallax_y}}) {
        ImGui::SetNextItemWidth(width);
        if (int percent = static_cast<int>(std::lround(layer.*factor * 100));
            ui::integer_field(text("##{}", name), percent, {0, 1000})) {
            document.adjust("Change parallax", [&, member = factor](Project& project) {
                edit_layer(project, document.where()).*member = percent / 100.0;
            });
        }
        ui::tooltip(text("{}: how far the layer scrolls with the view", name));
        ImGui::SameLine();
    }
    ui::command_icon(editor, "view.parallax", icon::eye);
}

void draw_layer_settings(Editor& editor, Document& document) {
    const Layer& layer = document.layer();
    const LayerRef where = document.where();
    if (std::string name = layer.name; ui::text_field("Name##layer", name) && !trim(name).empty()) {
        document.adjust("Rename layer", [&](Project& project) { edit_layer(project, where).name = name; });
    }
    if (Id tileset = layer.tileset; ui::id_combo("Tileset##layer", tileset, document.project().tilesets)) {
        document.edit("Change the layer's tileset",
                      [&](Project& project) { set_layer_tileset(project, where, tileset); });
    }
    if (int offset = layer.colour_offset;
        ui::integer_field("Colour offset", offset, {0, max_colours - (1 << document.tileset().depth)})) {
        document.adjust("Change colour offset",
                        [&](Project& project) { edit_layer(project, where).colour_offset = offset; });
    }
    ui::tooltip("Added to the layer's colour numbers: 8 for a back playfield");
    draw_parallax(editor, document);
}

void draw_layers_panel(Editor& editor, Document& document) {
    constexpr int rows_below = 5;
    const std::vector<Layer>& layers = document.map().layers;
    ui::begin_well("layers", {0, std::max(58.0F, ImGui::GetContentRegionAvail().y -
                                                     rows_below * ImGui::GetFrameHeightWithSpacing())});
    for (auto layer = layers.rbegin(); layer != layers.rend(); ++layer) {
        draw_layer_row(document, *layer);
    }
    ImGui::EndChild();
    for (const auto& [id, glyph] : {std::pair{"layer.add", icon::plus},
                                    {"layer.duplicate", icon::clone},
                                    {"layer.raise", icon::arrow_up},
                                    {"layer.lower", icon::arrow_down},
                                    {"layer.merge", icon::compress},
                                    {"layer.delete", icon::trash}}) {
        ui::command_icon(editor, id, glyph);
        ImGui::SameLine();
    }
    ImGui::NewLine();
    draw_layer_settings(editor, document);
}

} // namespace

void add_layers_panel(Editor& editor) {
    editor.add_panel({"Layers", Dock::right_top, 10, draw_layers_panel});
}

} // namespace plonk::editor
