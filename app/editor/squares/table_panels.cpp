// The message and item tables, and where each piece of state is used.
#include "base/text.hpp"
#include "editor/squares/squares.hpp"
#include "editor/ui/widgets.hpp"
#include "script/script_check.hpp"

namespace plonk::editor {
namespace {

struct TextTablePanel {
    NumberedTexts ScriptTables::* table;
    std::string noun;
    int new_number = 0;
    std::optional<int> added; ///< Gets the keyboard.

    void operator()(Editor&, Document& document) {
        const NumberedTexts& texts = (*document.project().tables).*table;
        while (!is_widget_active() && texts.contains(new_number) && new_number < max_script_word) {
            ++new_number;
        }
        ImGui::SetNextItemWidth(64);
        ui::integer_field("##New " + noun, new_number, {0, max_script_word});
        ImGui::SameLine();
        if (ui::button("Add " + noun) && !texts.contains(new_number)) {
            document.edit("Add " + noun, [&](Project& project) { (project.tables.edit().*table)[new_number]; });
            added = new_number;
            return;
        }
        ImGui::SameLine();
        ui::label(table == &ScriptTables::messages
                      ? "In a message, @o becomes the name of the last item that a script named."
                      : "Scripts give and take items by these numbers.",
                  theme::faint_ink);
        begin_child("rows");
        const auto rank_of_added = added ? std::distance(texts.begin(), texts.lower_bound(*added)) : 0;
        if (added) {
            ImGui::SetScrollY(static_cast<float>(rank_of_added) * ImGui::GetFrameHeightWithSpacing());
        }
        ImGuiListClipper clipper;
        clipper.Begin(static_cast<int>(texts.size()), ImGui::GetFrameHeightWithSpacing());
        while (clipper.Step()) {
            auto row = std::next(texts.begin(), clipper.DisplayStart);
            for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index, ++row) {
                draw_row(document, row->first, row->second);
            }
        }
        ImGui::EndChild();
    }

    void draw_row(Document& document, int number, std::string words) {
        ImGui::AlignTextToFramePadding();
        {
            const UseFont font(Font::mono);
            ui::label(text("{:04}", number), theme::faint_ink);
        }
        ImGui::SameLine(52);
        ImGui::SetNextItemWidth(-ImGui::GetFrameHeightWithSpacing() - 4);
        if (added == number) {
            ImGui::SetKeyboardFocusHere();
            added.reset();
        }
        if (ui::text_field(text("##{} {}", noun, number), words)) {
            document.adjust(text("Change {} {}", noun, number),
                            [&](Project& project) { (project.tables.edit().*table)[number] = words; });
        }
        ImGui::SameLine();
        if (ui::icon_button(icon::trash, text("Delete {} {}", noun, number))) {
            document.edit("Delete " + noun, [&](Project& project) { (project.tables.edit().*table).erase(number); });
        }
    }
};

struct StatePanel {
    std::vector<Shared<ScriptsBySquare>> scripts;
    std::vector<Id> maps;
    Shared<Kit> kit;
    std::vector<std::pair<StateName, std::vector<StateUse>>> rows;

    void refresh(const Project& project) {
        std::vector<Shared<ScriptsBySquare>> now;
        std::vector<Id> ids;
        for (const Map& map : project.maps) {
            now.push_back(map.scripts);
            ids.push_back(map.id);
        }
        const auto same = [](const auto& a, const auto& b) { return a.shares(b); };
        if (!kit.shares(project.kit) || ids != maps || !std::ranges::equal(now, scripts, same)) {
            const StateUses uses = state_uses(project);
            *this = {now, ids, project.kit, {uses.begin(), uses.end()}};
        }
    }

    void operator()(Editor& editor, Document& document) {
        const Project& project = document.project();
        refresh(project);
        if (rows.empty()) {
            return ui::hint("No script uses a state bit, variable, timer, toggle or cycle yet.");
        }
        begin_child("rows", {}, false, ImGuiWindowFlags_HorizontalScrollbar);
        ImGuiListClipper clipper;
        clipper.Begin(static_cast<int>(rows.size()), ImGui::GetFrameHeightWithSpacing());
        while (clipper.Step()) {
            for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
                const auto& [name, uses] = rows[index];
                ImGui::AlignTextToFramePadding();
                const std::string title = to_text(name) + (name.map == 0 ? "" : " of " + project.map(name.map).name);
                ui::label(ui::elided(title, 170), is_never_set(uses) ? theme::danger : theme::ink);
                ui::tooltip(is_never_set(uses) ? title + " is read but never set" : title);
                ImGui::PushID(index);
                draw_uses(editor, document, name, uses);
                ImGui::PopID();
            }
        }
        ImGui::EndChild();
    }

    static void draw_uses(Editor& editor, Document& document, const StateName& name,
                          const std::vector<StateUse>& uses) {
        for (int index = 0; const StateUse& use : uses) {
            const ScriptLine& where = use.where;
            ImGui::SameLine(index == 0 ? 180 : 0);
            ImGui::PushID(index++);
            ImGui::PushStyleColor(ImGuiCol_Text, use.access == StateAccess::reads ? theme::ink : theme::accent);
            const std::string map = name.map == 0 ? text("{}: ", index_of_id(document.project().maps, where.map)) : "";
            if (ui::button(text("{} {}{}", name_of(use.access), map, to_text(where.square)))) {
                show_square(editor, document, where.map, where.square);
                editor.show_panel("Square");
            }
            ImGui::PopStyleColor();
            ImGui::PopID();
            ui::tooltip(text("{}, {}", document.project().map(where.map).name, line_text(where)));
        }
    }
};

} // namespace

void add_table_panels(Editor& editor) {
    editor.add_panel(
        {"Messages", Dock::bottom_left, 610, TextTablePanel{&ScriptTables::messages, "message"}, has_square_scripts});
    editor.add_panel(
        {"Items", Dock::bottom_left, 620, TextTablePanel{&ScriptTables::items, "item"}, has_square_scripts});
    editor.add_panel({"State", Dock::bottom_left, 630, StatePanel{}, has_square_scripts});
}

} // namespace plonk::editor
