// The Properties panel: the map's, and those of the tile that is being drawn with.
#include "editor/editor.hpp"
#include "editor/kits/described_values.hpp"
#include "editor/ui/command_widgets.hpp"
#include "editor/ui/widgets.hpp"

namespace plonk::editor {
namespace {

/// What is being typed in each of the two forms.
struct TypedProperties {
    Record of_map;
    Record of_tile;
};

void draw_properties(Editor& editor, Document& document, const OptionList& described, const Record& values,
                     Record& typed, const std::function<Record&(Project&)>& stored_in) {
    const OptionList options = with_undescribed(described, values);
    for (const Option& option : options) {
        if (const std::optional<Value> value = value_field(editor, option, values, typed)) {
            document.adjust("Change " + option.name,
                            [&](Project& project) { store_value(stored_in(project), option.name, *value); });
        }
    }
    if (options.empty()) {
        ui::hint("No properties");
    }
}

void draw_properties_panel(Editor& editor, Document& document) {
    const Kit& kit = *document.project().kit;
    const Map& map = document.map();
    const Tileset& tileset = document.tileset();
    TypedProperties& typed = document.state<TypedProperties>();
    ui::heading("Map: " + map.name);
    draw_properties(editor, document, kit.map_properties, map.properties, typed.of_map,
                    [&](Project& project) -> Record& { return project.edit_map(map.id).properties; });
    if (const int tile = document.drawing.brush.first().tile(); tile >= 0 && tile < tileset.tiles.size()) {
        ui::heading(text("Tile {}{}{}", tile, tileset.tiles[tile].name.empty() ? "" : ": ", tileset.tiles[tile].name));
        ImGui::PushID(tile);
        draw_properties(
            editor, document, kit.tile_properties, tileset.tiles[tile].properties, typed.of_tile,
            [&](Project& project) -> Record& { return project.edit_tileset(tileset.id).tiles.edit(tile).properties; });
        ImGui::PopID();
    }
    ImGui::Spacing();
    ui::command_button(editor, "kit.properties", "Define properties...");
}

} // namespace

void add_properties_panel(Editor& editor) {
    editor.add_panel({"Properties", Dock::right_top, 50, draw_properties_panel});
}

} // namespace plonk::editor
