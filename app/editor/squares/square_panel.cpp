// The Square panel: the drawing wall, the wall under the cursor, and that square's scripts.
#include "base/text.hpp"
#include "editor/squares/script_view.hpp"
#include "editor/ui/command_widgets.hpp"
#include "editor/ui/widgets.hpp"
#include "script/script_edits.hpp"
#include "script/walls.hpp"

namespace plonk::editor {
namespace {

void draw_wall_flags(const WallReadout& wall) {
    const UseFont font(Font::mono);
    for (std::size_t index = 0; index < wall_flags.size(); ++index) {
        ImGui::SameLine(0, index % 4 == 0 ? 8 : 1);
        ui::label({&wall_flags[index].letter, 1}, wall.flags[index] ? theme::accent : theme::hovered);
        ui::tooltip(text("{}{}", wall.flags[index] ? "" : "not ", wall_flags[index].name));
    }
}

void draw_readout(Editor& editor, const Document& document, const char* name, const std::string& role,
                  const WallReadout& wall) {
    ImGui::PushID(name);
    ui::tile_item(editor, ui::look_of(document), Cell::of(wall.number), 38);
    ImGui::PopID();
    ImGui::SameLine();
    ImGui::BeginGroup();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {6, 3});
    ui::label(role, theme::faint_ink);
    ImGui::SameLine();
    ui::label(ui::elided(wall.number < 0 ? "Empty" : wall.description, ImGui::GetContentRegionAvail().x));
    {
        const UseFont font(Font::mono);
        ui::label(wall.number < 0 ? "-" : text("{:03} {:1} {:>3}", wall.number, wall.character, wall.overhead));
    }
    ui::tooltip("Number, character and overhead tile");
    draw_wall_flags(wall);
    ImGui::SameLine();
    ui::label(wall.facing, theme::faint_ink);
    ImGui::PopStyleVar();
    ImGui::EndGroup();
    ui::note(name, text("{} {} {} {}", wall.number, wall.character, flags_text(wall), wall.description));
}

void draw_cursor_scripts(Editor& editor, const Document& document) {
    ui::begin_well("scripts");
    bool opened = false;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 1});
    for (const ScriptKind kind : script_kinds) {
        const Listing& listing = listing_at_cursor(document, kind);
        const auto faults = check_script(document.project(), document.map(), cursor_of(document), kind);
        ImGui::PushID(static_cast<int>(kind));
        if (!listing.empty()) {
            ui::label(upper_case(name_of(kind)) + " SCRIPT", theme::guide);
        }
        for (int index = 0; index < std::ssize(listing); ++index) {
            opened = script_line(document.project(), listing, index, faults, false) || opened;
        }
        ImGui::PopID();
    }
    ImGui::PopStyleVar();
    if (scripts_at(document.map(), cursor_of(document)).empty()) {
        ui::hint(in_keyboard_mode(editor) ? "This square has no scripts. Press . to write some."
                                          : "This square has no scripts.");
    }
    ImGui::EndChild();
    if (opened) {
        editor.run("square.scripts");
    }
}

void draw_square_panel(Editor& editor, Document& document) {
    const Project& project = document.project();
    const int drawn = document.drawing.brush.first().tile();
    draw_readout(editor, document, "drawing wall", "Drawing",
                 wall_readout(*project.kit, document.tileset(), drawn < document.tileset().tiles.size() ? drawn : -1));
    draw_readout(editor, document, "cursor wall", "At " + to_text(cursor_of(document)),
                 square_readout(project, document.where(), cursor_of(document)));
    ui::command_icon(editor, "square.keyboard", icon::keyboard_o);
    if (has_square_scripts(editor)) {
        ImGui::SameLine(0, 2);
        ui::command_icon(editor, "square.scripts", icon::pencil);
        ImGui::SameLine(0, 2);
        ui::command_icon(editor, "play.from-cursor", icon::play);
        ImGui::SameLine();
        const std::string summary = text("Map {}, {}", index_of_id(project.maps, document.map().id),
                                         counted(std::ssize(*document.map().scripts), "special square"));
        ImGui::AlignTextToFramePadding();
        ui::label(summary, theme::faint_ink);
        ui::note("special", summary);
        draw_cursor_scripts(editor, document);
    }
}

} // namespace

void add_square_panel(Editor& editor) {
    editor.add_panel({"Square", Dock::right_bottom, -10, draw_square_panel, has_square_cursor});
}

} // namespace plonk::editor
