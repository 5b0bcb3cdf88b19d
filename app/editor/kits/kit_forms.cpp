#include "editor/kits/kit_forms.hpp"

#include "base/limits.hpp"
#include "base/text.hpp"
#include "edit/kit_edits.hpp"
#include "editor/dialogs/prompts.hpp"
#include "editor/kits/described_values.hpp"
#include "editor/ui/pictures.hpp"
#include "rules/kit_lookup.hpp"

namespace plonk::editor {
namespace {

void ask_name(Editor& editor, std::string title, std::string action, const std::string& name,
              const std::function<void(const std::string&)>& use) {
    ask_options(editor, {std::move(title),
                         std::move(action),
                         {text_option("name", "")},
                         {{"name", name}},
                         [use](Editor&, const Options& options) { use(std::string(trim(options.text("name")))); }});
}

void draw_list_buttons(Editor& editor, KitDraft& draft, const NamedList& list, int index) {
    if (ui::icon_button(icon::plus, "Add " + list.noun)) {
        ask_name(editor, "Add " + list.noun, "Add", "", [&draft, list](const std::string& name) {
            list.add(draft.project, name);
            draft.chosen[list.noun] = static_cast<int>(list.names.size());
        });
    }
    const ui::EnabledIf has_item(index >= 0);
    ImGui::SameLine();
    if (ui::icon_button(icon::pencil, "Rename " + list.noun)) {
        ask_name(editor, "Rename " + list.noun, "Rename", list.names[index],
                 [&draft, list, index](const std::string& name) {
                     name == list.names[index] ? void() : list.rename(draft.project, list.names[index], name);
                 });
    }
    ImGui::SameLine();
    if (ui::icon_button(icon::trash, "Remove " + list.noun)) {
        editor.later([&draft, list, index](Editor&) { list.remove(draft.project, index); });
    }
    if (list.raise) {
        const ui::EnabledIf has_one_above(index > 0);
        ImGui::SameLine();
        if (ui::icon_button(icon::arrow_up, "Move up: exports go by this order")) {
            list.raise(draft.project, draft.chosen[list.noun]--);
        }
    }
}

Option plain_field(const std::string& name, OptionType type) {
    switch (type) {
    case OptionType::flag: return flag_option(name, "");
    case OptionType::integer: return integer_option(name, 0, 0, 255, "");
    case OptionType::choice: return choice_option(name, {"first", "second"}, "first", "");
    case OptionType::direction: return {.name = name, .type = type, .fallback = 0, .min = 0, .max = 7};
    case OptionType::tile: return {.name = name, .type = type, .fallback = 0, .min = 0, .max = max_tiles - 1};
    default: return {.name = name, .type = type};
    }
}

void bound_field(const std::string& label, std::int64_t& bound) {
    if (std::string typed = std::to_string(bound); ui::text_field(label, typed)) {
        bound = std::clamp<std::int64_t>(parse_integer(typed).value_or(bound), Option().min, Option().max);
    }
}

void draw_field(Editor& editor, KitDraft& draft, Option& field) {
    if (OptionType type = field.type; ui::combo("Kind", type) && type != field.type) {
        const std::string help = field.help;
        field = plain_field(field.name, type);
        field.help = help;
    }
    if (field.type == OptionType::integer || field.type == OptionType::direction) {
        bound_field("From", field.min);
        bound_field("To", field.max);
    }
    if (std::string typed = join(field.choices, ", ");
        field.type == OptionType::choice && ui::text_field("Choices", typed, "slow, fast")) {
        field.choices = comma_list(typed);
        if (!std::ranges::contains(field.choices, field.fallback.display())) {
            field.fallback = field.choices.empty() ? Value() : Value(field.choices.front());
        }
    }
    Option usual = labelled("Default", field);
    usual.name = "default";
    usual.fallback = field.type == OptionType::flag ? Value(false) : Value();
    if (const std::optional<Value> value = value_field(editor, usual, {{usual.name, field.fallback}}, draft.typed)) {
        field.fallback = *value;
    }
    ui::text_field("Help##field", field.help);
}

} // namespace

void draw_named_list(Editor& editor, KitDraft& draft, const NamedList& list,
                     const std::function<void(int)>& draw_item) {
    constexpr float list_width = 150;
    int& index = draft.chosen[list.noun];
    const int count = static_cast<int>(list.names.size());
    index = std::min(std::max(index, 0), count - 1);
    ImGui::PushID(list.noun.c_str());
    ImGui::BeginGroup();
    ui::begin_well("list", {list_width, -ImGui::GetFrameHeightWithSpacing()});
    for (int line = 0; line < count; ++line) {
        index = ui::list_item(list.names[line], line == index) ? line : index;
    }
    ImGui::EndChild();
    draw_list_buttons(editor, draft, list, index);
    ImGui::EndGroup();
    ImGui::SameLine(0, 12);
    begin_child("item");
    ImGui::PushID(index);
    index >= 0 ? draw_item(index) : ui::hint(text("There is no {} yet. Press + to add one.", list.noun));
    ImGui::PopID();
    ImGui::EndChild();
    ImGui::PopID();
}

void draw_field_list(Editor& editor, KitDraft& draft, const std::string& noun,
                     const std::function<OptionList&(Project&)>& fields_in,
                     const std::function<void(Project&, const std::string&, const std::string&)>& rename) {
    const NamedList list{
        noun,
        names_in(fields_in(draft.project)),
        [fields_in](Project& project, const std::string& name) {
            require_new_name(fields_in(project), name);
            fields_in(project).push_back(plain_field(name, OptionType::integer));
        },
        rename,
        [fields_in](Project& project, int index) { fields_in(project).erase(fields_in(project).begin() + index); },
        [fields_in](Project& project, int index) {
            std::swap(fields_in(project)[index - 1], fields_in(project)[index]);
        }};
    draw_named_list(editor, draft, list,
                    [&](int index) { draw_field(editor, draft, fields_in(draft.project)[index]); });
}

void name_combo(const std::string& label, std::string& name, std::vector<std::string> names, const std::string& none) {
    if (!name.empty() && !std::ranges::contains(names, name)) {
        names.push_back(name);
    }
    int index = name.empty() ? 0 : static_cast<int>(std::ranges::find(names, name) - names.begin()) + 1;
    names.insert(names.begin(), none);
    if (ui::combo(label, index, names)) {
        name = index == 0 ? "" : names[index];
    }
}

void optional_number_field(const std::string& label, std::optional<int>& number, const std::string& blank) {
    if (std::string typed = number ? std::to_string(*number) : ""; ui::text_field(label, typed, blank)) {
        const std::optional<std::int64_t> parsed = parse_integer(typed);
        number =
            parsed && *parsed >= 0 && *parsed < max_tiles ? std::optional(static_cast<int>(*parsed)) : std::nullopt;
    }
}

void colour_field(Rgb& colour) {
    ui::begin_field("Colour");
    ui::colour_button("Colour", colour, {2 * ImGui::GetFrameHeight(), ImGui::GetFrameHeight()});
}

void icon_field(Editor& editor, const Project& project, std::optional<int>& icon) {
    const Tileset& art = kit_art(project);
    const ui::TileLook look{art, project.palette(art.palette), project.target, true};
    ui::begin_field("Icon");
    ui::tile_item(editor, look, icon ? Cell::of(*icon) : Cell{}, ImGui::GetFrameHeight());
    ImGui::SameLine();
    ui::icon_button(icon::th, "Choose an icon");
    if (const std::optional<int> picked = ui::tile_popup(editor, look)) {
        icon = picked;
    }
    ImGui::SameLine();
    if (ui::icon_button(icon::times, "No icon")) {
        icon.reset();
    }
}

std::vector<std::string> comma_list(std::string_view typed) {
    std::vector<std::string> items;
    for (const std::string_view item : split(typed, ',')) {
        if (!trim(item).empty()) {
            items.emplace_back(trim(item));
        }
    }
    return items;
}

} // namespace plonk::editor
