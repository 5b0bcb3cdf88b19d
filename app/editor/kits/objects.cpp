#include "editor/kits/objects.hpp"

#include "base/text.hpp"
#include "editor/ui/pictures.hpp"
#include "editor/ui/widgets.hpp"
#include "rules/kit_lookup.hpp"
#include "rules/objects.hpp"

#include <cmath>
#include <numbers>

namespace plonk::editor {
namespace {

struct TypeCounts {
    SharedList<Object> counted;
    std::map<std::string, int> counts;

    int of(const Map& map, const std::string& type) {
        if (!counted.shares(map.objects)) {
            counted = map.objects;
            counts.clear();
            for (const Object& object : counted) {
                ++counts[object.type];
            }
        }
        return counts[type];
    }
};

void draw_direction(ImDrawList& list, const ObjectType& type, const Object& object, ImVec2 min, ImVec2 max,
                    ImU32 colour) {
    const Option* field = direction_field(type);
    if (!field || (type.icon && type.icon_field == field->name)) {
        return;
    }
    const std::int64_t step = number_of(*field, value_of(type.fields, object.fields, field->name)).value_or(field->min);
    const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(step - field->min) /
                        static_cast<float>(field->max - field->min + 1);
    const float radius = std::min(max.x - min.x, max.y - min.y) / 2;
    const float head = std::clamp(radius / 2, 3.0F, 8.0F);
    const ImVec2 along(std::cos(angle), -std::sin(angle));
    const ImVec2 across(-along.y * head, along.x * head);
    const ImVec2 base = (min + max) * 0.5F + along * (radius - 1);
    list.AddTriangleFilled(base + along * head, base + across, base - across, colour);
}

} // namespace

ObjectIds& selected_objects(const Document& document) {
    ObjectChoice& choice = document.state<ObjectChoice>();
    if (std::exchange(choice.map, document.map().id) != document.map().id) {
        choice.selected.clear();
    }
    return choice.selected;
}

const ObjectType* type_being_placed(const Editor& editor, const Document& document) {
    const bool has_tool = editor.tool() && editor.tool()->id == objects_tool;
    return has_tool ? find_named(document.project().kit->object_types, document.state<ObjectChoice>().type) : nullptr;
}

void choose_object_type(Editor& editor, const std::string& name) {
    editor.document().state<ObjectChoice>().type = name;
    editor.select_tool(objects_tool);
}

std::string object_title(const Object& object, int number) {
    return text("{} {}{}{}", object.type.empty() ? "object" : object.type, number, object.name.empty() ? "" : ": ",
                object.name);
}

void draw_object(Editor& editor, const Project& project, const Object& object, ImVec2 min, ImVec2 max, int alpha) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ObjectType* type = type_of(*project.kit, object);
    const Tileset& art = kit_art(project);
    const ImU32 colour = theme::faded(type ? theme::colour_of(type->colour) : theme::guide, alpha);
    if (const std::optional<int> icon = type ? icon_of(*type, object) : std::nullopt;
        icon && *icon < art.tiles.size()) {
        // The icon keeps its shape, and stands at the foot of an object that has another.
        const ImVec2 pixels(static_cast<float>(art.tile_size.width), static_cast<float>(art.tile_size.height));
        const ImVec2 size = pixels * std::min((max.x - min.x) / pixels.x, (max.y - min.y) / pixels.y);
        const ImVec2 corner((min.x + max.x - size.x) / 2, max.y - size.y);
        ui::draw_tile(editor, list, {art, project.palette(art.palette), project.target, true}, Cell::of(*icon), corner,
                      corner + size, theme::faded(IM_COL32_WHITE, alpha));
        if (size.x + size.y + 1 < max.x - min.x + max.y - min.y) {
            list.AddRect(min, max, colour);
        }
    } else {
        list.AddRectFilled(min, max, theme::faded(theme::backdrop, alpha / 3));
        list.AddRectFilled(min, max, theme::faded(colour, alpha / 3));
        list.AddRect(min, max, colour);
        const std::string initial = upper_case(object.type.substr(0, utf8_length(object.type)));
        if (const ImVec2 size = ImGui::CalcTextSize(initial.c_str());
            size.y <= max.y - min.y + 1 && size.x < max.x - min.x) {
            const ImVec2 at = (min + max - size) * 0.5F;
            list.AddText({std::floor(at.x), std::floor(at.y)}, theme::faded(IM_COL32_WHITE, alpha), initial.c_str());
        }
    }
    if (type) {
        draw_direction(list, *type, object, min, max, colour);
    }
}

void object_item(Editor& editor, const Project& project, const Object& object, float side) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::Dummy({side, side});
    draw_object(editor, project, object, corner, corner + ImVec2(side, side));
}

void draw_range(const CanvasFrame& canvas, const ObjectType& type, Rect covered) {
    const ImVec2 centre = canvas.to_screen({covered.x + covered.width / 2.0, covered.y + covered.height / 2.0});
    const auto radius = static_cast<float>(type.range * canvas.cell_size.width * canvas.zoom);
    if (type.range > 0) {
        canvas.list->AddCircleFilled(centre, radius, theme::faded(theme::colour_of(type.colour), 30), 48);
        canvas.list->AddCircle(centre, radius, theme::faded(theme::colour_of(type.colour), 200), 48);
    }
}

void draw_type_buttons(Editor& editor, Document& document, bool with_names) {
    constexpr float icon_side = 16;
    const Project& project = document.project();
    const ObjectType* chosen = type_being_placed(editor, document);
    for (const ObjectType& type : project.kit->object_types) {
        const int count = document.state<TypeCounts>().of(document.map(), type.name);
        const std::string tally = type.limit ? text("{}/{}", count, *type.limit) : std::to_string(count);
        const std::string caption = with_names ? type.name + "  " + tally : tally;
        const ImVec2 size(ImGui::CalcTextSize(caption.c_str()).x + icon_side + 18, ImGui::GetFrameHeight());
        if (&type != &project.kit->object_types.front()) {
            ui::flow(size.x);
        }
        ImGui::PushID(type.name.c_str());
        ImGui::PushStyleColor(ImGuiCol_Button, chosen == &type ? theme::selected : theme::raised);
        if (ImGui::Button("##type", size)) {
            choose_object_type(editor, chosen == &type ? "" : type.name);
        }
        ImGui::PopStyleColor();
        ImGui::PopID();
        ui::mark("type:" + type.name);
        ui::note("count:" + type.name, tally);
        ui::tooltip(type.key.empty() ? type.name : text("{} ({})", type.name, type.key));
        const ImVec2 corner = ImGui::GetItemRectMin() + ImVec2(5, std::floor((size.y - icon_side) / 2));
        draw_object(editor, project, make_object(type, {}, {1, 1}), corner, corner + ImVec2(icon_side, icon_side));
        ImGui::GetWindowDrawList()->AddText(
            {corner.x + icon_side + 7, ImGui::GetItemRectMin().y + ImGui::GetStyle().FramePadding.y},
            type.limit && count > *type.limit ? theme::danger : theme::ink, caption.c_str());
    }
}

void delete_selected_objects(Document& document) {
    const ObjectIds ids = std::exchange(selected_objects(document), {});
    document.edit("Delete objects",
                  [&](Project& project) { remove_objects(project.edit_map(document.map().id), ids); });
}

} // namespace plonk::editor
