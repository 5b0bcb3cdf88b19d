// The widgets that panels and dialogs are made of. Each marks itself under its label for the window tests.
//
// A field is a row with its label on the left. A label that starts with "##" is not shown, and the field then takes
// the width given to ImGui::SetNextItemWidth. Each returns true when the user has changed the value.
#pragma once

#include "base/geometry.hpp"
#include "base/names.hpp"
#include "editor/platform/imgui_adapter.hpp"
#include "editor/ui/icons.hpp"
#include "editor/ui/marks.hpp"
#include "editor/ui/theme.hpp"

#include <imgui.h>

#include <span>
#include <string>

namespace plonk::editor::ui {

/// Text is shown as it is, never taken as a format string.
void label(std::string_view characters, ImU32 colour = theme::ink);
/// Wraps at the window's edge.
void paragraph(std::string_view characters, ImU32 colour = theme::ink);
void hint(std::string_view characters);
void heading(std::string_view characters);
/// Shown while the last item is under the mouse.
void tooltip(std::string_view characters);
/// Shortened with "..." to fit `width`.
std::string elided(std::string_view characters, float width);

/// Puts the next item beside the last if `width` fits there, and otherwise on a new line.
void flow(float width);
/// Puts the next item, of this width, at the right end of the line.
void align_right(float width);

/// While it lives, widgets are greyed out unless `enabled`.
class EnabledIf {
public:
    explicit EnabledIf(bool enabled) { ImGui::BeginDisabled(!enabled); }
    EnabledIf(const EnabledIf&) = delete;
    EnabledIf& operator=(const EnabledIf&) = delete;
    ~EnabledIf() { ImGui::EndDisabled(); }
};

bool button(const std::string& name, float width = 0);
/// For the one action that a dialog is there for.
bool primary_button(const std::string& name, float width = 0);
/// `name` is its tooltip. `side` 0 makes it as high as a field.
bool icon_button(const char* glyph, const std::string& name, bool lit = false, float side = 0);
/// A line of a list. `name` may be any text that a user typed; give lines that may repeat an ImGui::PushID each.
bool list_item(const std::string& name, bool selected, float width = 0);
bool menu_item(const std::string& name, const std::string& shortcut = {}, bool checked = false, bool enabled = true);
/// One tab of a strip; put them side by side with `flow(tab_width(name))`.
bool tab(const std::string& name, bool selected);
float tab_width(const std::string& name);

/// Draws a field's label and leaves the cursor where the field goes. Gives the id for the field's own widget.
std::string begin_field(const std::string& name);

bool checkbox(const std::string& name, bool& value);
bool text_field(const std::string& name, std::string& value, const std::string& placeholder = {},
                ImGuiInputTextFlags flags = 0);
bool text_area(const std::string& name, std::string& value, ImVec2 size);
/// Takes 255, 0xFF or $FF, and ignores what is outside `allowed`.
bool integer_field(const std::string& name, int& value, Range allowed);
bool slider(const std::string& name, int& value, Range allowed, const char* format = "%d");
bool combo(const std::string& name, int& index, std::span<const std::string> items);

template <NamedEnum Enum>
bool combo(const std::string& name, Enum& value) {
    int index = static_cast<int>(value);
    const bool changed = combo(name, index, all_names<Enum>());
    value = static_cast<Enum>(index);
    return changed;
}

/// Chooses one item of a list that has ids and names, such as a project's tilesets. `none`, if given, names id 0.
template <class List>
bool id_combo(const std::string& name, Id& id, const List& items, const char* none = nullptr) {
    std::vector<std::string> names(none ? 1 : 0, none ? none : "");
    const int first = static_cast<int>(names.size());
    for (const auto& item : items) {
        names.push_back(item.name);
    }
    int index = first + index_of_id(items, id);
    if (!combo(name, index, names)) {
        return false;
    }
    id = index < first ? 0 : items[index - first].id;
    return true;
}

/// A patch of the colour, which drops down a picker. `name` is its tooltip.
bool colour_button(const std::string& name, Rgb& colour, ImVec2 size);

/// A sunken, scrolling area for a list. End it with ImGui::EndChild.
void begin_well(const char* id, ImVec2 size = {}, ImGuiWindowFlags flags = 0);

/// A rectangle that shows on any picture: `colour` between two dark lines.
void outline(ImDrawList& list, ImVec2 min, ImVec2 max, ImU32 colour);

} // namespace plonk::editor::ui
