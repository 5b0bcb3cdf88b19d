#include "editor/ui/option_form.hpp"

#include "base/text.hpp"
#include "edit/generating.hpp"
#include "editor/dialogs/file_browser.hpp"
#include "editor/editor.hpp"
#include "editor/ui/pictures.hpp"
#include "editor/ui/widgets.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace plonk::editor::ui {
namespace {

/// The file browser answers frames later, when the field's values may have moved; the field collects it from here.
struct BrowsedPath {
    ImGuiID field = 0;
    std::string path;
};

std::optional<Value> valid_value(const Option& option, const Value& value) {
    try {
        return value.is_null() ? value : checked_value(option, value);
    } catch (const Error&) {
        return std::nullopt;
    }
}

std::string typed_form(const Option& option, const Value& value) {
    const auto named = std::ranges::find(option.value_names, value, &Member::value);
    return named == option.value_names.end() ? value.display() : named->name;
}

/// What a blank field stands for, or else how to fill it in.
std::string placeholder_of(const Option& option) {
    if (!option.fallback.is_null()) {
        return typed_form(option, option.fallback);
    }
    switch (option.type) {
    case OptionType::size: return "WxH";
    case OptionType::point: return "X,Y";
    case OptionType::rectangle: return "X,Y,WxH";
    case OptionType::range: return "first-last";
    default: return {};
    }
}

bool typed_field(const Option& option, const std::string& id, Value& value) {
    std::string typed =
        typed_form(option, value.is_null() && option.type != OptionType::text ? option.fallback : value);
    const bool changed = text_field(id, typed, placeholder_of(option));
    value = !changed ? value : typed.empty() ? Value() : Value(typed);
    if (!valid_value(option, value)) {
        ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), theme::danger, 4);
    }
    return changed;
}

bool choice_field(const Option& option, std::vector<std::string> items, const std::string& id, Value& value) {
    const bool may_be_unset = option.fallback.is_null();
    if (may_be_unset) {
        items.insert(items.begin(), "automatic");
    }
    const Value& shown = value.is_null() ? option.fallback : value;
    const std::string current = shown.is_null() ? items[0] : typed_form(option, shown);
    if (!std::ranges::contains(items, current)) {
        items.push_back(current);
    }
    int index = static_cast<int>(std::ranges::find(items, current) - items.begin());
    const bool changed = combo(id, index, items);
    value = !changed ? value : may_be_unset && index == 0 ? Value() : Value(items[index]);
    return changed;
}

bool named_field(const Option& option, const std::string& id, Value& value) {
    std::vector<std::string> names;
    std::ranges::transform(option.value_names, std::back_inserter(names), &Member::name);
    return choice_field(option, names, id, value);
}

void leave_room_for_buttons(int count) {
    const float room = static_cast<float>(count) * (ImGui::GetFrameHeight() + ImGui::GetStyle().ItemSpacing.x);
    ImGui::SetNextItemWidth(ImGui::CalcItemWidth() - room);
}

bool path_field(Editor& editor, const Option& option, const std::string& id, Value& value) {
    leave_room_for_buttons(1);
    bool changed = typed_field(option, id, value);
    const ImGuiID field = ImGui::GetID(id.c_str());
    if (editor.state<BrowsedPath>().field == field) {
        value = std::exchange(editor.state<BrowsedPath>(), {}).path;
        changed = true;
    }
    ImGui::SameLine();
    if (icon_button(icon::folder_open, "Browse" + id)) {
        choose_file(editor, {.title = label_of(option), .on_chosen = [field](Editor& owner, const Path& path) {
                                 owner.state<BrowsedPath>() = {field, to_text(path)};
                             }});
    }
    return changed;
}

bool tile_field(Editor& editor, const Option& option, const std::string& id, Value& value) {
    leave_room_for_buttons(2);
    bool changed = option.value_names.size() > 1 ? named_field(option, id, value) : typed_field(option, id, value);
    const Document& document = editor.document();
    auto number = parse_integer((value.is_null() ? option.fallback : value).display()).value_or(-1);
    if (number < role_empty && number >= option.min) {
        number = tile_of_role(document.drawing, static_cast<int>(number));
    }
    ImGui::SameLine();
    tile_item(editor, look_of(document),
              number >= 0 && number < document.tileset().tiles.size() ? Cell::of(static_cast<int>(number)) : Cell{},
              ImGui::GetFrameHeight());
    ImGui::SameLine();
    icon_button(icon::th, "Choose a tile" + id);
    if (const auto picked = tile_popup(editor, look_of(document))) {
        value = *picked;
        changed = true;
    }
    return changed;
}

/// A dial beside the number; dragging on it turns the pointer.
bool direction_field(const Option& option, const std::string& id, Value& value) {
    leave_room_for_buttons(1);
    bool changed = typed_field(option, id, value);
    const float radius = ImGui::GetFrameHeight() / 2;
    ImGui::SameLine();
    ImGui::InvisibleButton(("dial" + id).c_str(), {2 * radius, 2 * radius});
    const ImVec2 centre = ImGui::GetItemRectMin() + ImVec2(radius, radius);
    const auto steps = static_cast<int>(std::clamp<std::int64_t>(option.max - option.min + 1, 1, 3600));
    const float step = 2 * std::numbers::pi_v<float> / static_cast<float>(steps);
    if (ImGui::IsItemActive()) {
        const ImVec2 reach = ImGui::GetMousePos() - centre;
        value = option.min + floor_mod(static_cast<int>(std::lround(std::atan2(-reach.y, reach.x) / step)), steps);
        changed = true;
    }
    const auto turned = parse_integer((value.is_null() ? option.fallback : value).display()).value_or(option.min);
    const float angle = static_cast<float>(turned - option.min) * step;
    ImGui::GetWindowDrawList()->AddCircleFilled(centre, radius, theme::well);
    ImGui::GetWindowDrawList()->AddLine(centre, centre + ImVec2(std::cos(angle), -std::sin(angle)) * (radius - 2),
                                        theme::accent, 2);
    return changed;
}

bool single_field(Editor& editor, const Option& option, const std::string& id, Value& value) {
    if (option.type == OptionType::flag) {
        bool on = (value.is_null() ? option.fallback : value) == Value(true);
        const bool changed = checkbox(id, on);
        value = changed ? on : value;
        return changed;
    }
    if (option.type == OptionType::choice) {
        return choice_field(option, option.choices, id, value);
    }
    if (option.type == OptionType::tile && editor.has_document()) {
        return tile_field(editor, option, id, value);
    }
    if (option.value_names.size() > 1) {
        return named_field(option, id, value);
    }
    if (option.type == OptionType::direction) {
        return direction_field(option, id, value);
    }
    return option.type == OptionType::path ? path_field(editor, option, id, value) : typed_field(option, id, value);
}

/// A field for each item, and an empty one to add another.
bool list_field(Editor& editor, Option option, const std::string& id, Value& value) {
    option.repeatable = false;
    option.fallback = {};
    Array items = value.is_array() ? value.array() : Array();
    items.emplace_back();
    const float left = ImGui::GetCursorPosX();
    bool changed = false;
    for (int index = 0; index < std::ssize(items); ++index) {
        ImGui::SetCursorPosX(left);
        ImGui::SetNextItemWidth(-FLT_MIN);
        changed = single_field(editor, option, index == 0 ? id : text("{} {}", id, index + 1), items[index]) || changed;
    }
    std::erase(items, Value());
    value = !changed ? value : items.empty() ? Value() : Value(items);
    return changed;
}

} // namespace

bool option_field(Editor& editor, const Option& option, Record& values) {
    Value value = values[option.name];
    ImGui::PushID(option.name.c_str());
    ImGui::BeginGroup();
    const std::string id = begin_field(label_of(option));
    const bool changed =
        option.repeatable ? list_field(editor, option, id, value) : single_field(editor, option, id, value);
    ImGui::EndGroup();
    ImGui::PopID();
    const std::optional<Value> valid = valid_value(option, value);
    tooltip(valid ? option.help : form_problem({option}, {{option.name, value}}));
    if (changed && (value.is_null() || valid == option.fallback)) {
        values.erase(option.name);
    } else if (changed) {
        values.set(option.name, valid.value_or(value));
    }
    return changed;
}

bool option_form(Editor& editor, const OptionList& options, Record& values) {
    bool changed = false;
    for (const Option& option : options) {
        changed = option_field(editor, option, values) || changed;
    }
    return changed;
}

std::string form_problem(const OptionList& options, const Record& values) {
    try {
        for (const Option& option : options) {
            if (values.contains(option.name)) {
                checked_value(option, values[option.name]);
            }
        }
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

} // namespace plonk::editor::ui
