// The kit editor's page of object types: how each looks, its fields, and where it may be.
#include "base/limits.hpp"
#include "base/text.hpp"
#include "edit/kit_edits.hpp"
#include "editor/kits/kit_forms.hpp"

namespace plonk::editor {
namespace {

/// The kit's classes, and the tile flags that can stand for one.
std::vector<std::string> class_names(const Kit& kit) {
    std::vector<std::string> names = names_in(kit.classes);
    for (const Option& property : kit.tile_properties) {
        if (property.type == OptionType::flag) {
            names.push_back(property.name);
        }
    }
    return names;
}

void draw_type_looks(Editor& editor, const Project& project, ObjectType& type) {
    icon_field(editor, project, type.icon);
    if (type.icon) {
        name_combo("Icon steps with", type.icon_field, names_in(type.fields), "Nothing");
    }
    colour_field(type.colour);
    if (std::string typed = type.size ? to_text(*type.size) : "";
        ui::text_field("Size in pixels", typed, "One cell, or such as 16x32")) {
        type.size = parse_size(typed);
    }
    ui::begin_field("On the grid");
    ui::checkbox("##On the grid", type.on_grid);
    ui::tooltip("It stands on whole squares, and its x and y are exported in cells");
    optional_number_field("Most on a map", type.limit, "No limit");
    ui::integer_field("Fewest on a map", type.least, {0, max_tiles});
    ui::integer_field("Range in cells", type.range, {0, max_map_side});
    ui::text_field("Key##type", type.key, "Such as E");
}

void draw_rule(const Kit& kit, Placement& rule) {
    name_combo("Stands on", rule.stands_on, class_names(kit), "Any tile");
    if (!rule.stands_on.empty()) {
        ui::begin_field("Judged by");
        ui::checkbox("The square under its feet", rule.below);
    }
    if (std::string typed = rule.area ? to_text(*rule.area) : "";
        ui::text_field("Within", typed, "Anywhere, or such as 0,0,20x16")) {
        rule.area = parse_rect(typed);
    }
    if (std::string typed = join(rule.apart_from, ", ");
        ui::text_field("Apart from", typed, "Types, with commas between")) {
        rule.apart_from = comma_list(typed);
    }
    ui::combo("If broken", rule.breach);
    ui::text_field("Message", rule.message);
}

void draw_type_rules(const Kit& kit, ObjectType& type) {
    name_combo("Scatter on", type.scatter_on, class_names(kit), "Wherever the rules allow");
    for (int index = 0; index < std::ssize(type.rules); ++index) {
        ImGui::PushID(index);
        ui::heading(text("Rule {}", index + 1));
        draw_rule(kit, type.rules[index]);
        if (ui::button("Remove this rule")) {
            type.rules.erase(type.rules.begin() + index);
        }
        ImGui::PopID();
    }
    if (ui::button("Add a rule")) {
        type.rules.emplace_back();
    }
}

void draw_type(Editor& editor, KitDraft& draft, int index) {
    static constexpr std::array parts{"General", "Fields", "Rules"};
    int& part = draft.chosen["part of a type"];
    for (int tab = 0; tab < std::ssize(parts); ++tab) {
        tab > 0 ? ImGui::SameLine() : void();
        part = ui::tab(parts[tab], part == tab) ? tab : part;
    }
    begin_child("part");
    ObjectType& type = draft.project.kit.edit().object_types[index];
    if (part == 0) {
        draw_type_looks(editor, draft.project, type);
    } else if (part == 1) {
        draw_field_list(
            editor, draft, "field",
            [index](Project& project) -> OptionList& { return project.kit.edit().object_types[index].fields; },
            [name = type.name](Project& project, const std::string& from, const std::string& to) {
                rename_object_field(project, name, from, to);
            });
    } else {
        draw_type_rules(*draft.project.kit, type);
    }
    ImGui::EndChild();
}

} // namespace

void draw_object_types(Editor& editor, KitDraft& draft) {
    const auto add = [](Project& project, const std::string& name) {
        static constexpr std::array<Rgb, 6> colours{
            {{255, 170, 51}, {255, 85, 119}, {85, 204, 255}, {136, 238, 102}, {204, 136, 255}, {255, 238, 85}}};
        std::vector<ObjectType>& types = project.kit.edit().object_types;
        require_new_name(types, name);
        types.push_back({.name = name, .colour = colours[types.size() % colours.size()]});
    };
    const auto remove = [](Project& project, int index) {
        remove_object_type(project, project.kit->object_types[index].name);
    };
    const auto raise = [](Project& project, int index) {
        std::vector<ObjectType>& types = project.kit.edit().object_types;
        std::swap(types[index - 1], types[index]);
    };
    draw_named_list(editor, draft,
                    {"object type", names_in(draft.project.kit->object_types), add, rename_object_type, remove, raise},
                    [&](int index) { draw_type(editor, draft, index); });
}

} // namespace plonk::editor
