#include "editor/exports/export_form.hpp"

#include "base/text.hpp"
#include "editor/editor.hpp"
#include "editor/ui/option_form.hpp"
#include "editor/ui/widgets.hpp"
#include "export/export.hpp"
#include "model/choose.hpp"

#include <algorithm>

namespace plonk::editor {
namespace {

constexpr std::size_t options_always_shown = 2;
constexpr const char* all_shown_preference = "export.all-options";

struct ClassicFormat {
    const char* name;
    const char* help;
    Record values;
};

void draw_classic_formats(Record& values) {
    const std::array<ClassicFormat, 4> formats{{
        {"Consecutive", "Each tile is plane after plane", {}},
        {"Consecutive + mask", "Plane after plane, then the collision mask", {{"mask", "after"}}},
        {"Interleaved", "Each tile is a row of every plane in turn", {{"layout", "interleaved"}}},
        {"Interleaved + mask",
         "A row of every plane in turn, then the collision mask",
         {{"layout", "interleaved"}, {"mask", "after"}}},
    }};
    const float width = (ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2 - 1;
    for (const ClassicFormat& format : formats) {
        const bool is_chosen = values["layout"] == format.values["layout"] && values["mask"] == format.values["mask"];
        if (&format != formats.data()) {
            ui::flow(width);
        }
        ImGui::PushStyleColor(ImGuiCol_Button, is_chosen ? theme::selected : theme::raised);
        ImGui::PushStyleColor(ImGuiCol_ButtonHovered, is_chosen ? theme::selected : theme::hovered);
        const bool clicked = ui::button(format.name, width);
        ImGui::PopStyleColor(2);
        ui::tooltip(format.help);
        if (clicked) {
            values.erase("layout");
            values.erase("mask");
            for (const Member& member : format.values) {
                values.set(member.name, member.value);
            }
        }
    }
}

/// As a list of the names that there are. It is left out while there is only one.
template <class List>
void draw_choice(Editor& editor, Option option, const List& items, Record& values) {
    if (items.size() < 2 && !values.contains(option.name)) {
        return;
    }
    option.type = OptionType::choice;
    for (const auto& item : items) {
        option.choices.push_back(item.name);
    }
    ui::option_field(editor, option, values);
}

void draw_choices(Editor& editor, const ExportKind& kind, Record& values, bool every_map, bool all_shown) {
    const Project& project = editor.document().project();
    const OptionList options = choosing_options();
    const auto draw = [&](const char* name, const auto& items, bool matters) {
        if (matters || values.contains(name)) {
            draw_choice(editor, *find_option(options, name), items, values);
        }
    };
    const bool of_map = is_of_one_map(kind.name);
    const auto map = std::ranges::find(project.maps, values["map"].display(), &Map::name);
    draw("map", project.maps, (of_map || all_shown) && !every_map);
    draw("layer", (map == project.maps.end() ? project.maps[0] : *map).layers, of_map || all_shown);
    draw("tileset", project.tilesets, !of_map || all_shown);
}

} // namespace

bool is_of_one_map(const std::string& kind) {
    return std::ranges::contains(std::array{"map", "metatiles", "objects", "scripts", "copper", "bitmap"}, kind);
}

void export_form(Editor& editor, const ExportKind& kind, Record& values, bool every_map) {
    bool all_shown = editor.preferences.flag(all_shown_preference);
    if (kind.name == "tiles") {
        draw_classic_formats(values);
    }
    draw_choices(editor, kind, values, every_map, all_shown);
    // What has been set stays in sight, so that nothing hidden changes the bytes.
    const auto draw_some = [&](const OptionList& options, const auto& is_basic) {
        for (const Option& option : options) {
            if (all_shown || is_basic(option) || values.contains(option.name)) {
                ui::option_field(editor, option, values);
            }
        }
    };
    const OptionList own = kind.options();
    draw_some(own, [&](const Option& option) {
        return &option < own.data() + std::min(options_always_shown, own.size()) || option.name == "empty";
    });
    ui::heading("Output");
    draw_some(delivery_options(), [&](const Option& option) {
        return option.name == "as" || option.name == "pack" ||
               (option.name.starts_with("header") && kind.name == "map");
    });
    ImGui::Spacing();
    if (ui::button(all_shown ? "Fewer options" : "All options")) {
        editor.preferences.set(all_shown_preference, !all_shown);
    }
}

} // namespace plonk::editor
