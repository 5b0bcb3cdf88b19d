// The Map panel: a minimap, and the map's size, depth and target.
#include "base/limits.hpp"
#include "base/text.hpp"
#include "edit/maps.hpp"
#include "editor/canvas/canvas.hpp"
#include "editor/ui/command_widgets.hpp"
#include "editor/ui/widgets.hpp"
#include "editor/workshop/tile_commands.hpp"

#include <cmath>

namespace plonk::editor {
namespace {

struct Minimap {
    MapRenderer renderer;

    void draw(Editor& editor, Document& document) {
        const Size content = pixel_size_of(document.project(), document.map());
        const ImVec2 whole(static_cast<float>(content.width), static_cast<float>(content.height));
        const ImVec2 room{ImGui::GetContentRegionAvail().x, std::max(72.0F, ImGui::GetWindowHeight() - 200)};
        const float zoom = std::min({room.x / whole.x, room.y / whole.y, 2.0F});
        const ImVec2 size{std::max(1.0F, std::floor(whole.x * zoom)), std::max(1.0F, std::floor(whole.y * zoom))};
        const ImVec2 corner = ImGui::GetCursorScreenPos() + ImVec2(std::floor((room.x - size.x) / 2), 0);
        ImGui::SetCursorScreenPos(corner);
        ImGui::InvisibleButton("minimap", {std::max(size.x, 12.0F), std::max(size.y, 12.0F)});
        ui::mark("minimap");
        if (ImGui::IsItemActive()) {
            const ImVec2 aimed = (ImGui::GetMousePos() - corner) * (1 / zoom);
            document.camera().centre = {aimed.x, aimed.y};
        }
        renderer.show(editor, document.project(),
                      {.map = document.map().id, .size = to_pixels(size), .scale = zoom * ui_scale(), .repeats = false},
                      corner);
        const CanvasFrame& canvas = editor.state<Canvas>().frame();
        const auto place = [&](Place pixel) {
            return corner + ImVec2(std::clamp(static_cast<float>(pixel.x) * zoom, 0.0F, size.x),
                                   std::clamp(static_cast<float>(pixel.y) * zoom, 0.0F, size.y));
        };
        ui::outline(*ImGui::GetWindowDrawList(), place(canvas.origin), place(canvas.to_map(canvas.max)), theme::ink);
    }
};

void draw_size_button(Editor& editor, const char* name, const char* command, const std::string& shown) {
    ui::begin_field(name);
    ImGui::PushStyleVar(ImGuiStyleVar_ButtonTextAlign, {0, 0.5F});
    ui::command_button(editor, command, shown + "##" + name, -FLT_MIN);
    ImGui::PopStyleVar();
    ui::mark(name);
    ui::tooltip(editor.commands.named(command).label);
}

void draw_map_panel(Editor& editor, Document& document) {
    const Project& project = document.project();
    const Map& map = document.map();
    const Tileset& tileset = document.tileset();
    editor.state<Minimap>().draw(editor, document);
    if (std::string name = map.name; ui::text_field("Name##map", name) && !trim(name).empty()) {
        document.adjust("Rename map", [&](Project& changed) { changed.edit_map(map.id).name = name; });
    }
    draw_size_button(editor, "Size", "map.resize", text("{} x {} cells", map.size.width, map.size.height));
    draw_size_button(editor, "Tile size", "map.tile-size",
                     text("{} x {} pixels", tileset.tile_size.width, tileset.tile_size.height));
    std::vector<std::string> depths;
    for (int depth = 1; depth <= max_depth; ++depth) {
        depths.push_back(text("{}, {} colours", counted(depth, "plane"), 1 << depth));
    }
    if (int index = tileset.depth - 1; ui::combo("Depth", index, depths)) {
        editor.later([index](Editor& owner) { change_depth(owner, index + 1); });
    }
    const std::vector<std::string> targets{"OCS", "OCS, half-brite", "AGA"};
    if (int index = static_cast<int>(project.target); ui::combo("Target", index, targets)) {
        document.edit("Change target", [&](Project& changed) { set_target(changed, static_cast<Target>(index)); });
    }
    if (Id palette = map.palette;
        project.palettes.size() > 1 && ui::id_combo("Palette##map", palette, project.palettes, "Each tileset's own")) {
        document.edit("Change the map's palette",
                      [&](Project& changed) { changed.edit_map(map.id).palette = palette; });
    }
    ui::begin_field("Wraps");
    if (bool wraps = map.wraps; ui::checkbox("##Wraps", wraps)) {
        document.edit("Change wrapping", [&](Project& changed) { changed.edit_map(map.id).wraps = wraps; });
    }
    ui::tooltip("The left and right edges adjoin");
}

} // namespace

void add_map_panel(Editor& editor) {
    editor.add_panel({"Map", Dock::right_top, 0, draw_map_panel});
}

} // namespace plonk::editor
