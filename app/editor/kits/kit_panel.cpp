// What a kit gives to draw with: its terrains, remaps and cell flags, with their panel, keys and commands.
#include "edit/kit_drawing.hpp"
#include "editor/kits/objects.hpp"
#include "editor/ui/pictures.hpp"
#include "editor/ui/widgets.hpp"
#include "rules/kit_lookup.hpp"

namespace plonk::editor {
namespace {

constexpr float swatch_side = 32;

/// The objects tool draws no cells, so choosing what to draw with leaves it.
void take_drawing_tool(Editor& editor) {
    const auto usual = std::ranges::find_if(editor.tools, &CanvasTool::is_default);
    if (editor.tool() && editor.tool()->id == objects_tool && usual != editor.tools.end()) {
        editor.select_tool(usual->id);
    }
}

void choose_tile(Editor& editor, int tile) {
    if (tile < editor.document().tileset().tiles.size()) {
        editor.document().drawing.use(Brush::of(Cell::of(tile)));
        take_drawing_tool(editor);
    }
}

void choose_ink(Editor& editor, SpecialInk ink) {
    editor.document().drawing.special = std::move(ink);
    take_drawing_tool(editor);
}

bool is_drawing_with(const Editor& editor, const std::string& ink) {
    const std::optional<SpecialInk>& special = editor.document().drawing.special;
    return special && special->name == ink;
}

/// What the key chooses in this kit; null if nothing.
Action kit_key_action(const Document& document, Shortcut pressed) {
    const Kit& kit = *document.project().kit;
    const auto is_pressed = [&](const auto& item) { return !item.key.empty() && parse_shortcut(item.key) == pressed; };
    if (const auto type = std::ranges::find_if(kit.object_types, is_pressed); type != kit.object_types.end()) {
        return [name = type->name](Editor& editor) { choose_object_type(editor, name); };
    }
    if (!follows_kit(document.project(), document.layer())) {
        return {};
    }
    if (const auto key = std::ranges::find_if(kit.tile_keys, is_pressed); key != kit.tile_keys.end()) {
        return [tile = key->tile](Editor& editor) { choose_tile(editor, tile); };
    }
    if (const auto remap = std::ranges::find_if(kit.remaps, is_pressed); remap != kit.remaps.end() && remap->ink) {
        return [ink = remap_ink(*remap)](Editor& editor) { choose_ink(editor, ink); };
    }
    return {};
}

/// The kit's keys come before the command table's, which Alt then reaches.
void take_kit_keys(Editor& editor, Document& document) {
    std::optional<Shortcut>& key = editor.input.key;
    Shortcut plain = *key;
    plain.modifiers.alt = false;
    if (const Action action = kit_key_action(document, *key)) {
        key.reset();
        editor.later(action);
    } else if (kit_key_action(document, plain)) {
        key = plain;
    }
}

void finish_swatch(const std::string& name, const std::string& key, bool chosen) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImVec2 corner = ImGui::GetItemRectMin();
    ui::mark("kit:" + name);
    ui::tooltip(key.empty() ? name : text("{} ({})", name, key));
    if (!key.empty()) {
        const UseFont tiny(Font::tiny);
        list.AddRectFilled(corner, corner + ImVec2(ImGui::CalcTextSize(key.c_str()).x + 4, 11),
                           theme::faded(theme::backdrop, 200));
        list.AddText(corner + ImVec2(2, 0), theme::ink, key.c_str());
    }
    if (chosen) {
        ui::outline(list, corner, ImGui::GetItemRectMax(), theme::accent);
    }
}

void draw_terrain(Editor& editor, Document& document, int number) {
    const Tileset& tileset = document.tileset();
    const Tile& tile = tileset.tiles[number];
    const std::vector<TileKey>& keys = document.project().kit->tile_keys;
    const auto key = std::ranges::find(keys, number, &TileKey::tile);
    ImGui::PushID(number);
    ImGui::BeginGroup();
    if (ui::tile_item(editor, ui::look_of(document), Cell::of(number), swatch_side)) {
        choose_tile(editor, number);
    }
    const std::string name = tile_title(document.project(), number);
    finish_swatch(name, key == keys.end() ? "" : key->key,
                  !document.drawing.special && document.drawing.brush.first().tile() == number);
    if (tile.overview) {
        ImGui::SetCursorPosY(ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y + 2);
        if (Rgb colour = *tile.overview;
            ui::colour_button("Colour of " + name + " from far away", colour, {swatch_side, 7})) {
            document.adjust("Change colour", [&](Project& project) {
                project.edit_tileset(tileset.id).tiles.edit(number).overview = colour;
            });
        }
    }
    ImGui::EndGroup();
    ImGui::PopID();
}

void draw_ink_button(Editor& editor, const SpecialInk& ink, ImU32 colour, const std::string& help) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float side = ImGui::GetTextLineHeight();
    ImGui::Dummy({side, side});
    ImGui::GetWindowDrawList()->AddRectFilled(corner + ImVec2(2, 2), corner + ImVec2(side - 2, side - 2), colour, 2);
    ImGui::SameLine();
    if (ui::list_item(ink.name, is_drawing_with(editor, ink.name))) {
        is_drawing_with(editor, ink.name) ? editor.document().drawing.special.reset() : choose_ink(editor, ink);
    }
    ui::tooltip(help.empty() ? "Draw with any tool to set it, and erase to clear it" : help);
}

void draw_swatches(Editor& editor, Document& document) {
    constexpr int most_terrains = 64;
    const Project& project = document.project();
    const Kit& kit = *project.kit;
    const Tileset& art = kit_art(project);
    const auto comes_from_ink = [&](int tile) {
        return std::ranges::any_of(
            kit.remaps, [&](const Remap& remap) { return remap.ink && std::ranges::contains(remap.to, tile); });
    };
    int shown = 0;
    const auto next_swatch = [&] { shown++ > 0 ? ui::flow(swatch_side) : void(); };
    for (int tile = 0; tile < document.tileset().tiles.size() && !kit.tile_keys.empty(); ++tile) {
        if (tile < most_terrains && !comes_from_ink(tile)) {
            next_swatch();
            draw_terrain(editor, document, tile);
        }
    }
    for (const Remap& remap : kit.remaps) {
        if (remap.ink && remap.icon && *remap.icon < art.tiles.size()) {
            next_swatch();
            ImGui::PushID(remap.name.c_str());
            if (ui::tile_item(editor, {art, project.palette(art.palette), project.target, true}, Cell::of(*remap.icon),
                              swatch_side)) {
                choose_ink(editor, remap_ink(remap));
            }
            ImGui::PopID();
            finish_swatch(remap.name, remap.key, is_drawing_with(editor, remap.name));
        }
    }
}

void draw_kit_panel(Editor& editor, Document& document) {
    const Kit& kit = *document.project().kit;
    if (follows_kit(document.project(), document.layer())) {
        draw_swatches(editor, document);
    }
    for (const Remap& remap : kit.remaps) {
        if (remap.ink && !remap.icon) {
            draw_ink_button(editor, remap_ink(remap), theme::guide, "");
        }
    }
    for (const CellFlag& flag : kit.cell_flags) {
        for (int value = flag.choices.empty() ? 1 : 0;
             value < std::max<int>(static_cast<int>(flag.choices.size()), flag.choices.empty() ? 2 : 0); ++value) {
            ImGui::PushID(value);
            draw_ink_button(editor, flag_ink(flag, value), theme::colour_of(flag.colour), flag.help);
            ImGui::PopID();
        }
    }
    if (!kit.tile_keys.empty()) {
        draw_type_buttons(editor, document, false);
    }
}

std::vector<Command> remap_commands(const Editor& editor) {
    std::vector<Command> commands;
    for (const Remap& remap : editor.document().project().kit->remaps) {
        const auto run = [remap](Editor& owner) {
            Document& document = owner.document();
            document.edit(remap.name, [&](Project& project) {
                draw(project, document.where(), {}, working_area(document.drawing, document.map()),
                     remap_ink(remap).paint);
            });
        };
        if (!remap.ink) {
            commands.push_back({.id = "remap." + remap.name, .label = remap.name, .run = run});
        }
    }
    return commands;
}

} // namespace

void add_kit_panel(Editor& editor) {
    editor.add_panel({"Kit", Dock::bottom_right, -10, draw_kit_panel, [](const Editor& owner) {
                          const Kit& kit = *owner.document().project().kit;
                          return !kit.tile_keys.empty() || !kit.cell_flags.empty() ||
                                 std::ranges::any_of(kit.remaps, &Remap::ink);
                      }});
    editor.commands.add({.id = "kit.remaps",
                         .label = "Replace",
                         .menu = "Map",
                         .order = 320,
                         .shown =
                             [](const Editor& owner) {
                                 return !std::ranges::all_of(owner.document().project().kit->remaps, &Remap::ink);
                             },
                         .children = remap_commands});
    editor.key_handlers.push_back(take_kit_keys);
}

} // namespace plonk::editor
