#include "editor/squares/script_view.hpp"

#include "editor/ui/widgets.hpp"
#include "rules/kit_lookup.hpp"
#include "script/listing.hpp"
#include "script/script_edits.hpp"

namespace plonk::editor {

const Listing& listing_at_cursor(const Document& document, ScriptKind kind) {
    return scripts_at(document.map(), cursor_of(document)).of(kind);
}

void edit_at_cursor(Document& document, std::string label, const std::function<void(SquareScripts&)>& change) {
    SquareScripts scripts = scripts_at(document.map(), cursor_of(document));
    change(scripts);
    document.edit(std::move(label), [&](Project& project) {
        set_scripts(project.edit_map(document.where().map), cursor_of(document), scripts);
    });
}

std::string meaning_of(const Project& project, ArgumentKind kind, int value) {
    const auto listed = [&](const NumberedTexts& texts) { return texts.contains(value) ? texts.at(value) : ""; };
    const SharedList<Tile>& walls = kit_tileset(project).tiles;
    switch (kind) {
    case ArgumentKind::item: return listed(project.tables->items);
    case ArgumentKind::message: return listed(project.tables->messages);
    case ArgumentKind::map: return value < project.maps.size() ? project.maps[value].name : "";
    case ArgumentKind::wall: return value < walls.size() ? walls[value].name : "";
    default: return "";
    }
}

bool script_line(const Project& project, const Listing& listing, int index, std::span<const ScriptFault> faults,
                 bool selected) {
    const auto fault = std::ranges::find(faults, index + 1, [](const ScriptFault& found) { return found.where.line; });
    const std::string line = numbered_line(listing, index);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float room = ImGui::GetContentRegionAvail().x;
    ImGui::PushID(index);
    const bool clicked = ImGui::Selectable("##line", selected, ImGuiSelectableFlags_AllowDoubleClick);
    ImGui::PopID();
    ui::mark(line);

    std::string meanings;
    const Instruction instruction = try_instruction(project.kit->instructions, listing[index]).value_or(Instruction{});
    for_each_argument(instruction, [&](const ScriptArgument& argument, int value) {
        const std::string meaning = meaning_of(project, argument.kind, value);
        meanings += meanings.empty() || meaning.empty() ? meaning : ", " + meaning;
    });
    std::ranges::replace(meanings, '\n', ' ');
    if (fault != faults.end() || !meanings.empty()) {
        ui::tooltip(fault != faults.end() ? fault->message : meanings);
    }
    ImDrawList& list = *ImGui::GetWindowDrawList();
    float used = 0;
    {
        const UseFont font(Font::mono);
        const ImU32 colour =
            fault == faults.end() ? theme::ink : (fault->kind == FaultKind::doubt ? theme::warning : theme::danger);
        const std::string shown = ui::elided(line, room);
        const char* words = shown.c_str() + std::min(shown.find(' '), shown.size());
        list.AddText(corner + ImVec2(0, 1), theme::faint_ink, shown.c_str(), words);
        list.AddText(corner + ImVec2(ImGui::CalcTextSize(shown.c_str(), words).x, 1), colour, words);
        used = ImGui::CalcTextSize(shown.c_str()).x + 12;
    }
    if (room - used > 50) {
        list.AddText(corner + ImVec2(used, 0), theme::faint_ink, ui::elided(meanings, room - used).c_str());
    }
    return clicked;
}

} // namespace plonk::editor
