// What the objects tool, panel, overlay and dialogs share.
#pragma once

#include "edit/object_edits.hpp"
#include "editor/editor.hpp"

namespace plonk::editor {

inline constexpr std::string_view objects_tool = "tool.objects";

/// Each document has one: document.state<ObjectChoice>().
struct ObjectChoice {
    std::string type; ///< What a click places; empty to only select.
    Id map = 0;       ///< That `selected` belongs to.
    ObjectIds selected;
};

/// On the current map.
ObjectIds& selected_objects(const Document& document);
/// Null if there is none, or the tool is another.
const ObjectType* type_being_placed(const Editor& editor, const Document& document);
/// Also takes the objects tool.
void choose_object_type(Editor& editor, const std::string& name);

/// "enemy 3", with its name if it has one.
std::string object_title(const Object& object, int number);

/// Its icon or, without one, a box in its type's colour.
void draw_object(Editor& editor, const Project& project, const Object& object, ImVec2 min, ImVec2 max, int alpha = 255);
/// The same as an item of the current window.
void object_item(Editor& editor, const Project& project, const Object& object, float side);
/// The circle of a type that has a range.
void draw_range(const CanvasFrame& canvas, const ObjectType& type, Rect covered);

/// A button for each type, with its count.
void draw_type_buttons(Editor& editor, Document& document, bool with_names);

void edit_object(Editor& editor, Id id);
void delete_selected_objects(Document& document);

} // namespace plonk::editor
