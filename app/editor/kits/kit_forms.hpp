// The pages of the kit editor. They change a draft of the project, which the dialog then applies in one step.
#pragma once

#include "editor/editor.hpp"
#include "editor/ui/widgets.hpp"

namespace plonk::editor {

/// The prompts that a page opens change it later, so it must outlive them.
struct KitDraft {
    Project project;
    std::map<std::string, int> chosen; ///< The current item of each list, by the list's noun.
    Record typed;                      ///< A default that is not yet valid.
};

/// One of the kit's lists of named things.
struct NamedList {
    std::string noun; ///< "object type"
    std::vector<std::string> names;
    std::function<void(Project&, const std::string& name)> add;
    std::function<void(Project&, const std::string& from, const std::string& to)> rename;
    std::function<void(Project&, int index)> remove;
    /// Swaps the item with the one before it. Null for a list whose order means nothing.
    std::function<void(Project&, int index)> raise;
};

template <class Item>
std::vector<std::string> names_in(const std::vector<Item>& items) {
    std::vector<std::string> names;
    std::ranges::transform(items, std::back_inserter(names), &Item::name);
    return names;
}

/// The list with its buttons, and beside it `draw_item(index)` for the current item.
void draw_named_list(Editor& editor, KitDraft& draft, const NamedList& list,
                     const std::function<void(int index)>& draw_item);

/// `fields_in` finds the list in a project.
void draw_field_list(Editor& editor, KitDraft& draft, const std::string& noun,
                     const std::function<OptionList&(Project&)>& fields_in,
                     const std::function<void(Project&, const std::string& from, const std::string& to)>& rename);

/// Chooses one of `names`, or with `none` the empty name.
void name_combo(const std::string& label, std::string& name, std::vector<std::string> names, const std::string& none);
/// Left blank, it has no value.
void optional_number_field(const std::string& label, std::optional<int>& number, const std::string& blank);
void colour_field(Rgb& colour);
void icon_field(Editor& editor, const Project& project, std::optional<int>& icon);
/// What commas part, without the spaces around.
std::vector<std::string> comma_list(std::string_view typed);

void draw_object_types(Editor& editor, KitDraft& draft);

} // namespace plonk::editor
