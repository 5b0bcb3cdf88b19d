// One object's number, name, place and fields.
#include "base/text.hpp"
#include "editor/kits/described_values.hpp"
#include "editor/kits/objects.hpp"
#include "editor/ui/option_form.hpp"
#include "editor/ui/widgets.hpp"
#include "rules/objects.hpp"

namespace plonk::editor {
namespace {

class ObjectDialog : public Dialog {
public:
    ObjectDialog(const Document& document, const Object& object)
        : Dialog(
              {"Edit " + object_title({.type = object.type}, number_of_object(document.map(), object.id)), {380, 0}}),
          before_(object), object_(object), number_(number_of_object(document.map(), object.id)),
          count_(count_objects(document.map(), object.type)) {
        const ObjectType* type = type_of(*document.project().kit, object);
        fields_ = with_undescribed(type ? type->fields : OptionList(), object.fields);
        on_grid_ = type && type->on_grid;
    }

    void draw(Editor& editor) override {
        Document& document = editor.document();
        object_item(editor, document.project(), object_, 48);
        ImGui::SameLine(0, 14);
        ImGui::BeginGroup();
        ImGui::PushTextWrapPos();
        ui::hint(text("Number {} of {}, on square {}", number_, count_,
                      to_text(square_of(object_, cell_size(document.project(), document.map())))));
        ImGui::PopTextWrapPos();
        if (ui::button("Reset to defaults")) {
            reset_object(*document.project().kit, object_);
        }
        ImGui::EndGroup();
        const std::string problem = draw_fields(editor);
        ImGui::Separator();
        ui::integer_field("Number", number_, {1, count_});
        ui::text_field("Name##object", object_.name);
        draw_place(document);
        if (confirmed(editor, "OK", problem)) {
            apply(editor, document);
            close();
        }
    }

private:
    /// A value that came out of range stays until the user changes it, so only changed ones must suit.
    std::string draw_fields(Editor& editor) {
        std::string problem;
        for (const Option& field : fields_) {
            if (Record shown = object_.fields; ui::option_field(editor, field, shown)) {
                store_value(object_.fields, field.name,
                            shown.contains(field.name) ? shown[field.name] : field.fallback);
            }
            if (problem.empty() && object_.fields[field.name] != before_.fields[field.name]) {
                problem = ui::form_problem({field}, object_.fields);
            }
        }
        return problem;
    }

    void draw_place(const Document& document) {
        const Size cell = cell_size(document.project(), document.map());
        const Size unit = on_grid_ ? cell : Size{1, 1};
        const Point was = stated_position(*document.project().kit, object_, cell);
        const Size map = document.map().size;
        Point at = was;
        ui::integer_field("X", at.x, {0, map.width * cell.width / unit.width - 1});
        ui::integer_field("Y", at.y, {0, map.height * cell.height / unit.height - 1});
        object_.position = object_.position + Point{(at.x - was.x) * unit.width, (at.y - was.y) * unit.height};
        if (!on_grid_) {
            ui::integer_field("Width##object", object_.size.width, {0, map.width * cell.width});
            ui::integer_field("Height##object", object_.size.height, {0, map.height * cell.height});
        }
    }

    void apply(Editor& editor, Document& document) const {
        const Id map = document.map().id;
        document.edit("Edit " + object_.type, [&](Project& project) {
            Map& changed = project.edit_map(map);
            changed.objects.set(index_of_id(changed.objects, object_.id), object_);
            renumber_object(changed, object_.id, number_);
            const bool has_moved = object_.position != before_.position || object_.size != before_.size;
            if (const auto doubt = has_moved ? judge_objects(project, map, {object_.id}) : std::nullopt) {
                editor.notify(*doubt, Notice::Kind::warning);
            }
        });
    }

    Object before_;
    Object object_;
    int number_;
    int count_;
    OptionList fields_;
    bool on_grid_ = false;
};

} // namespace

void edit_object(Editor& editor, Id id) {
    if (const Object* object = find_id(editor.document().map().objects, id)) {
        editor.open<ObjectDialog>(editor.document(), *object);
    }
}

} // namespace plonk::editor
