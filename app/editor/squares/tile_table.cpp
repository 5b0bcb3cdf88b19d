// The tiles and all their properties as one table: a dungeon's walls, or the key of a layout.
#include "base/text.hpp"
#include "editor/canvas/canvas.hpp"
#include "editor/squares/squares.hpp"
#include "editor/ui/command_widgets.hpp"
#include "editor/ui/option_form.hpp"
#include "editor/ui/widgets.hpp"
#include "formats/keymap/key_art.hpp"

namespace plonk::editor {
namespace {

bool has_graphics_stems(const Editor& editor) {
    return find_option(editor.document().project().kit->tile_properties, "graphics") != nullptr;
}

bool has_wall_table(const Editor& editor) {
    return find_option(editor.document().project().kit->tile_properties, "overhead") != nullptr;
}

/// A wall's flags go by their letters, as in the readouts.
std::string column_title(const Option& option) {
    const auto flag = std::ranges::find(wall_flags, option.name, &WallFlag::name);
    return flag == wall_flags.end() ? label_of(option) : std::string(1, flag->letter);
}

float column_width(const Option& option) {
    const float title = ImGui::CalcTextSize(column_title(option).c_str()).x;
    const bool is_wide =
        option.type == OptionType::choice || (option.type == OptionType::text && option.name != "character");
    return std::max(title, is_wide ? (option.type == OptionType::text ? 140.0F : 104.0F) : 24.0F);
}

void draw_tile_row(Editor& editor, Document& document, int number, bool with_name) {
    const Tileset& tileset = document.tileset();
    const Tile& tile = tileset.tiles[number];
    const auto change = [&](const std::string& what, const std::function<void(Tile&)>& edit) {
        document.adjust(text("Change the {} of tile {}", what, number),
                        [&](Project& project) { edit(project.edit_tileset(tileset.id).tiles.edit(number)); });
    };
    ImGui::TableNextRow();
    ImGui::TableNextColumn();
    if (ui::tile_item(editor, ui::look_of(document), Cell::of(number), ImGui::GetFrameHeight())) {
        document.drawing.use(Brush::of(Cell::of(number)));
    }
    ImGui::SameLine();
    ImGui::AlignTextToFramePadding();
    ui::label(std::to_string(number),
              number == document.drawing.brush.first().tile() ? theme::accent : theme::faint_ink);
    if (with_name) {
        ImGui::TableNextColumn();
        ImGui::SetNextItemWidth(-FLT_MIN);
        if (std::string name = tile.name; ui::text_field(text("##description {}", number), name)) {
            change("description", [&](Tile& changed) { changed.name = name; });
        }
    }
    for (Option option : document.project().kit->tile_properties) {
        ImGui::TableNextColumn();
        ImGui::PushItemWidth(-FLT_MIN);
        option.help = label_of(option) + (option.help.empty() ? "" : ": " + option.help);
        option.label = text("##{} {}", option.name, number);
        Record values = tile.properties;
        if (ui::option_field(editor, option, values) && ui::form_problem({option}, values).empty()) {
            change(option.name, [&](Tile& changed) { changed.properties = values; });
        }
        ImGui::PopItemWidth();
    }
}

void draw_tile_table(Editor& editor, Document& document, bool with_name) {
    constexpr std::size_t most_columns = 60;
    const OptionList& options = document.project().kit->tile_properties;
    const ImGuiTableFlags flags = ImGuiTableFlags_ScrollX | ImGuiTableFlags_ScrollY | ImGuiTableFlags_SizingFixedFit;
    if (options.size() > most_columns ||
        !ImGui::BeginTable("tiles", static_cast<int>(options.size()) + (with_name ? 2 : 1), flags)) {
        return;
    }
    ImGui::TableSetupScrollFreeze(1, 1);
    ImGui::TableSetupColumn("Number", ImGuiTableColumnFlags_WidthFixed, 56);
    if (with_name) {
        ImGui::TableSetupColumn("Description", ImGuiTableColumnFlags_WidthFixed, 150);
    }
    for (const Option& option : options) {
        ImGui::TableSetupColumn(column_title(option).c_str(), ImGuiTableColumnFlags_WidthFixed, column_width(option));
    }
    ImGui::TableHeadersRow();
    ImGuiListClipper clipper;
    clipper.Begin(document.tileset().tiles.size());
    while (clipper.Step()) {
        for (int number = clipper.DisplayStart; number < clipper.DisplayEnd; ++number) {
            ImGui::PushID(number);
            draw_tile_row(editor, document, number, with_name);
            ImGui::PopID();
        }
    }
    ImGui::EndTable();
}

void draw_key_panel(Editor& editor, Document& document) {
    ImGui::BeginGroup();
    ui::command_icon(editor, "key.reload", icon::refresh);
    ui::command_icon(editor, "key.damage", icon::eye);
    ImGui::EndGroup();
    ImGui::SameLine();
    draw_tile_table(editor, document, false);
}

void reload_stem_pictures(Editor& editor) {
    Document& document = editor.document();
    if (document.file.path.empty()) {
        fail("pictures are looked for beside the map's file, so save it first");
    }
    Warnings warnings;
    int loaded = 0;
    document.edit("Load pictures", [&](Project& project) {
        loaded = load_stem_pictures(project, document.tileset().id, document.file.path.parent_path(), warnings);
    });
    editor.warn(warnings);
    editor.notify(text("Found pictures for {}", counted(loaded, "tile")));
}

struct DamagePreview {
    int variant = 0;            ///< From 1; 0 while it is off.
    SharedList<Tileset> source; ///< From which `shown` was made.
    SharedList<Tileset> shown;
};

void step_damage_preview(Editor& editor) {
    std::size_t most = 0;
    for (const std::vector<int>& variants : damaged_variants(editor.document().tileset())) {
        most = std::max(most, variants.size());
    }
    DamagePreview& preview = editor.document().state<DamagePreview>();
    const int variant = (preview.variant + 1) % static_cast<int>(most + 1);
    preview = {variant};
    editor.notify(most == 0      ? "No tile has damaged pictures; name them like grass-damaged-1.png"
                  : variant == 0 ? "Showing no damage"
                                 : text("Showing damaged variant {} of {}", variant, most));
}

void show_damage(Editor& editor, Document& document, const CanvasFrame&) {
    DamagePreview& preview = document.state<DamagePreview>();
    if (preview.variant == 0) {
        return;
    }
    if (!preview.source.shares(document.project().tilesets)) {
        preview.source = document.project().tilesets;
        preview.shown = {};
        for (const Tileset& tileset : preview.source) {
            preview.shown.push_back(as_damaged(tileset, preview.variant - 1));
        }
    }
    Project scene = document.project();
    scene.tilesets = preview.shown;
    editor.state<Canvas>().show_instead(std::move(scene));
}

} // namespace

void add_tile_tables(Editor& editor) {
    editor.add_panel({"Walls", Dock::bottom_left, 600,
                      [](Editor& owner, Document& document) { draw_tile_table(owner, document, true); },
                      has_wall_table});
    editor.add_panel({"Key", Dock::bottom_left, 600, draw_key_panel, has_graphics_stems});
    editor.commands.add({.id = "key.reload",
                         .label = "Load pictures by their stems",
                         .menu = "Tiles",
                         .order = 800,
                         .run = reload_stem_pictures,
                         .shown = has_graphics_stems});
    editor.commands.add(
        {.id = "key.damage",
         .label = "Next damaged variant",
         .menu = "View",
         .order = 190,
         .run = step_damage_preview,
         .checked = [](const Editor& owner) { return owner.document().state<DamagePreview>().variant > 0; },
         .shown = has_graphics_stems});
    editor.add_overlay({0, show_damage});
}

} // namespace plonk::editor
