// The objects tool: places, points, selects, moves and removes.
#include "editor/dialogs/prompts.hpp"
#include "editor/kits/objects.hpp"
#include "editor/ui/command_widgets.hpp"
#include "editor/ui/widgets.hpp"
#include "rules/objects.hpp"
#include "rules/placement.hpp"

#include <cmath>

namespace plonk::editor {
namespace {

Point pixel_under(const CanvasFrame& canvas) {
    const auto whole = [](double pixel) { return static_cast<int>(std::clamp(std::floor(pixel), -1e8, 1e8)); };
    return {whole(canvas.pixel.x), whole(canvas.pixel.y)};
}

/// What a click would place here. Ctrl frees it from the grid, if its type allows.
Object object_under_mouse(const ObjectType& type, const CanvasFrame& canvas) {
    Object object = make_object(type, canvas.cell, canvas.cell_size);
    if (canvas.modifiers.ctrl && !type.on_grid) {
        object.position = pixel_under(canvas) - Point{object.size.width / 2, object.size.height / 2};
    }
    return object;
}

class ObjectTool {
public:
    void update(Editor& editor, Document& document, const CanvasFrame& canvas) {
        if (doing_ != Doing::boxing && !document.is_open(gesture_)) {
            doing_ = Doing::nothing;
        }
        if (canvas.left.pressed || canvas.right.pressed) {
            press(editor, document, canvas);
        } else if (doing_ == Doing::nothing) {
            hover(editor, document, canvas);
        } else {
            drag(document, canvas);
            if (!canvas.left.held) {
                finish(editor, document, canvas);
            }
        }
    }

private:
    enum class Doing { nothing, placing, moving, boxing };

    void hover(Editor& editor, const Document& document, const CanvasFrame& canvas) {
        const Map& map = document.map();
        const ObjectType* type = type_being_placed(editor, document);
        if (const Id id = canvas.hovered ? object_at(map, pixel_under(canvas)) : 0) {
            ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
            ImGui::SetTooltip("%s", object_title(*find_id(map.objects, id), number_of_object(map, id)).c_str());
        } else if (canvas.hovered && type && map.size.contains(canvas.cell)) {
            const Object ghost = object_under_mouse(*type, canvas);
            const Rect covered = covered_by(ghost);
            draw_range(canvas, *type, covered);
            draw_object(editor, document.project(), ghost, canvas.to_screen({1.0 * covered.x, 1.0 * covered.y}),
                        canvas.to_screen({1.0 * covered.right(), 1.0 * covered.bottom()}), 170);
            show_verdict(document, canvas, ghost);
        }
    }

    void show_verdict(const Document& document, const CanvasFrame& canvas, const Object& object) {
        const std::tuple judged(document.history().revision(), object.type, object.position);
        if (std::exchange(judged_, judged) != judged) {
            verdict_ = PlacementJudge(document.project(), document.map()).gravest(object);
        }
        if (verdict_) {
            canvas.outline(Rect::at(square_of(object, canvas.cell_size), {1, 1}),
                           verdict_->breach == Breach::ask ? theme::warning : theme::danger);
        }
    }

    void press(Editor& editor, Document& document, const CanvasFrame& canvas) {
        ObjectIds& selected = selected_objects(document);
        const ObjectType* type = type_being_placed(editor, document);
        const Id hit = grabbed_ = object_at(document.map(), from_ = pixel_under(canvas));
        from_cell_ = canvas.cell;
        if (canvas.right.pressed || canvas.modifiers.alt) {
            selected = selected.contains(hit) ? selected : ObjectIds{hit};
            delete_selected_objects(document);
        } else if (hit != 0 && canvas.modifiers.shift) {
            selected.erase(hit) == 0 ? void(selected.insert(hit)) : void();
        } else if (hit != 0 && canvas.left.double_clicked) {
            edit_object(editor, hit);
        } else if (hit != 0) {
            selected = selected.contains(hit) ? selected : ObjectIds{hit};
            gesture_ = document.begin("Move objects");
            doing_ = Doing::moving;
        } else if (type && !canvas.modifiers.shift) {
            gesture_ = document.begin("Place " + type->name);
            document.change([&](Project& project) {
                grabbed_ = add_object(project, document.map().id, object_under_mouse(*type, canvas));
                judge_objects(project, document.map().id, {grabbed_});
            });
            selected = {grabbed_};
            doing_ = Doing::placing;
        } else {
            selected = canvas.modifiers.shift ? selected : ObjectIds();
            doing_ = Doing::boxing;
        }
        moved_ = {};
    }

    void drag(Document& document, const CanvasFrame& canvas) {
        if (doing_ == Doing::boxing) {
            return canvas.outline(Rect::spanning(from_cell_, canvas.cell), theme::accent);
        }
        const Id map = document.map().id;
        const int index = index_of_id(document.map().objects, grabbed_);
        const Object& object = document.map().objects[index];
        const ObjectType* type = type_of(*document.project().kit, object);
        if (doing_ == Doing::moving) {
            const Point cells = canvas.cell - from_cell_;
            const bool by_pixels = canvas.modifiers.ctrl && !(type && type->on_grid);
            const Point by = by_pixels ? pixel_under(canvas) - from_
                                       : Point{cells.x * canvas.cell_size.width, cells.y * canvas.cell_size.height};
            if (std::exchange(moved_, by) != by) {
                document.preview(
                    [&](Project& project) { move_objects(project.edit_map(map), selected_objects(document), by); });
            }
            show_verdict(document, canvas, document.map().objects[index]);
        } else if (type && direction_field(*type) && canvas.cell != from_cell_) {
            const Point middle = object.position + Point{object.size.width / 2, object.size.height / 2};
            document.change([&](Project& project) {
                point_object(*type, project.edit_map(map).objects.edit(index), pixel_under(canvas) - middle);
            });
            canvas.list->AddLine(canvas.to_screen({1.0 * middle.x, 1.0 * middle.y}), canvas.to_screen(canvas.pixel),
                                 theme::accent);
        }
    }

    void finish(Editor& editor, Document& document, const CanvasFrame& canvas) {
        const Doing done = std::exchange(doing_, Doing::nothing);
        ObjectIds& selected = selected_objects(document);
        if (done == Doing::boxing) {
            return selected.merge(
                objects_within(document.project(), document.map(), Rect::spanning(from_cell_, canvas.cell)));
        }
        const bool is_changed = done == Doing::placing || moved_ != Point{};
        const std::optional<std::string> question =
            is_changed ? judge_objects(document.project(), document.map().id, selected) : std::nullopt;
        if (!question) {
            return document.commit();
        }
        const auto keep = [map = document.map(), label = document.undo_label()](Editor& owner) {
            owner.document().edit(label, [&](Project& project) { project.edit_map(map.id).objects = map.objects; });
        };
        document.cancel();
        ask(editor, {"Put it here?", *question, "Put it here", keep});
    }

    Doing doing_ = Doing::nothing;
    Gesture gesture_ = 0;
    Id grabbed_ = 0;
    Point from_;
    Point from_cell_;
    Point moved_;
    std::tuple<int, std::string, Point> judged_;
    std::optional<Violation> verdict_;
};

void draw_object_options(Editor& editor, Document& document) {
    const std::vector<ObjectType>& types = document.project().kit->object_types;
    const ObjectType* chosen = type_being_placed(editor, document);
    std::vector<std::string> names{"Only select"};
    for (const ObjectType& type : types) {
        names.push_back("Place " + type.name);
    }
    ImGui::SameLine();
    ImGui::SetNextItemWidth(160);
    if (int index = chosen ? static_cast<int>(chosen - types.data()) + 1 : 0;
        ui::combo("##Object type", index, names)) {
        choose_object_type(editor, index == 0 ? "" : types[index - 1].name);
    }
    ImGui::SameLine();
    ui::command_button(editor, "kit.edit", "Types...");
}

void take_object_keys(Editor& editor, Document& document) {
    if (editor.tool() && editor.tool()->id == objects_tool && !selected_objects(document).empty() &&
        !document.has_gesture()) {
        if (editor.input.take("Delete") || editor.input.take("Backspace")) {
            delete_selected_objects(document);
        } else if (editor.input.take("Escape")) {
            selected_objects(document).clear();
        }
    }
}

} // namespace

void add_object_tool(Editor& editor) {
    editor.add_tool(
        {.id = std::string(objects_tool),
         .label = "Objects",
         .icon = icon::cube,
         .order = 700,
         .shortcuts = {"O"},
         .help = "Click to place, and drag to point or move. Double-click to edit; right-click to remove.",
         .update = [](Editor& owner, Document& document,
                      const CanvasFrame& canvas) { document.state<ObjectTool>().update(owner, document, canvas); },
         .options = draw_object_options,
         .leave = [](Editor&, Document& document) { selected_objects(document).clear(); }});
    editor.key_handlers.push_back(take_object_keys);
}

} // namespace plonk::editor
