// The Objects panel, and the commands on many objects at once.
#include "base/text.hpp"
#include "edit/generating.hpp"
#include "editor/canvas/canvas.hpp"
#include "editor/dialogs/prompts.hpp"
#include "editor/kits/objects.hpp"
#include "editor/ui/command_widgets.hpp"
#include "editor/ui/widgets.hpp"
#include "generate/scatter.hpp"
#include "rules/objects.hpp"
#include "rules/placement.hpp"

namespace plonk::editor {
namespace {

class ObjectList {
public:
    void draw(Editor& editor, Document& document) {
        if (!listed_.shares(document.map().objects) && !document.has_gesture()) {
            list(document.map().objects);
        }
        ui::begin_well("objects", {0, -ImGui::GetFrameHeightWithSpacing()});
        ImGuiListClipper clipper;
        clipper.Begin(static_cast<int>(lines_.size()));
        while (clipper.Step()) {
            for (int line = clipper.DisplayStart; line < clipper.DisplayEnd; ++line) {
                draw_line(editor, document, listed_[lines_[line].index], lines_[line].number);
            }
        }
        ImGui::EndChild();
    }

private:
    struct Line {
        int index = 0;
        int number = 0;
    };

    /// Type after type, as each first appears.
    void list(const SharedList<Object>& objects) {
        listed_ = objects;
        std::map<std::string_view, std::size_t> places;
        std::vector<std::vector<Line>> groups;
        for (int index = 0; index < listed_.size(); ++index) {
            const std::size_t place = places.try_emplace(listed_[index].type, places.size()).first->second;
            groups.resize(places.size());
            groups[place].push_back({index, static_cast<int>(groups[place].size()) + 1});
        }
        lines_.clear();
        for (const std::vector<Line>& group : groups) {
            lines_.insert(lines_.end(), group.begin(), group.end());
        }
    }

    static void draw_line(Editor& editor, Document& document, const Object& object, int number) {
        const Size cell = cell_size(document.project(), document.map());
        const std::string place = to_text(stated_position(*document.project().kit, object, cell));
        const float place_width = ImGui::CalcTextSize(place.c_str()).x;
        ObjectIds& selected = selected_objects(document);
        ImGui::PushID(object.id);
        object_item(editor, document.project(), object, 16);
        ImGui::SameLine();
        if (ui::list_item(object_title(object, number), selected.contains(object.id),
                          ImGui::GetContentRegionAvail().x - place_width - 12)) {
            editor.select_tool(objects_tool);
            selected = editor.input.modifiers.ctrl || editor.input.modifiers.shift ? selected : ObjectIds();
            selected.insert(object.id);
            reveal(editor, document, square_of(object, cell));
        }
        if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
            edit_object(editor, object.id);
        }
        ImGui::SameLine();
        ui::align_right(place_width);
        ui::label(place, theme::faint_ink);
        ImGui::PopID();
    }

    SharedList<Object> listed_;
    std::vector<Line> lines_;
};

void draw_objects_panel(Editor& editor, Document& document) {
    const std::vector<ObjectType>& types = document.project().kit->object_types;
    if (types.empty() && document.map().objects.empty()) {
        ui::hint("Enemies, doors and other things that are not tiles need a type, which says what fields they have.");
        return ui::command_button(editor, "kit.edit", "Define a type...");
    }
    constexpr std::size_t most_with_names = 6;
    draw_type_buttons(editor, document, types.size() <= most_with_names);
    document.state<ObjectList>().draw(editor, document);
    ui::command_icon(editor, "objects.edit", icon::pencil);
    ImGui::SameLine();
    ui::command_icon(editor, "objects.delete", icon::trash);
    ImGui::SameLine();
    ui::command_icon(editor, "objects.scatter", icon::random);
    ImGui::SameLine();
    ui::align_right(ImGui::GetFrameHeight());
    ui::command_icon(editor, "kit.edit", icon::cog);
}

void ask_what_to_scatter(Editor& editor) {
    const Document& document = editor.document();
    OptionList counts;
    for (const ObjectType& type : document.project().kit->object_types) {
        counts.push_back(
            integer_option(type.name, 0, 0, std::min(room_for(document.map(), type), 100'000), "How many to add"));
    }
    const auto scatter = [](Editor& owner, const Options& chosen) {
        Document& current = owner.document();
        Random random(current.drawing.seed++);
        const Region area = generator_area(current.project(), current.where(), current.drawing);
        const Shared<Kit> kit = current.project().kit;
        current.edit("Scatter objects", [&](Project& project) {
            for (const ObjectType& type : kit->object_types) {
                const int wanted = chosen.integer(type.name);
                if (const int placed =
                        wanted > 0 ? scatter_objects(project, current.map().id, type, wanted, area, random) : 0;
                    placed < wanted) {
                    owner.notify(text("{}: there was room for {} of the {}", type.name, placed, wanted),
                                 Notice::Kind::warning);
                }
            }
        });
    };
    ask_options(editor, {"Scatter objects",
                         "Scatter",
                         counts,
                         {},
                         scatter,
                         text("How many to add, at random places in {} that suit them.",
                              document.drawing.selection.empty() ? "the map" : "the selection")});
}

/// The change gets the objects in the selection, or all if there is none.
Action change_many(std::string label, void (*change)(const Kit&, Map&, const ObjectIds&)) {
    return [=](Editor& editor) {
        Document& document = editor.document();
        const Region& selection = document.drawing.selection;
        const ObjectIds ids = selection.empty() ? all_objects(document.map())
                                                : objects_within(document.project(), document.map(), selection);
        document.edit(label, [&](Project& project) { change(*project.kit, project.edit_map(document.map().id), ids); });
    };
}

void add_object_commands(CommandTable& table) {
    const auto add = [&](const char* id, const char* label, int order, Action run, Condition enabled) {
        table.add({.id = id,
                   .label = label,
                   .menu = "Map/Objects",
                   .order = order,
                   .run = std::move(run),
                   .enabled = std::move(enabled)});
    };
    const Condition has_objects = [](const Editor& editor) { return !editor.document().map().objects.empty(); };
    const Condition has_selected = [](const Editor& editor) { return !selected_objects(editor.document()).empty(); };
    add(
        "objects.edit", "Edit the selected object...", 310,
        [](Editor& editor) { edit_object(editor, *selected_objects(editor.document()).begin()); }, has_selected);
    add(
        "objects.delete", "Delete the selected objects", 311,
        [](Editor& editor) { delete_selected_objects(editor.document()); }, has_selected);
    add("objects.scatter", "Scatter...", 312, ask_what_to_scatter,
        [](const Editor& editor) { return !editor.document().project().kit->object_types.empty(); });
    add("objects.reset", "Reset to defaults", 313, change_many("Reset objects", reset_objects), has_objects);
    add("objects.renumber", "Renumber in reading order", 314,
        change_many("Renumber objects", [](const Kit&, Map& map, const ObjectIds&) { renumber_in_reading_order(map); }),
        has_objects);
    add("objects.remove-all", "Remove all", 315,
        change_many("Remove objects", [](const Kit&, Map& map, const ObjectIds& ids) { remove_objects(map, ids); }),
        has_objects);
}

} // namespace

void add_objects_panel(Editor& editor) {
    editor.add_panel({"Objects", Dock::right_top, 20, draw_objects_panel});
    add_object_commands(editor.commands);
}

} // namespace plonk::editor
